# A paused Deployment still scales, in proportion, and refuses undo and restart.
kubectl create deployment web --image=nginx:1.27 --replicas=3
kubectl rollout status deploy/web
kubectl rollout pause deploy/web
kubectl rollout pause deploy/web
kubectl set image deploy/web nginx=nginx:no-such
kubectl scale deploy web --replicas=4
sleep 6
kubectl get deploy,rs
kubectl rollout status deploy/web --timeout=2s
kubectl rollout undo deploy/web
kubectl rollout restart deploy/web
kubectl describe deploy web | sed -n '/^Replicas/p;/^Conditions/,$p'
kubectl rollout resume deploy/web
kubectl rollout resume deploy/web
sleep 5
kubectl rollout pause deploy/web
kubectl scale deploy web --replicas=7
sleep 6
kubectl get deploy,rs
kubectl scale deploy web --replicas=2
sleep 5
kubectl get deploy,rs
kubectl scale deploy web --replicas=0
sleep 4
kubectl get deploy,rs -o wide
kubectl scale deploy web --replicas=2
sleep 4
kubectl get deploy,rs -o wide
kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
