# Raising minReadySeconds makes Pods that were available wait again, in each kind that has it.
kubectl create deployment web --image=nginx:1.27 --replicas=2
kubectl rollout status deploy/web
kubectl patch deploy web -p '{"spec":{"minReadySeconds":300}}'
sleep 2
kubectl get deploy
kubectl rollout history deploy/web
kubectl set image deploy/web nginx=nginx:1.28
sleep 5
kubectl get deploy,rs -o wide
kubectl patch deploy web -p '{"spec":{"minReadySeconds":0}}'
sleep 10
kubectl get deploy,rs -o wide
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 2
  minReadySeconds: 300
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: db, image: "nginx:1.27" }] }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  minReadySeconds: 300
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec: { containers: [{ name: agent, image: "nginx:1.27" }] }
YAML
sleep 8
kubectl get sts,ds
kubectl rollout status sts/db --timeout=1s
kubectl set image ds/agent agent=nginx:1.28
sleep 8
kubectl get ds
kubectl patch sts db -p '{"spec":{"minReadySeconds":0}}'
kubectl rollout status sts/db
