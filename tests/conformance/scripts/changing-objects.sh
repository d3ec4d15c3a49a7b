# Changing live objects: scale, patch, label, annotate, set and rollout.
kubectl create deployment web --image=nginx:1.27 --replicas=0
kubectl create deployment api --image=nginx:1.27 --image=redis:7 --replicas=0
kubectl create cm conf --from-literal=log-level=debug --from-literal=B=2
kubectl create secret generic pass --from-literal=token=x
kubectl create service clusterip web --tcp=80
kubectl run p --image=nginx:1.27
kubectl create job j --image=busybox:1.36 -- true
echo '{"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"name":"ds"},"spec":{"selector":{"matchLabels":{"a":"ds"}},"template":{"metadata":{"labels":{"a":"ds"}},"spec":{"nodeSelector":{"no":"where"},"containers":[{"name":"c","image":"nginx:1.27"}]}}}}' | kubectl create -f -
kubectl scale --replicas=1
kubectl scale deploy --replicas=1
kubectl scale deploy nope --replicas=1
kubectl scale deploy web nope --replicas=0
kubectl scale deploy web --replicas=-1
kubectl scale deploy web --replicas=1 --current-replicas=3
kubectl scale deploy web --replicas=1 --dry-run=client
kubectl scale deploy web --replicas=1 --dry-run=server
kubectl scale deploy --all --replicas=0
kubectl scale deploy -l a=b --replicas=0
kubectl scale ds ds --replicas=1
kubectl scale pod p --replicas=1
kubectl scale job j --replicas=1
kubectl patch deploy web
kubectl patch deploy web -p '{}'
kubectl patch deploy web -p '{"spec":{"replicas":0}}'
kubectl patch deploy web -p '{"spec":'
kubectl patch deploy web -p 'hello'
kubectl patch deploy web -p '[{"op":"remove","path":"/spec/x"}]'
kubectl patch deploy web --type=json -p '[{"op":"remove","path":"/spec/x"}]'
kubectl patch deploy web --type=json -p '{"spec":{}}'
kubectl patch deploy web --type=merge -p '[]'
kubectl patch deploy web --type=xml -p '{}'
kubectl patch deploy web -p '{"spec":{"replica":2}}'
kubectl patch deploy web -p '{"spec":{"replicas":"2"}}'
kubectl patch deploy web -p '{"metadata":{"name":"x"}}'
kubectl patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"image":"x"}]}}}}'
kubectl patch deploy web -p 'spec: {minReadySeconds: 1}' --dry-run=client
kubectl patch deploy web -p 'spec: {minReadySeconds: 1}' --dry-run=server
kubectl patch deploy web --type merge -p 'spec: {minReadySeconds: 1}' -o name
kubectl patch deploy web --subresource=scale --type=merge -p '{"spec":{"replicas":0}}'
kubectl patch deploy web --patch-file nope
kubectl patch deploy web --patch-file nope -p '{}'
kubectl patch deploy nope -p '{}'
kubectl patch deploy -p '{}'
kubectl label
kubectl label deploy web
kubectl label deploy web a=b
kubectl label deploy web a=b
kubectl label deploy web a=c
kubectl label deploy web a=c app=x
kubectl label deploy web a=c --overwrite
kubectl label deploy web a=d z- --overwrite --dry-run=client
kubectl label deploy web a-
kubectl label deploy web a-
kubectl label deploy web a=b a-
kubectl label deploy web 'a=b c'
kubectl label deploy web 'a b=c'
kubectl label deploy web a=b=c
kubectl label deploy web =b
kubectl label deploy a=b web
kubectl label deploy a=b
kubectl label deploy --all tier=x
kubectl label deploy -l no=ne tier=x
kubectl label deploy nope a=b
kubectl annotate deploy web
kubectl annotate deploy web note='a b=c'
kubectl annotate deploy web note='a b=c'
kubectl annotate deploy web note=d
kubectl annotate deploy web note=d --overwrite --dry-run=server
kubectl annotate deploy web note-
kubectl annotate deploy web note-
kubectl annotate deploy web a=b a-
kubectl annotate deploy web 'a b=c'
kubectl annotate deploy web =c
kubectl annotate deploy web kubernetes.io/change-cause=one
kubectl annotate deploy web kubernetes.io/change-cause=two
kubectl annotate cm conf a=b --list
kubectl set image
kubectl set image deploy/web
kubectl set image deploy/web nginx:1.28
kubectl set image deploy web nginx:1.28
kubectl set image deploy/web nginx=
kubectl set image deploy/web nginx-
kubectl set image deploy/web nginx=nginx:1.27
kubectl set image deploy/web nginx=nginx:1.27 -o name
kubectl set image deploy/web nginx=nginx:1.28 --dry-run=client
kubectl set image deploy/web nginx=nginx:1.28 other=x
kubectl set image deploy/api '*=nginx:1.29' --dry-run=server
kubectl set image deploy --all redis=redis:8
kubectl set image deploy/nope a=b
kubectl set image svc/web a=b
kubectl set image job/j j=busybox:1.37 2>&1 | cut -c1-90
kubectl set image pod/p p=nginx:1.28
kubectl set image deploy/web nginx=x --local
kubectl set env deploy/web
kubectl set env deploy/web A=1 B=2
kubectl set env deploy/web A=1
kubectl set env deploy/web A=3 --overwrite=false
kubectl set env deploy/web A=3 -e C=4 B-
kubectl set env deploy/web 1=2 'a b=1' --dry-run=server
kubectl set env deploy/web =1
kubectl set env deploy/web A=1 -c nope
kubectl set env deploy/web --from=configmap/conf
kubectl set env deploy/web --from=secret/pass --prefix=DB_
kubectl set env deploy/web --from=cm/nope
kubectl set env deploy/web --from=svc/web
kubectl set env deploy/api --from=cm/conf --keys=B -c 'red*'
kubectl set env deploy --all --list
kubectl set env deploy/web --list --resolve
kubectl set env deploy/web --list -o yaml
kubectl set env svc/web A=1
kubectl set env pod/p A=1 2>&1 | head -1 | cut -c1-150
echo D=5 | kubectl set env deploy/web -e -
kubectl set resources deploy/web
kubectl set resources deploy/web --limits=cpu
kubectl set resources deploy/web --limits=cpu=x
kubectl set resources deploy/web --limits=cpu=0.5,memory=1Gi --requests=cpu=10m
kubectl set resources deploy/web --limits=cpu=0.5
kubectl set resources deploy/web --limits=cpu=0,memory=0 --requests=cpu=0
kubectl get deploy web -o jsonpath='{.spec.template.spec.containers[0].resources}{"\n"}'
kubectl set resources deploy/web --limits=cpu=1 -c nope
kubectl set sa deploy/web robot
kubectl set sa deploy/web robot
kubectl set sa deploy/web
kubectl set sa
kubectl set selector svc web app=api,v=2
kubectl set selector svc web app=api,v=2
kubectl set selector svc web 'app in (a,b)'
kubectl set selector svc web
kubectl set selector deploy web app=x
kubectl set selector
kubectl rollout undo
kubectl rollout undo deploy
kubectl rollout undo web
kubectl create deployment new --image=nginx:1.27 --replicas=0
kubectl rollout undo deploy/new
kubectl rollout undo deploy/new --to-revision=1
kubectl rollout undo deploy/new --to-revision=7
kubectl rollout undo deploy/new --to-revision=-1
kubectl set image deploy/new nginx=nginx:1.28
kubectl rollout undo deploy/new --dry-run=client
kubectl rollout undo deploy/new --dry-run=server
kubectl rollout undo pod/p
kubectl rollout undo ds/ds
kubectl rollout undo ds/ds --to-revision=1
kubectl rollout undo ds/ds --to-revision=7
kubectl set image ds/ds c=nginx:1.28
kubectl rollout undo ds/ds --dry-run=client
kubectl rollout undo ds/ds
kubectl rollout resume deploy/new
kubectl rollout pause deploy/new
kubectl rollout pause deploy/new
kubectl rollout restart deploy/new
kubectl rollout undo deploy/new
kubectl rollout resume deploy/new
kubectl rollout pause ds/ds
kubectl rollout resume ds/ds
kubectl rollout restart pod/p
kubectl rollout restart
kubectl rollout restart deploy
kubectl rollout restart deploy -l no=ne
kubectl rollout restart deploy/nope
kubectl rollout restart ds/ds
kubectl rollout restart deploy --all
