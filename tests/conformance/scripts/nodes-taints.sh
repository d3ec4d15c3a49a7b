# Taints keep Pods off a node or throw them out, and a label lets them in.
place() { kubectl run $1 --image=nginx:1.27 --overrides='{"spec":{"nodeSelector":{"disk":"fast"},"tolerations":['"$2"']}}'; }
kubectl taint node node-3 team=shop:NoSchedule
place plain
place allowed '{"key":"team","operator":"Equal","value":"shop","effect":"NoSchedule"}'
place patient '{"key":"team","operator":"Exists","effect":"NoSchedule"},{"key":"team","operator":"Exists","effect":"NoExecute","tolerationSeconds":8}'
kubectl label node node-3 disk=fast
kubectl wait --for=condition=Ready pod/allowed pod/patient
kubectl get pod plain -o jsonpath='{.status.conditions[0].message}'
kubectl taint node node-3 team=shop:NoExecute
kubectl get node node-3 -o jsonpath='{.spec.taints}'
sleep 5
kubectl get pods
kubectl wait --for=delete pod/patient
kubectl get events --field-selector reason=TaintManagerEviction -o jsonpath='{range .items[*]}{.message}{"\n"}{end}' | grep Marking | sort
kubectl taint node node-3 team-
kubectl wait --for=condition=Ready pod/plain
kubectl label node node-3 disk-
kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
