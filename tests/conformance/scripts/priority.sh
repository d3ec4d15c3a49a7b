# A Pod of higher priority takes the place of one that holds what it needs.
kubectl create priorityclass urgent-shop --value=1000 --description='Before the rest'
kubectl create priorityclass patient-shop --value=500 --preemption-policy=Never
kubectl get priorityclass
kubectl create priorityclass over --value=2000000000
place() { kubectl run $1 --image=nginx:1.27 --overrides='{"spec":{"priorityClassName":"'$2'","nodeSelector":{"kubernetes.io/hostname":"node-3"},"containers":[{"name":"app","image":"nginx:1.27","ports":[{"containerPort":80,"hostPort":8098}]}]}}'; }
place plain
kubectl wait --for=condition=Ready pod/plain
place patient patient-shop
sleep 2
kubectl get pod patient -o jsonpath='{.spec.priority} {.spec.preemptionPolicy} {.status.conditions[0].message}'
place urgent urgent-shop
kubectl wait --for=condition=Ready pod/urgent
kubectl get pods
kubectl get events --field-selector reason=Preempted -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.message}{end}' | sed -E 's/[0-9a-f-]{36}/UID/'
kubectl describe pod urgent | grep Priority
kubectl describe priorityclass urgent-shop
kubectl delete priorityclass urgent-shop patient-shop
