# A third version arrives while the second is stuck, and an undo is given in mid-rollout.
kubectl apply -f web.yaml
kubectl rollout status deploy/web
kubectl set image deploy/web nginx=nginx:no-such-a
sleep 5
kubectl set image deploy/web nginx=nginx:no-such-b
sleep 5
kubectl get rs -o wide
kubectl describe deploy web | sed -n '/^Replicas/p;/^Conditions/,$p'
kubectl rollout undo deploy/web
sleep 5
kubectl get rs -o wide
kubectl rollout history deploy/web
kubectl rollout undo deploy/web --to-revision=1
kubectl rollout status deploy/web
kubectl get rs -o wide
kubectl rollout history deploy/web
kubectl rollout undo deploy/web --to-revision=1
kubectl rollout undo deploy/web --to-revision=5
kubectl rollout undo deploy/web --dry-run=client
kubectl rollout undo deploy/web --dry-run=server
