# Whose logs are read, and what a container that has none says.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: Pod
metadata: { name: pair, labels: { app: pair } }
spec:
  terminationGracePeriodSeconds: 1
  initContainers:
    - { name: setup, image: busybox, command: [echo, prepared] }
  containers:
    - { name: a, image: busybox, command: [sh, -c, 'echo one; echo two; sleep 999'] }
    - { name: b, image: busybox, command: [sh, -c, 'echo other; sleep 999'] }
---
apiVersion: v1
kind: Pod
metadata: { name: slow }
spec:
  terminationGracePeriodSeconds: 1
  initContainers:
    - { name: setup, image: busybox, command: [sleep, '999'] }
  containers:
    - { name: app, image: nginx }
---
apiVersion: v1
kind: Pod
metadata: { name: homeless }
spec:
  nodeSelector: { disk: tape }
  containers:
    - { name: app, image: nginx }
YAML
kubectl wait --for=condition=Ready pod/pair
kubectl logs pair
kubectl logs pair b
kubectl logs pod/pair -c setup
kubectl logs pair --all-containers --prefix
kubectl logs pair -c a --tail=1
kubectl logs pair -c a --limit-bytes=5
kubectl logs pair -c a --previous
kubectl logs pair -c nope
kubectl logs -l app=pair -c b
kubectl logs -l app=nope
kubectl logs slow
kubectl logs homeless
kubectl logs nope
kubectl logs deploy/nope
kubectl logs
kubectl logs pair -l app=pair
sleep 4
kubectl logs pair -c a --since=2s
kubectl run steps --image=busybox --restart=Never -- sh -c 'echo first; sleep 4; echo second; sleep 1'
kubectl wait --for=condition=Ready pod/steps
kubectl logs -f steps
kubectl create job greet --image=busybox -- echo hello
kubectl wait --for=condition=complete job/greet
kubectl logs job/greet
kubectl create cronjob yearly --image=busybox --schedule='0 0 1 7 *'
kubectl logs cronjob/yearly
kubectl events --for job/greet -o jsonpath='{range .items[*]}{.type} {.reason} {.message}{"\n"}{end}'
kubectl events --for pod/nope
kubectl events --for pod
kubectl events --types=Loud
kubectl events --for pod/homeless --types=normal
