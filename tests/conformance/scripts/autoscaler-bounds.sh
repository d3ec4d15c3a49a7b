# Without metrics an autoscaler only keeps its target within bounds, and leaves one at zero alone.
kubectl create deployment high --image=nginx:1.27 --replicas=3
kubectl create deployment low --image=nginx:1.27
kubectl create deployment zero --image=nginx:1.27 --replicas=0
kubectl autoscale deploy high --max=2
kubectl autoscale deploy low --min=2 --max=4 --cpu-percent=50
kubectl autoscale deploy zero --min=1 --max=4 --cpu=500m --memory=70%
kubectl autoscale deploy low --min=3 --max=2
kubectl autoscale deploy nope --max=2
sleep 22
kubectl get deploy
kubectl get hpa
kubectl get hpa zero -o yaml
kubectl get events --field-selector reason=SuccessfulRescale -o jsonpath='{range .items[*]}{.involvedObject.name}: {.message}{"\n"}{end}' | sort
kubectl get hpa high -o jsonpath='{.spec}'
kubectl scale deploy low --replicas=6
sleep 20
kubectl get deploy low -o jsonpath='{.spec.replicas}'
