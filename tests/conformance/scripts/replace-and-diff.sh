# diff shows what apply would do, replace drops what the file leaves out, and neither may change a selector.
kubectl diff -f web.yaml | grep -vE '^(diff|---|\+\+\+)'
sed -i 's/replicas: 4/replicas: 1/' web.yaml
kubectl apply -f web.yaml
kubectl rollout status deploy/web
kubectl diff -f web.yaml
sed -i 's/1.27-alpine/1.28-alpine/' web.yaml
kubectl diff -f web.yaml | grep -E '^[-+] '
kubectl set env deploy/web MODE=fast
kubectl annotate deploy web kubernetes.io/change-cause=fast
kubectl rollout status deploy/web
kubectl replace -f web.yaml
kubectl rollout status deploy/web
kubectl get deploy web -o jsonpath='{.metadata.generation} {.metadata.annotations} {.spec.template.spec.containers[0].env}'
kubectl rollout history deploy/web
kubectl get deploy web -o yaml > saved.yaml
kubectl scale deploy web --replicas=2
kubectl replace -f saved.yaml
sed -i 's/app: web/app: site/' web.yaml
kubectl replace -f web.yaml
kubectl replace --force -f web.yaml
kubectl rollout status deploy/web
kubectl rollout history deploy/web
kubectl run solo --image=nginx:1.27
kubectl wait --for=condition=Ready pod/solo
kubectl run solo --image=nginx:1.27 --env=A=1 --dry-run=client -o yaml > solo.yaml
kubectl replace -f solo.yaml 2>&1 | head -1 | cut -c1-120
kubectl replace --force -f solo.yaml
