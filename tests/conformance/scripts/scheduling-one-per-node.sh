# Anti-affinity and host ports leave no room for a surge Pod, and a spread keeps nodes level.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: Deployment
metadata: { name: apart }
spec:
  replicas: 3
  selector: { matchLabels: { app: apart } }
  template:
    metadata: { labels: { app: apart } }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: kubernetes.io/hostname, labelSelector: { matchLabels: { app: apart } } }]
      containers: [{ name: app, image: "nginx:1.27" }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: port }
spec:
  replicas: 4
  selector: { matchLabels: { app: port } }
  template:
    metadata: { labels: { app: port } }
    spec:
      containers: [{ name: app, image: "nginx:no-such", ports: [{ containerPort: 80, hostPort: 8099 }] }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: level }
spec:
  replicas: 4
  selector: { matchLabels: { app: level } }
  template:
    metadata: { labels: { app: level } }
    spec:
      topologySpreadConstraints: [{ maxSkew: 1, minDomains: 4, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: { matchLabels: { app: level } } }]
      containers: [{ name: app, image: "nginx:no-such" }]
YAML
kubectl rollout status deploy/apart
kubectl set image deploy/apart app=nginx:1.28
kubectl run guest --image=nginx:1.27 -l app=apart
sleep 5
kubectl get deploy
kubectl get pods --field-selector spec.nodeName= -o jsonpath='{range .items[*]}{.metadata.labels.app}: {.status.conditions[0].message}{"\n"}{end}'
kubectl get pods -o custom-columns=APP:.metadata.labels.app,NODE:.spec.nodeName --no-headers | sort
kubectl patch deploy apart -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
kubectl delete pod guest
kubectl rollout status deploy/apart
