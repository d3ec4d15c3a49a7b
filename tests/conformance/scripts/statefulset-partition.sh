# A partition above, within and below the replicas, the history limit, and scaling past a broken Pod.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Service
metadata: { name: db }
spec: { clusterIP: None, selector: { app: db }, ports: [{ port: 80 }] }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  replicas: 3
  revisionHistoryLimit: 1
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: db, image: "nginx:1.27" }] }
YAML
kubectl rollout status sts/db
kubectl get sts db -o yaml | grep -v '{"api'
kubectl get pod db-0 -o jsonpath='{.metadata.labels} {.metadata.generateName}'
kubectl patch sts db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":5}}}}'
kubectl set image sts/db db=nginx:1.28 --record
kubectl rollout status sts/db
kubectl get sts db -o jsonpath='{.status}'
kubectl scale sts db --replicas=4
kubectl rollout status sts/db
kubectl patch sts db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":2}}}}'
kubectl rollout status sts/db
kubectl delete pod db-0
sleep 5
kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image'
kubectl get sts db -o jsonpath='{.status}'
kubectl rollout restart sts/db
kubectl rollout status sts/db
kubectl rollout history sts/db
kubectl patch sts db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0,"maxUnavailable":2}}}}'
kubectl get sts db -o jsonpath='{.spec.updateStrategy}'
kubectl rollout status sts/db
kubectl rollout history sts/db
kubectl rollout undo sts/db
kubectl rollout status sts/db
kubectl rollout history sts/db
kubectl set image sts/db db=nginx:no-such
sleep 6
kubectl scale sts db --replicas=2
sleep 10
kubectl get pods
kubectl get sts db -o jsonpath='{.status}'
kubectl scale sts db --replicas=0
sleep 8
kubectl get sts db -o jsonpath='{.status}'
kubectl get pods
kubectl rollout status sts/db
kubectl get controllerrevisions -o custom-columns=R:.revision --sort-by=.revision
