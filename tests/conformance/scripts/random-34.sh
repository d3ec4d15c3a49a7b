# Random changes to one Deployment, from seed 34.
settle() {
  local before=none now
  while sleep 1; now=$(kubectl get rs,pods -o jsonpath='{range .items[*]}{.metadata.resourceVersion} {.metadata.deletionTimestamp} {.status.phase}{.status.containerStatuses[0].state.waiting.reason};{end}'); [[ $now != "$before" || $now =~ Z\ |Pending\;|Creating ]]; do before=$now; done
  kubectl get rs --sort-by=.spec.template.spec.containers[0].image --no-headers -o custom-columns='IMAGE:.spec.template.spec.containers[0].image,REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,WANTED:.spec.replicas,READY:.status.readyReplicas' | sort
  kubectl get deploy web -o jsonpath='{.status.replicas}/{.status.updatedReplicas}/{.status.availableReplicas}/{.status.unavailableReplicas}{"\n"}{range .status.conditions[*]}{.type}={.status} {.reason}{"\n"}{end}' | sort
}
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: 6
  revisionHistoryLimit: 2
  strategy: {"type":"RollingUpdate","rollingUpdate":{"maxSurge":1,"maxUnavailable":"10%"}}
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: app, image: "nginx:1.26" }] }
YAML
settle
kubectl set image deploy/web app=nginx:no-such-b; settle
kubectl rollout restart deploy/web; settle
kubectl rollout undo deploy/web; settle
kubectl scale deploy web --replicas=7; settle
kubectl set image deploy/web app=nginx:no-such-a; settle
kubectl patch deploy web -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'; settle
