# Two Deployments behind one Service, switched with its selector.
for colour in blue green; do kubectl create deployment $colour --image=nginx:$colour --replicas=2 --port=80; done
kubectl expose deploy blue --name=shop
kubectl rollout status deploy/blue
kubectl rollout status deploy/green
behind() { sleep 2; kubectl get endpointslices -l kubernetes.io/service-name=shop -o jsonpath='{range .items[*].endpoints[*]}{.targetRef.name} {.conditions}{"\n"}{end}'; }
behind
kubectl set selector svc shop app=green
behind
kubectl get svc shop -o wide
kubectl set selector svc shop 'app in (blue,green)'
kubectl set selector svc shop app=red
behind
kubectl describe svc shop
kubectl patch svc shop -p '{"spec":{"selector":{"app":"blue"}}}'
kubectl delete deploy green
behind
