# A quota on ReplicaSets stops a rollout before it starts, and a budget cannot measure a DaemonSet.
kubectl create deployment web --image=nginx:1.27
kubectl rollout status deploy/web
kubectl create quota sets --hard=count/replicasets.apps=1
kubectl wait --for=jsonpath='{.status.used.count/replicasets\.apps}'=1 quota/sets
kubectl set image deploy/web nginx=nginx:1.28
sleep 3
kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}' | sort
kubectl get deploy,rs
kubectl delete quota sets
kubectl wait --for=condition=Progressing deploy/web --timeout=60s
kubectl rollout status deploy/web
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec: { containers: [{ name: agent, image: "nginx:1.27" }] }
YAML
kubectl rollout status ds/agent
kubectl create pdb agent --selector=app=agent --max-unavailable=1
kubectl wait --for=condition=DisruptionAllowed=false pdb/agent
kubectl get pdb agent -o jsonpath='{.status}'
