# Which Pods a ReplicaSet gives up first: those not ready, then the cheapest.
kubectl run keep --image=nginx:1.27 -l app=web
kubectl run cheap --image=nginx:1.27 -l app=web --annotations=controller.kubernetes.io/pod-deletion-cost=-5
kubectl run dear --image=nginx:1.27 -l app=web --annotations=controller.kubernetes.io/pod-deletion-cost=100
kubectl run broken --image=nginx:no-such -l app=web --annotations=controller.kubernetes.io/pod-deletion-cost=900
kubectl run homeless --image=nginx:1.27 -l app=web --overrides='{"spec":{"nodeSelector":{"disk":"tape"}}}'
kubectl annotate pod keep controller.kubernetes.io/pod-deletion-cost=much
kubectl wait --for=condition=Ready pod/keep pod/cheap pod/dear
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: web }
spec:
  replicas: 5
  selector: { matchExpressions: [{ key: app, operator: In, values: [web, site] }] }
  template:
    metadata: { labels: { app: web, tier: front } }
    spec: { containers: [{ name: nginx, image: "nginx:1.28" }] }
YAML
sleep 2
kubectl get rs -o wide
kubectl get rs web -o jsonpath='{.status}'
for n in 4 3 2 1; do kubectl scale rs web --replicas=$n; sleep 2; done
kubectl wait --for=delete pod/keep pod/cheap >/dev/null
kubectl describe rs web
kubectl run extra --image=nginx:1.27 -l app=site
sleep 6
kubectl get pods
kubectl set image rs/web nginx=nginx:1.29
kubectl get pods -o jsonpath='{.items[*].spec.containers[0].image}'
kubectl rollout status rs/web
kubectl rollout undo rs/web
kubectl delete rs web
sleep 5
kubectl get pods
