# What the scheduler says for each rule that leaves no node.
place() { kubectl run $1 --image=nginx:1.27 -l app=$1 --overrides='{"spec":'"$2"'}'; }
place selector '{"nodeSelector":{"disk":"tape"}}'
place affinity '{"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"kubernetes.io/hostname","operator":"NotIn","values":["node-1","node-2"]}]}]}}}}'
place friend '{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"affinity"}}}]}}}'
place lonely '{"affinity":{"podAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","labelSelector":{"matchLabels":{"app":"nope"}}}]}}}'
place zones '{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"app":"zones"}}}]}'
place huge '{"containers":[{"name":"a","image":"nginx","resources":{"requests":{"cpu":"64","memory":"900Gi"}}}]}'
place gpu '{"containers":[{"name":"a","image":"nginx","resources":{"limits":{"example.com/gpu":"1"}}}]}'
place mixed '{"nodeSelector":{"kubernetes.io/hostname":"node-1"},"containers":[{"name":"a","image":"nginx","resources":{"requests":{"cpu":"64"}}}]}'
place ranked '{"priorityClassName":"nope"}'
place critical '{"priorityClassName":"system-node-critical","nodeName":"node-1"}'
sleep 8
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,PHASE:.status.phase,REASON:.status.reason,PRIORITY:.spec.priority
kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name}: {.status.message}{.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'
