# Under OnDelete a DaemonSet's Pods change only when someone deletes them.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  revisionHistoryLimit: 1
  selector: { matchLabels: { app: agent } }
  updateStrategy: { type: OnDelete }
  template:
    metadata: { labels: { app: agent } }
    spec: { containers: [{ name: agent, image: "nginx:1.27" }] }
YAML
kubectl wait --for=jsonpath='{.status.numberAvailable}'=3 ds/agent
kubectl set image ds/agent agent=nginx:1.28 --record
kubectl rollout status ds/agent
sleep 2
kubectl get ds -o wide
kubectl delete pods --field-selector spec.nodeName=node-2
sleep 6
kubectl get ds
kubectl get pods -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image' --sort-by=.spec.nodeName
kubectl get pods --field-selector spec.nodeName=node-2 -o jsonpath='{.items[0].spec.affinity}{"\n"}{.items[0].spec.tolerations}'
kubectl set image ds/agent agent=nginx:1.29
sleep 1
kubectl rollout history ds/agent
kubectl patch ds agent -p '{"spec":{"updateStrategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"50%"}}}}'
kubectl rollout status ds/agent
kubectl rollout restart ds/agent
kubectl rollout status ds/agent
sleep 2
kubectl rollout history ds/agent
kubectl set image ds/agent agent=nginx:no-such
sleep 8
kubectl get ds,pods
kubectl delete ds agent --cascade=orphan
kubectl get controllerrevisions -o custom-columns=REVISION:.revision,OWNER:.metadata.ownerReferences --sort-by=.revision
