# How long a Pod takes to go: its signal handling, its preStop hook and the grace period.
kubectl run deaf --image=busybox:1.36 -- sleep 3600
kubectl run trapping --image=busybox:1.36 -- sh -c 'trap "echo bye; exit 0" TERM; while true; do sleep 1; done'
kubectl run looping --image=busybox:1.36 -- sh -c 'while true; do echo tick; sleep 100; done'
kubectl run hooked --image=nginx:1.27 --overrides='{"spec":{"containers":[{"name":"app","image":"nginx:1.27","lifecycle":{"preStop":{"exec":{"command":["sh","-c","sleep 15"]}}}}]}}'
kubectl run held --image=nginx:1.27 --overrides='{"metadata":{"finalizers":["example.com/hold"]}}'
kubectl wait --for=condition=Ready pods --all
kubectl logs looping
kubectl delete pods --all --wait=false
sleep 8
kubectl get pods
kubectl get pods -o custom-columns=NAME:.metadata.name,GRACE:.metadata.deletionGracePeriodSeconds,PHASE:.status.phase,GENERATION:.metadata.generation
kubectl describe pod deaf | grep -E '^(Status|Termination)' | cut -c1-40
kubectl delete pod looping --force
kubectl delete pod deaf --grace-period=1 --wait=false
sleep 12
kubectl get pods
kubectl wait --for=delete pod/deaf
kubectl get pods
kubectl patch pod held -p '{"metadata":{"finalizers":null}}'
kubectl get pods
