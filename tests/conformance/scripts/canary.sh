# A canary shares a Service with the stable Deployment, and overlapping selectors do not fight.
track() { kubectl create deployment $1 --image=nginx:$2 --replicas=$3 --dry-run=client -o yaml | sed "s/app: $1/app: shop/" | kubectl apply -f -; }
track stable 1.27 3
track canary 1.28 1
kubectl create service clusterip shop --tcp=80
kubectl rollout status deploy/stable
kubectl rollout status deploy/canary
sleep 2
kubectl get deploy,rs -o wide
kubectl get endpoints shop
kubectl rollout history deploy/stable
kubectl describe deploy canary | grep -E 'ReplicaSets?:'
kubectl scale deploy stable --replicas=0
kubectl scale deploy canary --replicas=2
sleep 8
kubectl get pods --show-labels
kubectl describe svc shop | grep Endpoints
kubectl delete deploy stable
kubectl get rs
