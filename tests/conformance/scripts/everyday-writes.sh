# What tutorials and exam guides type, in their various spellings.
kubectl apply -f web.yaml --record
kubectl scale deployment.v1.apps/web --replicas 1 --record
kubectl set image deployment.v1.apps/web nginx=nginx:1.28 --record=true
kubectl rollout status deploy web > /dev/null
kubectl --record deployment.apps/web set image deployment.v1.apps/web nginx=nginx:1.29
kubectl --record=true set image deployment web nginx=nginx:1.30
kubectl rollout status deploy web > /dev/null
kubectl set image deployment web nginx=nginx:1.30 --record
kubectl rollout history deploy web
kubectl apply -f web.yaml
kubectl rollout status deploy web > /dev/null
kubectl rollout history deploy web
kubectl rollout undo deployment web --to-revision 2
kubectl rollout status deploy web > /dev/null
kubectl get deploy web -o jsonpath='{.metadata.annotations.kubernetes\.io/change-cause} {.spec.replicas}{"\n"}'
kubectl rollout undo -f web.yaml -o name
kubectl rollout status deploy web > /dev/null
kubectl rollout pause -f web.yaml
kubectl rollout resume deployments web
kubectl scale --current-replicas=4 --replicas=2 -f web.yaml
kubectl scale --replicas=1 deploy/web deployment/web
kubectl scale deploy web --replicas=1 -o jsonpath='{.spec.replicas}{"\n"}'
kubectl scale deploy web --replicas=2 --dry-run=client -o jsonpath='{.spec.replicas}{"\n"}'
kubectl scale deploy web --replicas=2 --dry-run=server -o jsonpath='{.spec.replicas}{"\n"}'
kubectl scale deploy web replicas=3
kubectl scale web --replicas=3
kubectl set image web nginx=nginx:1.28
kubectl set image deploy/web nginx=nginx:1.28 --all
kubectl set image deployment,rc -l app=web nginx=nginx:1.28 --dry-run=client
kubectl set image deploy/web nginx = nginx:1.28
kubectl set resources deployment web -c=nginx --limits=cpu=200m,memory=512Mi --dry-run=server
kubectl set env deployment/web DATE="a b" --containers=nginx --dry-run=client
kubectl set env deployment/web NOPE-
kubectl set env deploy --all ENV=prod --dry-run=server
kubectl annotate deployment/web kubernetes.io/change-cause="x" --record
kubectl get deploy web -o jsonpath='{.metadata.annotations.kubernetes\.io/change-cause}{"\n"}'
kubectl patch deployment web -p '{"spec":{"minReadySeconds":1}}' --record
kubectl get deploy web -o jsonpath='{.metadata.annotations.kubernetes\.io/change-cause}{"\n"}'
printf 'spec:\n  template:\n    spec:\n      containers:\n      - name: side\n        image: redis\n' > patch.yaml
kubectl patch deployment web --patch-file patch.yaml --dry-run=server -o jsonpath='{.spec.template.spec.containers[*].name}{"\n"}'
kubectl patch deployment web --type merge --patch "$(cat patch.yaml)" --dry-run=server -o jsonpath='{.spec.template.spec.containers[*].name}{"\n"}'
kubectl patch deployment web -p '{"spec":{"strategy":{"$retainKeys":["type"],"type":"Recreate"}}}' --dry-run=server
kubectl patch deploy web --subresource=scale --type=merge -p '{"spec":{"replicas":0}}'
kubectl expose deployment web --type=LoadBalancer --name=lb --port 8080 --target-port 80
kubectl expose -f web.yaml --type NodePort
kubectl patch svc web -p '{"spec":{"type":"ClusterIP"}}'
kubectl set selector service web 'app=web,version=green'
kubectl get svc web -o jsonpath='{.spec.selector} {.spec.ports}{"\n"}'
kubectl get deploy web -o yaml | sed 's/minReadySeconds: 1/minReadySeconds: 2/' | kubectl replace -f -
sleep 1
kubectl get deploy web -o yaml | kubectl apply -f -
sleep 1
kubectl get deploy web -o json | kubectl replace --force -f -
kubectl create configmap conf --from-literal=a=1 -o yaml --dry-run=client | kubectl apply -f -
kubectl create configmap conf --from-literal=b=2 -o yaml --dry-run=client | kubectl apply -f -
kubectl create configmap conf --from-literal=c=3 -o yaml --dry-run=client | kubectl replace -f -
kubectl get cm conf -o jsonpath='{.data}{"\n"}'
kubectl create deploy a --image=nginx:1.27 --replicas=0 --save-config
kubectl get deploy a -o jsonpath='{.metadata.annotations.kubectl\.kubernetes\.io/last-applied-configuration}'
kubectl create deployment b --image nginx:1.27 --dry-run client -o yaml
kubectl create deployment b --image=nginx:1.27 --labels=a=b
kubectl create pod p --image=nginx
kubectl create rs p
kubectl run p --image=nginx:1.27 --restart=Never sleep 5 --dry-run=client -o jsonpath='{.spec.containers[0].args}{"\n"}'
kubectl run p --image=nginx:1.27 --restart=OnFailure --labels=a=b
kubectl run p2 --image=nginx:1.27 --dry-run=client -o json
kubectl label pods p a-
kubectl label pod/p x=y z=w --dry-run=client -o jsonpath='{.metadata.labels}{"\n"}'
kubectl expose pod p --port=80
kubectl autoscale deployment a --cpu-percent=50 --min=1 --max=10
kubectl get hpa a -o jsonpath='{.spec}{"\n"}'
kubectl autoscale deployment a --name=plain --max=3
kubectl get hpa plain -o jsonpath='{.spec}{"\n"}'
kubectl delete hpa --all
echo '{"apiVersion":"autoscaling/v1","kind":"HorizontalPodAutoscaler","metadata":{"name":"old"},"spec":{"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"a"},"maxReplicas":3,"targetCPUUtilizationPercentage":50}}' > hpa.json
kubectl apply -f hpa.json
kubectl apply -f hpa.json
sed 's/50/60/' hpa.json | kubectl apply -f -
kubectl get hpa old -o jsonpath='{.spec.metrics}{"\n"}'
echo '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"w"},"spec":{"replicas":0,"selector":{"matchLabels":{"a":"w"}},"template":{"metadata":{"labels":{"a":"w"}},"spec":{"containers":[{"name":"c","image":"nginx:1.27","env":[{"name":"A","value":"1"},{"name":"A","value":"2"}],"resources":{"limits":{"cpu":"1000m","memory":"100m"}}}]}}}}' > w.json
kubectl apply -f w.json
sed 's/,{"name":"A","value":"2"}//; s/"100m"/"1Gi"/; s/"w"/"v"/g' w.json > v.json
kubectl apply -f v.json
kubectl apply -f v.json
kubectl create deployment dotted.name --image=nginx:1.27 --replicas=0
kubectl create job j --image=busybox:1.36 -- true
kubectl delete job j
kubectl delete svc,cm -l app=web
kubectl delete service/lb configmap/conf
kubectl delete deployment a --cascade=foreground
kubectl delete po p --grace-period=0 --wait=false
kubectl delete deploy w v --force
