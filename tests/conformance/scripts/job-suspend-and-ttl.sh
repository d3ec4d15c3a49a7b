# A Job is suspended and resumed, widened while it runs, and removed after it ends.
kubectl apply -f - <<'YAML'
apiVersion: batch/v1
kind: Job
metadata: { name: held }
spec:
  suspend: true
  completions: 3
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers: [{ name: task, image: "busybox:1.36", command: [sleep, "300"] }]
---
apiVersion: batch/v1
kind: Job
metadata: { name: brief }
spec:
  ttlSecondsAfterFinished: 6
  parallelism: 2
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: task, image: "busybox:1.36", command: [echo, done] }]
YAML
kubectl wait --for=condition=Complete job/brief
kubectl get jobs
kubectl get job brief -o yaml | grep -v '{"api'
kubectl get job held -o jsonpath='{.status}'
kubectl patch job held -p '{"spec":{"suspend":false}}'
kubectl patch job held -p '{"spec":{"parallelism":2}}'
kubectl wait --for=jsonpath='{.status.ready}'=2 job/held
kubectl get job held -o jsonpath='{.status}'
kubectl patch job held -p '{"spec":{"completions":5}}'
kubectl patch job held -p '{"spec":{"suspend":true}}'
sleep 10
kubectl get jobs,pods
kubectl describe job held | grep -vE 'uid=' | sed '/^Events/,$d'
kubectl get job held -o jsonpath='{.status}'
