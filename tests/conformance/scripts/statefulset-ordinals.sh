# The first ordinal moves up and back down. With no serviceName a Pod has no subdomain, and can be labelled.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 3
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: db, image: "nginx:1.27" }] }
YAML
sleep 20
kubectl label pod db-0 seen=yes
kubectl get pod db-0 -o custom-columns='HOST:.spec.hostname,SUBDOMAIN:.spec.subdomain'
kubectl patch sts db -p '{"spec":{"ordinals":{"start":2}}}'
sleep 25
kubectl get sts,pods
kubectl patch sts db -p '{"spec":{"ordinals":{"start":0}}}'
sleep 25
kubectl get sts,pods
