# wait, and the forms of rollout status and rollout history.
kubectl create deployment shop --image=nginx:1.26
kubectl wait --for=condition=Available deploy/shop
kubectl wait --for=jsonpath='{.status.readyReplicas}'=1 deploy --all
kubectl wait --for=jsonpath='{.status.conditions[?(@.type=="Ready")].status}'=True pods -l app=shop -o name
kubectl wait --for=jsonpath='{.status}'=1 deploy/shop
kubectl wait --for=condition=available=false deploy/shop --timeout=1s
kubectl wait --for=delete deploy/shop --timeout=0
kubectl wait --for=delete deploy/nope
kubectl wait --for=create deploy/shop
kubectl wait --for=create deploy/nope --timeout=1s
kubectl wait --for=condition=Ready pod/nope
kubectl wait --for=condition=Ready pods -l app=nope
kubectl wait --for=condition=Ready pods
kubectl wait --for=ready deploy/shop
kubectl annotate deploy/shop kubernetes.io/change-cause='First version'
kubectl set env deploy/shop MODE=fast
kubectl rollout status deploy/shop --revision=2
kubectl rollout status deploy/shop --revision=1
kubectl rollout status deploy
kubectl rollout status deploy -l app=nope
kubectl rollout status rs -l app=nope
kubectl rollout status
kubectl rollout history deploy
kubectl rollout history deploy/shop --revision=2
kubectl rollout history deploy/shop --revision=3
kubectl rollout history deploy/shop -o name
kubectl rollout history deploy/shop --revision=1 -o jsonpath='{.kind} {.spec.replicas}'
kubectl set image deploy/shop nginx=nginx:no-such
kubectl rollout status deploy/shop --watch=false
kubectl rollout status deploy/shop --timeout=2s
kubectl run solo --image=nginx
kubectl rollout status pod/solo
kubectl rollout history pod/solo
kubectl wait --for=condition=Ready pod/solo
kubectl delete pod solo --wait=false
kubectl wait --for=delete pod/solo
