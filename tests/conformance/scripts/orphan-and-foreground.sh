# What each kind of delete leaves behind, and who adopts it.
kubectl create deployment web --image=nginx:1.27 --replicas=2
kubectl rollout status deploy/web
kubectl set image deploy/web nginx=nginx:1.28
kubectl rollout status deploy/web
sleep 4
kubectl delete deploy web --cascade=orphan
kubectl get rs,pods -o custom-columns='KIND:.kind,NAME:.metadata.name,OWNER:.metadata.ownerReferences[0].kind'
kubectl create deployment web --image=nginx:1.28 --replicas=2
kubectl rollout status deploy/web
kubectl rollout history deploy/web
kubectl describe deploy web | sed -n '/^Annotations/p;/^Conditions/,$p'
kubectl delete rs -l app=web --cascade=orphan
sleep 3
kubectl get rs,pods -o custom-columns='KIND:.kind,NAME:.metadata.name,OWNER:.metadata.ownerReferences[0].kind'
kubectl rollout history deploy/web
kubectl create deployment slow --image=busybox:1.36 -- sleep 3600
kubectl rollout status deploy/slow
kubectl delete deploy slow --cascade=foreground --wait=false
sleep 4
kubectl get deploy,rs,pods -l app=slow
kubectl get deploy,rs,pods -l app=slow -o custom-columns='KIND:.kind,FINALIZERS:.metadata.finalizers,GRACE:.metadata.deletionGracePeriodSeconds,GENERATION:.metadata.generation'
kubectl create deployment slow --image=nginx
kubectl delete pods -l app=slow --force --grace-period=0
kubectl wait --for=delete deploy/slow --timeout=30s >/dev/null
kubectl get deploy,rs,pods -l app=slow
kubectl delete deploy web --cascade=foreground
kubectl get deploy,rs,pods
