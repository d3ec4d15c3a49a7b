# Init containers run in turn, a sidecar stays, and a failing one holds the Pod back.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: { name: staged }
spec:
  terminationGracePeriodSeconds: 2
  initContainers:
    - { name: first, image: "busybox:1.36", command: [sh, -c, "echo one"] }
    - { name: proxy, image: "nginx:1.27", restartPolicy: Always }
    - { name: second, image: "busybox:1.36", command: [sleep, "16"] }
  containers: [{ name: app, image: "busybox:1.36", command: [sleep, "3600"] }]
---
apiVersion: v1
kind: Pod
metadata: { name: doomed }
spec:
  restartPolicy: Never
  initContainers: [{ name: check, image: "busybox:1.36", command: [sh, -c, "echo no database; exit 2"] }]
  containers: [{ name: app, image: "nginx:1.27" }]
---
apiVersion: v1
kind: Pod
metadata: { name: unpulled }
spec:
  initContainers: [{ name: check, image: "busybox:no-such" }]
  containers: [{ name: app, image: "nginx:1.27" }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: task }
spec:
  template:
    spec:
      restartPolicy: Never
      initContainers: [{ name: proxy, image: "nginx:1.27", restartPolicy: Always }]
      containers: [{ name: task, image: "busybox:1.36", command: [echo, done] }]
YAML
sleep 13
kubectl get pods staged doomed unpulled
kubectl get pod staged -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
kubectl logs staged
kubectl logs staged -c first
kubectl logs doomed -c check
kubectl logs doomed
kubectl wait --for=condition=Ready pod/staged
kubectl get pod staged
kubectl get pod staged -o jsonpath='{range .status.initContainerStatuses[*]}{.name} {.ready} {.started} {.state.terminated.reason}{"\n"}{end}'
kubectl get pod doomed -o jsonpath='{.status.phase}{"\n"}{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
kubectl get jobs -o custom-columns=NAME:.metadata.name,SUCCEEDED:.status.succeeded
kubectl get pods -l job-name=task
