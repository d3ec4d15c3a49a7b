# Labels decide who owns a ReplicaSet or a Pod, and a ReplicaSet that is changed by hand is put back.
kubectl create deployment web --image=nginx:1.27 --replicas=2
kubectl rollout status deploy/web
kubectl scale rs -l app=web --replicas=3
sleep 5
kubectl get deploy,rs
kubectl label pods -l app=web pod-template-hash-
sleep 5
kubectl get pods --show-labels
kubectl label rs -l app=web app=other --overwrite
sleep 5
kubectl get rs -o custom-columns=APP:.metadata.labels.app,OWNER:.metadata.ownerReferences[0].name,READY:.status.readyReplicas --sort-by=.metadata.labels.app
kubectl get deploy web -o jsonpath='{.status.collisionCount} {.metadata.annotations}'
kubectl delete rs -l app=web
kubectl rollout status deploy/web >/dev/null; sleep 5
kubectl rollout history deploy/web
kubectl set image rs -l app=web nginx=nginx:1.28
sleep 8
kubectl get rs -l app=web -o wide
kubectl rollout history deploy/web
kubectl label deploy web tier=front
kubectl get deploy web -o jsonpath='{.metadata.generation}'
