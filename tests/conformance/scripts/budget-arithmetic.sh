# What a budget allows, for counts and percentages, bare Pods and no Pods.
kubectl create deployment web --image=nginx:1.27 --replicas=3
kubectl run bare --image=nginx:1.27 -l app=bare
kubectl rollout status deploy/web
kubectl wait --for=condition=Ready pod/bare
kubectl create pdb half --selector=app=web --min-available=50%
kubectl create pdb most --selector=app=web --max-unavailable=50%
kubectl create pdb none --selector=app=nope --min-available=1
kubectl create pdb bare --selector=app=bare --max-unavailable=1
sleep 3
kubectl get pdb
kubectl get pdb -o jsonpath='{range .items[*]}{.status}{"\n"}{end}'
kubectl get events --field-selector reason=NoPods -o jsonpath='{range .items[*]}{.involvedObject.name} {.source.component} {.type} {.reason}: {.message}{"\n"}{end}' | sort -u
evict() { echo '{"apiVersion":"policy/v1","kind":"Eviction","metadata":{"name":"'$1'"}}' | kubectl create --raw /api/v1/namespaces/default/pods/$1/eviction -f -; }
evict $(kubectl get pods -l app=web -o jsonpath='{.items[0].metadata.name}')
evict bare
evict nope
kubectl delete pdb most
kubectl scale deploy web --replicas=1
sleep 5
kubectl describe pdb half
evict $(kubectl get pods -l app=web -o jsonpath='{.items[0].metadata.name}')
kubectl delete pods -l app=web
