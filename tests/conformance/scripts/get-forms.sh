# The ways to ask get for objects, and its errors.
kubectl get pods
kubectl get pods -o json
kubectl get pods -o custom-columns=NAME:.metadata.name
kubectl get pods -o jsonpath='{.items[0].metadata.name}'
kubectl get
kubectl get gadgets
kubectl get bindings
kubectl create deployment shop --image=nginx:1.27 --replicas=2
kubectl create deployment cart --image=redis:7
kubectl label deploy shop example.com/tier=front
kubectl expose deploy shop --port=80
kubectl rollout status deploy/shop
kubectl rollout status deploy/cart
kubectl get deploy -o wide --show-labels --show-kind -L app,example.com/tier
kubectl get deploy --no-headers -o name
kubectl get deploy,quota
kubectl get deploy,svc shop
kubectl get deploy/shop svc/shop deploy/cart
kubectl get pod,svc shop
kubectl get deploy shop nope
kubectl get deploy nope --ignore-not-found -o yaml
kubectl get deploy one two -o yaml
kubectl get deploy shop -l app=shop
kubectl get deploy shop -A
kubectl get deploy -l 'app in (cart,till)'
kubectl get deploy -l 'app in cart'
kubectl get nodes -l disk=tape
kubectl get pods --field-selector status.phase!=Running
kubectl get deploy --field-selector spec.replicas=1
kubectl get deploy --sort-by=.spec.template.spec.containers[0].image
kubectl get deploy --sort-by=.nope
kubectl get deploy --sort-by=.nope -o name
kubectl get deploy,svc --sort-by=.metadata.name
kubectl get deploy -o custom-columns=NAME:.metadata.name,LABELS:.metadata.labels,PAUSED:.spec.paused --sort-by=.spec.replicas
kubectl get deploy -o custom-columns=NAME
kubectl get deploy -o go-template='{{range .items}}{{.metadata.name}}={{.spec.replicas}}{{"\n"}}{{end}}'
kubectl get deploy shop --template='{{.kind}}'
kubectl get deploy shop -o jsonpath-as-json='{.spec.strategy}'
kubectl get deploy shop -o json | grep -A8 '"strategy"'
kubectl get deploy -o table
kubectl get deploy -o yaml --show-labels
kubectl get deploy,rs -w
kubectl get deploy nope -w
kubectl get deploy --output-watch-events
kubectl get -f web.yaml
kubectl get ep shop
kubectl get ev --field-selector involvedObject.kind=Deployment,involvedObject.name=cart -o custom-columns=REASON:.reason,COUNT:.count,MESSAGE:.message
kubectl get --raw /healthz
