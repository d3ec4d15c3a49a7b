# The ways in which a Job gives up: restarts in place, a deadline, and a policy for exit codes.
kubectl apply -f - <<'YAML'
apiVersion: batch/v1
kind: Job
metadata: { name: restarts }
spec:
  backoffLimit: 1
  template:
    spec:
      restartPolicy: OnFailure
      containers: [{ name: task, image: "busybox:1.36", command: ["false"] }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: deadline }
spec:
  activeDeadlineSeconds: 8
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 2
      containers: [{ name: task, image: "busybox:1.36", command: [sleep, "100"] }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: policy }
spec:
  podFailurePolicy: { rules: [{ action: FailJob, onExitCodes: { operator: In, values: [42] } }] }
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: task, image: "busybox:1.36", command: [sh, -c, "exit 42"] }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: unpulled }
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: task, image: "busybox:no-such" }]
YAML
kubectl wait --for=condition=Failed job/restarts job/deadline job/policy --timeout=90s
sleep 3
kubectl get jobs
kubectl get pods
kubectl get jobs -o jsonpath='{range .items[*]}{.status}{"\n"}{end}'
kubectl describe job deadline | grep -v uid=
kubectl get events --field-selector involvedObject.kind=Job -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason}: {.message}{"\n"}{end}' | sort
kubectl logs job/restarts --pod-running-timeout=2s
kubectl delete pods -l job-name=unpulled
sleep 3
kubectl get job unpulled -o jsonpath='{.status}'
kubectl delete job policy --cascade=orphan
kubectl get pods -l job-name=policy
