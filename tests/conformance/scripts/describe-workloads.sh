# describe for each kind of workload. Left out: ids, sizes and durations, which differ from run to run.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: Deployment
metadata: { name: shop }
spec:
  selector: { matchLabels: { app: shop } }
  template:
    metadata: { labels: { app: shop } }
    spec:
      nodeSelector: { kubernetes.io/hostname: node-1 }
      containers:
        - name: web
          image: nginx:1.27
          ports: [{ containerPort: 80 }]
          env: [{ name: MODE, value: fast }]
          readinessProbe: { httpGet: { path: /, port: 80 }, initialDelaySeconds: 2, periodSeconds: 2 }
          resources: { requests: { cpu: 10m, memory: 16Mi } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec:
      nodeSelector: { kubernetes.io/hostname: node-2 }
      containers: [{ name: agent, image: 'fluentd:1' }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 2
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      containers: [{ name: db, image: 'redis:7' }]
---
apiVersion: v1
kind: ReplicationController
metadata: { name: old }
spec:
  template:
    metadata: { labels: { app: old } }
    spec:
      containers: [{ name: old, image: nginx }]
YAML
kubectl create job greet --image=busybox -- echo hello
kubectl create cronjob yearly --image=busybox --schedule='0 0 1 7 *' -- echo hello
kubectl rollout status deploy/shop sts/db ds/agent
kubectl wait --for=condition=complete job/greet
sleep 2
kubectl describe deploy shop
kubectl describe rs -l app=shop
kubectl describe pod shop | grep -vE 'Container ID|Image ID|Pulling|Pulled'
kubectl describe ds/agent sts/db rc/old
kubectl describe job greet | grep -vE 'uid=|Duration'
kubectl describe cronjob yearly
kubectl get controllerrevisions
kubectl rollout history ds/agent sts/db
kubectl rollout history sts/db --revision=1
kubectl describe pod nope
kubectl describe pod/sho
kubectl describe pods -l app=nope
kubectl describe
