# The progress deadline: missed, paused, scaled and met again, and never counted for a finished rollout.
kubectl create deployment web --image=nginx:1.27 --replicas=2
kubectl patch deploy web -p '{"spec":{"progressDeadlineSeconds":12}}'
kubectl rollout status deploy/web
conditions() { sleep 2; kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}{"\n"}{end}' | sort; }
kubectl set image deploy/web nginx=nginx:no-such
kubectl rollout status deploy/web
kubectl rollout pause deploy/web; conditions
kubectl rollout resume deploy/web; conditions
kubectl scale deploy web --replicas=6; sleep 3; conditions
kubectl rollout status deploy/web
kubectl patch deploy web -p '{"spec":{"progressDeadlineSeconds":600}}'; conditions
kubectl get deploy,rs
kubectl scale deploy web --replicas=0; conditions
kubectl rollout status deploy/web
kubectl patch deploy web -p '{"spec":{"progressDeadlineSeconds":3,"replicas":1}}'; sleep 6; conditions
kubectl rollout status deploy/web --timeout=2s
kubectl get rs -o wide
