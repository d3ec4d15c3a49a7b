# A LimitRange's bounds, and quotas that count only some Pods.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: LimitRange
metadata: { name: bounds }
spec:
  limits:
    - { type: Container, min: { cpu: 50m }, max: { cpu: 500m, memory: 128Mi }, maxLimitRequestRatio: { cpu: 4 } }
    - { type: Pod, max: { cpu: 600m } }
    - { type: PersistentVolumeClaim, max: { storage: 1Gi } }
YAML
kubectl describe limits bounds
sleep 1
try() { kubectl run $1 --image=nginx:1.27 --dry-run=server -o jsonpath='{.spec.containers[*].resources}{"\n"}' --overrides='{"spec":{"containers":['"$2"']}}'; }
try plain '{"name":"a","image":"nginx"}'
try small '{"name":"a","image":"nginx","resources":{"requests":{"cpu":"10m"}}}'
try large '{"name":"a","image":"nginx","resources":{"limits":{"memory":"1Gi"}}}'
try greedy '{"name":"a","image":"nginx","resources":{"requests":{"cpu":"1"}}}'
try pair '{"name":"a","image":"nginx"},{"name":"b","image":"nginx"}'
echo '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"big"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}}}}' | kubectl create -f -
kubectl delete limits bounds
kubectl create quota idle --hard=pods=1 --scopes=BestEffort
kubectl create quota ports --hard=services.nodeports=0,secrets=1,count/jobs.batch=0
sleep 3
kubectl run one --image=busybox:1.36 --restart=Never -- sleep 4
kubectl run two --image=nginx:1.27
try sized '{"name":"a","image":"nginx","resources":{"requests":{"cpu":"10m"}}}'
kubectl create service nodeport web --tcp=80
kubectl create job once --image=busybox:1.36
kubectl wait --for=jsonpath='{.status.phase}'=Succeeded pod/one
sleep 3
kubectl describe quota
kubectl run two --image=nginx:1.27
