# Who is behind a Service: by label, readiness and port name.
kubectl run ready --image=nginx:1.27 -l app=web --overrides='{"spec":{"containers":[{"name":"app","image":"nginx:1.27","ports":[{"name":"http","containerPort":80}]}]}}'
kubectl run unready --image=nginx:1.27 -l app=web --overrides='{"spec":{"containers":[{"name":"app","image":"nginx:1.27","readinessProbe":{"httpGet":{"port":80,"path":"/no-such"}}}]}}'
kubectl create service clusterip web --tcp=90:8080,80:80
kubectl create service clusterip empty --tcp=80
kubectl expose pod ready --name=named --port=80 --target-port=http
kubectl expose pod ready --name=headless --port=80 --cluster-ip=None
kubectl create service externalname outside --external-name=example.com
kubectl wait --for=condition=Ready pod/ready
sleep 4
kubectl get svc web empty named headless outside -o wide
kubectl get endpoints web empty named headless
kubectl get ep web -o yaml | grep -vE 'nodeName|annotations|trigger-time'
kubectl describe endpoints web | grep -v Annotations
kubectl describe endpoints headless | head -5
kubectl get endpointslices -l kubernetes.io/service-name=empty -o yaml
kubectl get endpointslices -l kubernetes.io/service-name=headless -o jsonpath='{.items[0].metadata.labels}'
kubectl describe svc named
kubectl label pod ready app=other --overwrite
sleep 2
kubectl get endpoints web named
kubectl patch svc web -p '{"spec":{"publishNotReadyAddresses":true}}'
sleep 2
kubectl get endpoints web
kubectl delete svc web
sleep 2
kubectl get endpoints web
kubectl patch svc named -p '{"spec":{"clusterIP":"None"}}' 2>&1 | cut -c1-60
kubectl patch svc named -p '{"spec":{"type":"NodePort","ports":[{"port":80,"nodePort":31999}]}}'
kubectl get svc named
kubectl create service nodeport twice --tcp=80 --node-port=31999
kubectl create service nodeport low --tcp=80 --node-port=80
