# With no history there is nothing to undo to, and a stuck rollout keeps what it still needs.
kubectl create deployment web --image=nginx:1.26
kubectl rollout undo deploy/web
kubectl patch deploy web -p '{"spec":{"revisionHistoryLimit":0}}'
kubectl rollout status deploy/web
kubectl set image deploy/web nginx=nginx:1.27 --record
kubectl rollout status deploy/web
sleep 3
kubectl get rs
kubectl rollout history deploy/web
kubectl rollout undo deploy/web
kubectl set image deploy/web nginx=nginx:no-such-a
sleep 3
kubectl set image deploy/web nginx=nginx:no-such-b
sleep 4
kubectl get rs -o wide
kubectl rollout history deploy/web
kubectl rollout pause deploy/web
sleep 2
kubectl rollout history deploy/web
kubectl rollout resume deploy/web
kubectl rollout undo deploy/web
kubectl rollout status deploy/web
sleep 3
kubectl rollout history deploy/web
kubectl get deploy web -o jsonpath='{.metadata.annotations}'
