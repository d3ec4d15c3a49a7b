# Every field of a Pod, a ReplicaSet and a Deployment, as the server fills them in.
kubectl apply -f web.yaml
kubectl scale deploy web --replicas=1
kubectl rollout status deploy/web
sleep 5
kubectl get pods -o yaml | grep -vE 'containerID|imageID|nodeName|hash: '
kubectl get rs -o yaml | grep -v 'hash: '
kubectl annotate deploy web kubernetes.io/change-cause=second team=blue
kubectl set env deploy/web MODE=fast
kubectl rollout status deploy/web
kubectl rollout undo deploy/web
kubectl rollout status deploy/web
sleep 4
kubectl get rs --sort-by=.metadata.creationTimestamp -o jsonpath='{range .items[*]}{.metadata.generation} {.metadata.annotations}{"\n"}{.status}{"\n"}{end}'
kubectl get deploy web -o yaml | grep -v '{"api'
