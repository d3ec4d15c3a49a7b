# A failed liveness or startup probe kills the container, and the restart policy says what follows.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: { name: live }
spec:
  restartPolicy: Never
  containers: [{ name: app, image: "nginx:1.27", livenessProbe: { httpGet: { port: 80, path: /no-such }, initialDelaySeconds: 3, periodSeconds: 1, timeoutSeconds: 10 } }]
---
apiVersion: v1
kind: Pod
metadata: { name: start }
spec:
  restartPolicy: Never
  terminationGracePeriodSeconds: 2
  containers: [{ name: app, image: "busybox:1.36", command: [sleep, "3600"], startupProbe: { exec: { command: ["false"] }, periodSeconds: 2, failureThreshold: 2 } }]
---
apiVersion: v1
kind: Pod
metadata: { name: again }
spec:
  terminationGracePeriodSeconds: 1
  containers: [{ name: app, image: "busybox:1.36", command: [sh, -c, "echo up; touch /tmp/healthy; sleep 12; rm /tmp/healthy; sleep 600"], livenessProbe: { exec: { command: [cat, /tmp/healthy] }, initialDelaySeconds: 2, periodSeconds: 2, failureThreshold: 1 } }]
YAML
kubectl wait --for=jsonpath='{.status.containerStatuses[0].restartCount}'=1 pod/again --timeout=60s
kubectl get pod again -o jsonpath='{.status.containerStatuses[0].lastState.terminated.exitCode} {.status.containerStatuses[0].lastState.terminated.reason}'
kubectl logs again --previous
kubectl get pods live start
for pod in live start again; do kubectl get events --field-selector involvedObject.name=$pod -o jsonpath='{range .items[*]}{.reason}: {.message}{"\n"}{end}' | grep -vE '^(Pull|Sched)' | sort; done
kubectl get pod start -o jsonpath='{.status.phase}{"\n"}{range .status.conditions[*]}{.type}={.status} {.reason}: {.message}{"\n"}{end}'
