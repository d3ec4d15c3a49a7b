# Recreate waits for slow Pods to go, takes everything down for a bad image, and changes strategy.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: Deployment
metadata: { name: old }
spec:
  replicas: 2
  strategy: { type: Recreate }
  selector: { matchLabels: { app: old } }
  template:
    metadata: { labels: { app: old } }
    spec:
      terminationGracePeriodSeconds: 10
      containers: [{ name: app, image: "busybox:1.36", command: [sleep, "3600"] }]
YAML
kubectl rollout status deploy/old
kubectl set image deploy/old app=busybox:no-such
sleep 3
kubectl get deploy,rs,pods
kubectl rollout history deploy/old
kubectl get deploy old -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
kubectl scale deploy old --replicas=3
sleep 1
kubectl get deploy,rs
sleep 20
kubectl get deploy,rs,pods
kubectl rollout undo deploy/old
kubectl rollout status deploy/old
kubectl describe deploy old
kubectl patch deploy old -p '{"spec":{"strategy":{"type":"RollingUpdate"}}}'
kubectl get deploy old -o jsonpath='{.spec.strategy}'
kubectl patch deploy old -p '{"spec":{"strategy":{"type":"Recreate"}}}'
kubectl patch deploy old -p '{"spec":{"strategy":{"$retainKeys":["type"],"type":"Recreate"}}}'
