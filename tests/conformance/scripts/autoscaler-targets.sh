# An autoscaler whose target is missing, arrives, and is a StatefulSet.
kubectl apply -f - <<'YAML'
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: db }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: StatefulSet, name: db }
  minReplicas: 2
  maxReplicas: 3
  targetCPUUtilizationPercentage: 60
YAML
sleep 18
kubectl get hpa
kubectl get hpa db -o jsonpath='{.status}'
kubectl describe hpa db | sed '/^Events/,$d'
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: db, image: "nginx:1.27" }] }
YAML
kubectl wait --for=jsonpath='{.status.readyReplicas}'=2 sts/db --timeout=60s
kubectl patch hpa db -p '{"spec":{"minReplicas":1,"maxReplicas":1}}'
kubectl wait --for=jsonpath='{.spec.replicas}'=1 sts/db --timeout=60s
kubectl patch hpa db -p '{"spec":{"minReplicas":0}}'
kubectl delete hpa db
kubectl get sts db -o jsonpath='{.spec.replicas}'
