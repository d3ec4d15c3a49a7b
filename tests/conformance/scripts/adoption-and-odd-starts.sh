# A Deployment takes over a bare ReplicaSet, starts empty, and starts paused.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: ReplicationController
metadata: { name: old }
spec:
  replicas: 2
  template:
    metadata: { labels: { app: old } }
    spec: { containers: [{ name: a, image: "nginx:1.27" }] }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: front, labels: { app: front } }
spec:
  replicas: 2
  selector: { matchLabels: { app: front } }
  template:
    metadata: { labels: { app: front } }
    spec: { containers: [{ name: nginx, image: "nginx:1.26" }] }
YAML
sleep 6
kubectl get rc,rs -o wide
kubectl get rc old -o jsonpath='{.status}'
kubectl autoscale rs front --max=3 --min=2
kubectl expose rc old --port=80
kubectl delete hpa front
kubectl create deployment front --image=nginx:1.27 --replicas=2
kubectl rollout status deploy/front
sleep 3
kubectl get rs
kubectl rollout history deploy/front
kubectl describe deploy front | sed -n '/^Conditions/,$p'
kubectl get rs front -o jsonpath='{.metadata.annotations}'
kubectl rollout undo deploy/front
kubectl create deployment same --image=nginx:1.27 --replicas=0
kubectl get deploy same -o jsonpath='{.status}'
kubectl describe deploy same
kubectl set image deploy/same nginx=nginx:1.28
kubectl rollout status deploy/same
kubectl get rs -l app=same
kubectl create deployment paused --image=nginx:1.27 --dry-run=client -o json | jq '.spec.paused=true' | kubectl create -f -
sleep 2
kubectl get deploy paused -o jsonpath='{.status} {.metadata.annotations}'
kubectl describe deploy paused | tail -9
kubectl rollout history deploy/paused
kubectl rollout resume deploy/paused
kubectl rollout status deploy/paused
