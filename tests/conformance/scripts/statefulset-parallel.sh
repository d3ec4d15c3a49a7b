# Parallel Pods start together, yet are still updated one at a time from the top.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  podManagementPolicy: Parallel
  replicas: 3
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: db, image: "nginx:no-such" }] }
YAML
sleep 6
kubectl get sts,pods
kubectl set image sts/db db=nginx:1.27
sleep 20
kubectl get sts,pods
kubectl delete pods --all
kubectl rollout status sts/db
kubectl get sts db -o jsonpath='{.status}'
kubectl set image sts/db db=nginx:no-such-b
sleep 8
kubectl get sts db -o jsonpath='{.status}'
kubectl scale sts db --replicas=5
sleep 6
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image'
kubectl rollout undo sts/db
sleep 20
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image'
kubectl rollout history sts/db
kubectl patch sts db -p '{"spec":{"podManagementPolicy":"OrderedReady"}}'
