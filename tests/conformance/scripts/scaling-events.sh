# The order in which a Deployment scales its ReplicaSets, one Pod at a time and all at once.
kubectl create deployment web --image=nginx:1.27 --replicas=3
kubectl rollout status deploy/web
kubectl set image deploy/web nginx=nginx:1.28
kubectl rollout status deploy/web
kubectl get events --field-selector involvedObject.kind=Deployment -o jsonpath='{range .items[*]}{.reason}: {.message}{"\n"}{end}'
kubectl scale deploy web --replicas=1
kubectl rollout status deploy/web
kubectl rollout undo deploy/web
kubectl rollout status deploy/web
kubectl describe deploy web
kubectl create deployment all --image=nginx:1.27 --replicas=2
kubectl patch deploy all -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":"100%","maxUnavailable":"100%"}}}}'
kubectl rollout status deploy/all
kubectl set image deploy/all nginx=nginx:1.28
kubectl rollout status deploy/all
kubectl describe deploy all | sed -n '/^Conditions/,$p'
kubectl patch deploy all -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
kubectl rollout restart deploy/all
kubectl rollout status deploy/all
kubectl describe deploy all | sed -n '/^Conditions/,$p'
