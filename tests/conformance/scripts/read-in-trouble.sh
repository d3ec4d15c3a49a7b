# What get, describe and logs show of Pods that do not start or do not stay up.
kubectl run missing --image=nginx:no-such
kubectl run unplaced --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"tape"}}}'
kubectl run failed --image=busybox --restart=Never -- sh -c 'echo giving up; exit 3'
kubectl run unconfigured --image=nginx --overrides='{"spec":{"containers":[{"name":"app","image":"nginx","envFrom":[{"configMapRef":{"name":"absent"}}]}]}}'
sleep 8
kubectl get pods
kubectl get pods --sort-by=.status.phase -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,WAITING:.status.containerStatuses[*].state.waiting.reason
kubectl get pods --field-selector=status.phase=Failed -o name
kubectl describe pod unplaced
kubectl describe pod failed | grep -vE 'ID:|Node:|Scheduled +[0-9]|Pulled'
kubectl describe pod missing --show-events=false | grep -v Node:
kubectl describe pod unconfigured | sed -n '/^Containers/,/^Conditions/p'
kubectl logs failed
kubectl logs unconfigured
kubectl logs unplaced
kubectl get events --field-selector type=Warning,involvedObject.name=unplaced -o custom-columns=REASON:.reason,COUNT:.count
kubectl events --for pod/failed -o jsonpath='{.items[*].reason}' | tr ' ' '\n' | sort
