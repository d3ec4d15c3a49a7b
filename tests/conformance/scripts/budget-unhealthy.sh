# Whether a Pod that is not ready may be evicted depends on the budget's policy.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  podManagementPolicy: Parallel
  replicas: 2
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      terminationGracePeriodSeconds: 10
      containers: [{ name: db, image: "busybox:1.36", command: [sleep, "3600"], readinessProbe: { exec: { command: ["false"] } } }]
YAML
kubectl run pending --image=nginx:no-such -l app=db --overrides='{"metadata":{"labels":{"app":"other"}}}'
kubectl create pdb db --selector='app in (db,other)' --min-available=1
sleep 8
kubectl get pdb db -o jsonpath='{.status}'
evict() { echo '{"apiVersion":"policy/v1","kind":"Eviction","metadata":{"name":"'$1'"}}' | kubectl create --raw /api/v1/namespaces/default/pods/$1/eviction -f -; }
evict db-0
evict pending
kubectl patch pdb db -p '{"spec":{"unhealthyPodEvictionPolicy":"AlwaysAllow"}}'
sleep 1
evict db-0
sleep 2
kubectl get pod db-0 -o jsonpath='{.status.conditions[?(@.type=="DisruptionTarget")]}'
kubectl get pods
kubectl patch pdb db -p '{"spec":{"maxUnavailable":1}}'
