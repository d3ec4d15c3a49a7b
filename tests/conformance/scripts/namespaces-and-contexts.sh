# Objects live in a namespace, and go with it.
kubectl create namespace shop-dev
kubectl create namespace shop-dev
kubectl create deployment web --image=nginx:1.27 -n shop-prod
sleep 2
kubectl create deployment web --image=nginx:1.27 -n shop-dev
kubectl rollout status deploy/web -n shop-dev
kubectl get deploy web
kubectl get all -n shop-dev
kubectl get sa,cm -n shop-dev
kubectl get cm kube-root-ca.crt -n shop-dev -o jsonpath='{.metadata.annotations}' | cut -c1-30
kubectl delete sa/default cm/kube-root-ca.crt -n shop-dev
sleep 2
kubectl get sa,cm -n shop-dev
kubectl label ns shop-dev stage=dev
kubectl label ns shop-dev kubernetes.io/metadata.name-
kubectl get ns shop-dev -o yaml
kubectl get deploy web -n shop-dev -o yaml | kubectl apply -n kube-public -f -
kubectl delete ns shop-dev --wait=false
kubectl get ns shop-dev
kubectl run late --image=nginx -n shop-dev
kubectl wait --for=delete ns/shop-dev --timeout=90s
kubectl get all -n shop-dev
kubectl delete ns kube-system --dry-run=server
