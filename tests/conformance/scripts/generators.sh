# The generators: create KIND, run, expose and autoscale.
kubectl create deployment
kubectl create deployment web
kubectl create deployment --image=nginx
kubectl create deployment a b --image=nginx
kubectl create deploy two --image=registry.io:5000/team/app:1 --image=redis@sha256:abc --port=80 -r 2 --dry-run=client -o json
kubectl create deploy two --image=a,b -- sleep 1
kubectl create deploy web --image=nginx:1.27 --replicas=0 --port=80 --dry-run=client
kubectl create deploy web --image=nginx:1.27 --replicas=0 --port=80 --dry-run=server
kubectl create deploy web --image=nginx:1.27 --replicas=0 --port=80 --save-config
kubectl create deploy web --image=nginx:1.27 --record
kubectl create deploy bare --image=nginx:1.27 --replicas=0
kubectl create job once
kubectl create job once --image=busybox --from=cronjob/x
kubectl create job once --from=cronjob/x
kubectl create job once --from=deploy/web
kubectl create job once --from=cronjob/x -- date
kubectl create job once --image=busybox --dry-run=client -o yaml -- echo hi
kubectl create job Once --image=busybox
kubectl create cronjob tick --image=busybox
kubectl create cronjob tick
kubectl create cj tick --image=busybox --schedule='0 3 1 1 *' --dry-run=client -o yaml -- date
kubectl create cj tick --image=busybox --schedule='often'
kubectl create cj tick --image=busybox --schedule='0 3 1 1 *' --restart=Never
kubectl create job once --from=cronjob/tick --dry-run=client -o yaml
kubectl create sa robot --dry-run=client -o yaml
kubectl create sa robot
kubectl create sa robot
printf 'A=1\n# note\n\n  B=two words\n' > vars.env
kubectl create cm conf --from-literal=a=1 --from-literal=b=x=y,z --from-file=vars.env --from-file=other=vars.env --dry-run=client -o yaml
kubectl create cm conf --from-env-file=vars.env --dry-run=client -o yaml
kubectl create cm conf --from-env-file=vars.env --from-literal=a=1
kubectl create cm conf --from-env-file=nope
kubectl create cm conf --from-literal=a
kubectl create cm conf --from-literal=a=1 --from-literal=a=2
kubectl create cm conf --from-literal='a b=1'
kubectl create cm conf --from-file=nope
kubectl create cm conf --from-file=a=b=c
kubectl create cm conf --from-literal=a=1
kubectl create cm conf
kubectl create secret generic pass --from-literal=a=héllo --type=x/y --dry-run=client -o yaml
kubectl create secret generic pass --from-literal=a=1 --from-literal=a=2
kubectl create secret generic pass --from-literal='a b=1'
kubectl create secret generic pass
kubectl create secret generic pass
kubectl create secret docker-registry reg --docker-username=u --docker-password=p --docker-email=e@example.com --dry-run=client -o yaml
kubectl create secret docker-registry reg
kubectl create secret tls cert
kubectl create secret tls cert --cert=nope --key=nope
kubectl create secret tls cert --cert=vars.env --key=vars.env
kubectl create service clusterip one --tcp=80:8080,443:https --tcp=53 --dry-run=client -o yaml
kubectl create service clusterip one
kubectl create service clusterip one --tcp=x
kubectl create svc clusterip one --clusterip=None
kubectl create svc clusterip one --clusterip=None
kubectl create service nodeport one --tcp=80:8080 --node-port=30080 --dry-run=client -o yaml
kubectl create service loadbalancer one --tcp=80
kubectl create service externalname one --external-name=example.com --dry-run=client -o yaml
kubectl create quota q --hard=cpu=1000m,pods=20 --scopes=NotTerminating --dry-run=client -o yaml
kubectl create quota q --hard=pods
kubectl create quota q --hard=pods=x
kubectl create quota q --hard=pods=50
kubectl create quota q --hard=pods=50
kubectl create pdb b --selector=app=web --max-unavailable=50% --dry-run=client -o yaml
kubectl create pdb b --selector='app in (a,b)' --min-available=1 --dry-run=client -o yaml
kubectl create pdb b --min-available=1
kubectl create pdb b --selector=app=web
kubectl create pdb b --selector=app=web --min-available=1 --max-unavailable=1
kubectl create pdb b --selector=app=web --min-available=x
kubectl create pdb b --selector=app=web --min-available=1
kubectl create pdb b --selector=app=web --min-available=1
kubectl create role r --verb=get,list --resource=pods,deployments --dry-run=client -o yaml
kubectl create rolebinding r --role=r --user=u --serviceaccount=a:b --group=g --dry-run=client -o yaml
kubectl create ingress in --class=nginx --rule='a.com/x*=web:80,tls=cert' --rule='a.com/=web:http' --dry-run=client -o yaml
kubectl run
kubectl run p
kubectl run --image=nginx
kubectl run p --image=Nginx
kubectl run p --image=nginx --dry-run=client -o yaml
kubectl run p --image=nginx --port=80 --env=A=1 --env B=2 -l a=b,c=d --annotations=x=y --restart=Never --image-pull-policy=Never --dry-run=client -o yaml -- a b
kubectl run p --image=nginx --command --dry-run=client -o yaml --overrides='{"spec":{"nodeName":"node-1"}}' -- sleep 5
kubectl run p --image=nginx --port=80 --expose --dry-run=client -o yaml
kubectl run p --image=nginx --expose
kubectl run p --image=nginx --replicas=2
kubectl run p --image=nginx --restart=Sometimes
kubectl run p --image=nginx --image-pull-policy=x
kubectl run p --image=nginx --env=A
kubectl run p --image=nginx --labels=a
kubectl run p --image=nginx --rm
kubectl run p --image=nginx -t
kubectl run p --image=nginx -it --dry-run=client
kubectl run P --image=nginx
kubectl run p --image=nginx:1.27 --port=80 --expose
kubectl run p --image=nginx:1.27
kubectl expose
kubectl expose deploy nope
kubectl expose deploy bare
kubectl expose cm conf --port=80
kubectl expose deploy web --dry-run=client -o yaml
kubectl expose deploy web --port=8080 --target-port=http --name=front --type=NodePort -l a=b --protocol=UDP --session-affinity=ClientIP --external-ip=1.2.3.4 --dry-run=client -o yaml
kubectl expose deploy bare --cluster-ip=None --selector=x=y --dry-run=client -o yaml
kubectl expose deploy web --type=nodeport
kubectl expose deploy web
kubectl expose deploy web
kubectl expose svc web --name=again --port=81 --dry-run=client -o yaml
kubectl expose pod p --name=p2 --dry-run=server
kubectl autoscale deploy web
kubectl autoscale deploy web --max=0
kubectl autoscale deploy web --min=5 --max=2
kubectl autoscale deploy web --max=5 --dry-run=client -o yaml
kubectl autoscale deploy web --min=2 --max=5 --cpu-percent=80 --dry-run=client -o yaml
kubectl autoscale deploy web --min=2 --max=5 --cpu=500m --memory=70% --name=h --dry-run=client -o yaml
kubectl autoscale deploy web --max=5 --cpu=50 --memory=200 --dry-run=client -o yaml
kubectl autoscale deploy web --max=5 --cpu=x
kubectl autoscale deploy web --max=5 --cpu=50% --cpu-percent=50
kubectl autoscale pod p --max=5
kubectl autoscale deploy web --max=5 --cpu=50%
kubectl autoscale deploy web --max=5 --cpu=50%
