# describe for the kinds around a workload.
kubectl create deployment shop --image=nginx:1.27
kubectl expose deploy shop --port=80 --target-port=8080
kubectl create configmap settings --from-literal=mode=fast --from-literal=colour=blue
kubectl create secret generic login --from-literal=password=example
kubectl create serviceaccount builder
kubectl rollout status deploy/shop
kubectl create pdb shop --selector=app=shop --min-available=1
kubectl create quota cap --hard=pods=5,secrets=3,limits.memory=1Gi
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: LimitRange
metadata: { name: sizes }
spec:
  limits: [{ type: Container, default: { cpu: 200m }, min: { cpu: 10m } }]
YAML
sleep 3
kubectl describe svc shop
kubectl describe endpoints shop | grep -v Annotations
kubectl describe endpointslices -l kubernetes.io/service-name=shop | grep -vE 'Annotations|NodeName'
kubectl describe cm/settings secret/login sa/builder
kubectl describe pdb,quota,limits
kubectl get cm/settings secret/login sa/builder pdb/shop limits/sizes
kubectl get quota -o jsonpath='{.items[0].status}'
kubectl describe node node-1 | grep -E '^(Name|Roles|Taints|Unschedulable|Lease|Conditions|Addresses|Capacity|Allocatable|System Info|Allocated resources):'
