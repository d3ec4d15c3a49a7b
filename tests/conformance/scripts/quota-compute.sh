# A quota on CPU refuses Pods that name none, until a LimitRange fills it in.
kubectl create quota compute --hard=requests.cpu=300m,limits.memory=256Mi,count/deployments.apps=1,configmaps=1
sleep 3
kubectl run bare --image=nginx:1.27
kubectl create deployment web --image=nginx:1.27 --replicas=4
kubectl create deployment other --image=nginx:1.27
kubectl create configmap more
sleep 2
kubectl get deploy,rs
kubectl get rs -o jsonpath='{.items[0].status.conditions}'
kubectl describe deploy web | sed -n '/^Conditions/,$p'
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: LimitRange
metadata: { name: sizes }
spec:
  limits: [{ type: Container, default: { cpu: 200m, memory: 64Mi }, defaultRequest: { cpu: 100m } }]
YAML
kubectl wait --for=jsonpath='{.status.readyReplicas}'=3 deploy/web --timeout=60s
kubectl get pods -o jsonpath='{.items[0].metadata.annotations}{"\n"}{.items[0].spec.containers[0].resources} {.items[0].status.qosClass}'
kubectl get quota
kubectl describe quota compute
kubectl run more --image=nginx:1.27
kubectl scale deploy web --replicas=2
kubectl rollout status deploy/web
sleep 5
kubectl get quota
kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}{"\n"}{end}' | sort
