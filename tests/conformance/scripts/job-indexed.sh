# Indexed Jobs: an index for each Pod, retries for each index, and a policy for success.
kubectl apply -f - <<'YAML'
apiVersion: batch/v1
kind: Job
metadata: { name: parts }
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: task, image: "busybox:1.36", command: [sh, -c, "echo part $JOB_COMPLETION_INDEX"] }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: each }
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  backoffLimitPerIndex: 1
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: task, image: "busybox:1.36", command: [sh, -c, "exit $JOB_COMPLETION_INDEX"] }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: leader }
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 2
  successPolicy: { rules: [{ succeededIndexes: "0" }] }
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers: [{ name: task, image: "busybox:1.36", command: [sh, -c, "sleep ${JOB_COMPLETION_INDEX}00"] }]
YAML
kubectl wait --for=condition=Complete job/parts job/leader --timeout=60s
kubectl wait --for=condition=Failed job/each --timeout=60s
kubectl get jobs
kubectl get pods
kubectl logs -l job-name=parts | sort
kubectl get jobs -o jsonpath='{range .items[*]}{.status}{"\n"}{end}'
kubectl describe job parts | grep -vE 'uid=|Duration|SuccessfulCreate'
kubectl get pods -l job-name=each -o jsonpath='{range .items[*]}{.metadata.annotations} {.spec.hostname}{"\n"}{end}' | sort
kubectl get events --field-selector involvedObject.kind=Job,reason!=SuccessfulCreate -o jsonpath='{range .items[*]}{.involvedObject.name} {.type} {.reason}: {.message}{"\n"}{end}' | sort
