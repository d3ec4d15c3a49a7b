# Ordered scaling up and down, OnDelete, and ordinals that start above zero.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  replicas: 2
  updateStrategy: { type: OnDelete }
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: db, image: "nginx:1.27" }] }
YAML
kubectl wait --for=jsonpath='{.status.readyReplicas}'=2 sts/db
kubectl set image sts/db db=nginx:1.28
kubectl rollout status sts/db
kubectl scale sts db --replicas=3
kubectl wait --for=jsonpath='{.status.readyReplicas}'=3 sts/db
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,HOST:.spec.hostname,DOMAIN:.spec.subdomain' 
kubectl get pod db-2 --show-labels
kubectl get sts db -o jsonpath='{.status}'
kubectl scale sts db --replicas=1
sleep 8
kubectl delete pod db-0
sleep 6
kubectl get sts db -o jsonpath='{.status}'
kubectl get events --field-selector involvedObject.kind=StatefulSet -o jsonpath='{range .items[*]}{.reason}: {.message}{"\n"}{end}' | grep -E '^Successful'
kubectl patch sts db -p '{"spec":{"ordinals":{"start":5}}}'
sleep 8
kubectl get pods
kubectl delete sts db --cascade=orphan
kubectl get pods -o custom-columns=NAME:.metadata.name,OWNER:.metadata.ownerReferences
