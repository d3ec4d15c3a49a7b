# How a container ends, under each restart policy.
kubectl run shell --image=busybox:1.36 --restart=Never
kubectl run typo --image=busybox:1.36 --restart=Never --command -- no-such-program
kubectl run unknown --image=busybox:1.36 --restart=Never -- sh -c 'no-such-program'
kubectl run chain --image=busybox:1.36 --restart=Never -- sh -c 'echo a && false || echo b; exit 7'
kubectl run counting --image=busybox:1.36 --restart=Never -- sh -c 'for i in 3 2 1; do echo $i; done'
kubectl run fine --image=busybox:1.36 --restart=OnFailure -- true
kubectl run badname --image=Nginx:Latest
kubectl run hook --image=nginx:1.27 --restart=Never --overrides='{"spec":{"containers":[{"name":"app","image":"nginx:1.27","lifecycle":{"postStart":{"exec":{"command":["sh","-c","sleep 2; exit 1"]}}}}]}}'
kubectl run late --image=nginx:1.27 --overrides='{"spec":{"activeDeadlineSeconds":5}}'
kubectl run root --image=nginx:1.27 --overrides='{"spec":{"securityContext":{"runAsNonRoot":true,"runAsUser":0}}}'
kubectl run gated --image=nginx:1.27 --overrides='{"spec":{"schedulingGates":[{"name":"example.com/wait"}]}}'
sleep 22
kubectl get pods
kubectl get pods -o custom-columns='NAME:.metadata.name,PHASE:.status.phase,REASON:.status.reason,EXIT:.status.containerStatuses[0].state.terminated.exitCode,WAITING:.status.containerStatuses[0].state.waiting.message' | sed 's/ (pod: .*//'
for pod in unknown chain counting; do kubectl logs $pod; done
kubectl get events --field-selector type=Warning -o jsonpath='{range .items[*]}{.involvedObject.name} {.reason}: {.message}{"\n"}{end}' | sed 's/ (pod: .*//' | sort -u
kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
kubectl set image pod/badname badname=nginx:1.27
kubectl wait --for=condition=Ready pod/gated pod/badname
kubectl set image pod/gated gated=nginx:1.28
sleep 8
kubectl get pod gated -o jsonpath='{.status.containerStatuses[0].restartCount} {.status.containerStatuses[0].image} {.metadata.generation}'
kubectl get events --field-selector reason=Killing,involvedObject.name=gated -o jsonpath='{.items[*].message}'
