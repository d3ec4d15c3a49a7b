# Patches that the server cannot read, --local, and edit.
kubectl create deployment web --image=nginx:1.27 --replicas=2 --port=80
kubectl expose deploy web
kubectl create service clusterip empty --tcp=80
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","env":[{"name":"A","value":1}]}]}}}}'
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","env":[{"name":"A","value":true}]}]}}}}'
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","command":"x"}]}}}}'
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","env":{"a":"b"}}]}}}}'
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":{"name":"nginx"}}}}}'
kubectl patch deploy web -p '{"spec":{"strategy":"Recreate"}}'
kubectl patch deploy web -p '{"spec":{"strategy":3}}'
kubectl patch deploy web -p '{"spec":{"paused":"true"}}'
kubectl patch deploy web -p '{"spec":{"replicas":1.5}}'
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":"a"}}}}'
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":["a"]}}}}'
kubectl patch deploy web --type=merge -p '{"spec":{"replicas":"2"}}' 2>&1 | sed 's/Invalid value: ".*}": /VALUE: /'
kubectl patch deploy web -p "{'spec':{}}"
kubectl patch deploy web -p "{spec: {replicas: 2}}"
kubectl patch deploy web -p '{"spec":{}}}'
kubectl patch deploy web -p '{"spec":{replicas:2}}'
kubectl patch deploy web -p 'a: b: c'
kubectl patch deploy web -p '{"status":{"replicas":9}}'
kubectl patch deploy web --type=json -p '[{"op":"add","path":"/spec/foo","value":1}]'
kubectl patch deploy web --type=json -p "[{'op':'add','path':'/spec/minReadySeconds','value':1}]"
kubectl patch svc web -p '{"spec":{"selector":{"app":"web"}}}'
kubectl rollout status deploy/web | tail -1
kubectl scale deploy web --replicas=2 --timeout=5s -o name
kubectl set image deploy/web nginx=nginx:1.27 --dry-run=client -o yaml
kubectl set env deploy/web A=1 B= --dry-run=client -o jsonpath='{.spec.template.spec.containers[0].env}'
kubectl set env deploy/web A=1 A- --dry-run=client
kubectl set image -f web.yaml nginx=nginx:2 --local -o yaml
kubectl label -f web.yaml a=b --local
kubectl patch -f web.yaml --local -p '{"spec":{"replicas":1}}'
kubectl expose sts x
kubectl create deploy x --image=nginx --replicas=-1
kubectl create deploy x --image=nginx --port=http
kubectl run x --image=nginx --port=http
kubectl run x --image=nginx -it --attach=false --restart=Never --overrides='{x'
kubectl delete pods
kubectl delete all
kubectl delete --all
kubectl delete -l a=b
kubectl delete deploy/web -l a=b
kubectl delete -f web.yaml deploy/web
kubectl delete pod --all -A --dry-run=client --field-selector metadata.name=zzz
kubectl delete pod -l a=b --ignore-not-found
KUBE_EDITOR=true kubectl edit deploy web
KUBE_EDITOR='sed -i s/minReadySeconds:.1/minReadySeconds:\ 2/' kubectl edit deploy web
KUBE_EDITOR=true kubectl edit deploy nope
KUBE_EDITOR=true kubectl edit cj
KUBE_EDITOR=true kubectl edit
