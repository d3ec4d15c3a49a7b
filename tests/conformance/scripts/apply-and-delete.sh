# apply, create -f, replace and delete -f: files, directories and what is wrong with them.
kubectl apply
kubectl apply web.yaml
kubectl apply -f web.yaml extra
kubectl create
kubectl replace
kubectl apply -f web.yaml --dry-run=client
kubectl apply -f web.yaml --dry-run=server
kubectl apply -f web.yaml --dry-run=maybe
kubectl apply -f web.yaml --dry-run=client -o name
kubectl apply -f web.yaml --dry-run=client -o wide
kubectl apply -f web.yaml --validate=maybe
kubectl apply -f web.yaml -l app=other
kubectl apply -f web.yaml --prune
kubectl apply -f web.yaml --force-conflicts
kubectl replace -f web.yaml
kubectl delete -f web.yaml
kubectl delete -f web.yaml --ignore-not-found
kubectl scale -f web.yaml --replicas=1
kubectl label -f web.yaml a=b
kubectl create deployment idle --image=nginx:1.27 --replicas=0 --dry-run=client -o yaml > idle.yaml
kubectl create -f idle.yaml
kubectl create -f idle.yaml
kubectl apply -f idle.yaml
kubectl apply -f idle.yaml
kubectl apply -f idle.yaml --dry-run=client
kubectl apply view-last-applied deploy/idle
kubectl apply view-last-applied deploy/idle -o json
sed 's/1.27/1.28/' idle.yaml | kubectl apply -f - --dry-run=client
sed 's/1.27/1.28/' idle.yaml | kubectl apply -f - --dry-run=server
sed 's/replicas: 0/replicas: -1/' idle.yaml | kubectl apply -f -
sed 's/replicas: 0/replica: 0/' idle.yaml | kubectl apply -f -
sed 's/replicas: 0/replicas: "0"/' idle.yaml | kubectl apply -f -
sed 's/replicas: 0/replica: 0/' idle.yaml | kubectl replace -f -
sed 's/replicas: 0/replicas: -1/' idle.yaml | kubectl replace -f -
sed 's/app: idle/app: other/' idle.yaml | kubectl apply -f -
sed 's/app: idle/app: other/' idle.yaml | kubectl apply -f - --force
kubectl replace -f idle.yaml --force
kubectl apply view-last-applied deploy/idle
kubectl replace -f idle.yaml
kubectl replace -f idle.yaml --grace-period=0
kubectl replace -f idle.yaml --force --dry-run=client
kubectl apply set-last-applied -f idle.yaml
kubectl apply set-last-applied -f idle.yaml --create-annotation
kubectl delete -f idle.yaml
kubectl replace -f idle.yaml --force
kubectl delete -f idle.yaml
sed 's/strategy: {}/strategi: {}/' idle.yaml | kubectl apply -f - --validate=warn
sed 's/strategy: {}/strategi: {}/' idle.yaml | kubectl apply -f - --validate=false
kubectl delete -f idle.yaml
sed 's/replicas: 0/replicas: "0"/' idle.yaml | kubectl create -f -
sed 's/replicas: 0/replicas: -1/' idle.yaml | kubectl create -f -
sed 's,apps/v1,extensions/v1beta1,' idle.yaml | kubectl apply -f -
sed 's,apps/v1,v1,' idle.yaml | kubectl create -f -
sed 's,apps/v1,v1,' idle.yaml | kubectl delete -f -
sed '/apiVersion/d' idle.yaml | kubectl apply -f -
sed '/^kind/d' idle.yaml | kubectl apply -f -
sed '/^kind/d' idle.yaml | kubectl delete -f -
sed '/^  name: idle/d' idle.yaml | kubectl apply -f -
sed '/^  name: idle/d' idle.yaml | kubectl create -f -
sed '/^  name: idle/d' idle.yaml | kubectl delete -f -
sed 's/^  name: idle/  generateName: idle-/' idle.yaml | kubectl apply -f -
sed 's/^  name: idle/  name: 123/' idle.yaml | kubectl apply -f -
sed 's/^    app: idle/    app: 1/' idle.yaml | kubectl apply -f -
echo 'spec: {}' | kubectl apply -f -
echo hello | kubectl apply -f -
echo '' | kubectl apply -f -
echo '' | kubectl create -f -
echo '' | kubectl replace -f -
echo '' | kubectl delete -f -
printf 'a: b\n  c: d\n' | kubectl apply -f -
mkdir -p app/more
kubectl apply -f app
printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: b\n  labels: {keep: "yes"}\ndata: {k: "<v>"}\n' > app/two.yaml
echo '{"apiVersion":"v1","kind":"Secret","metadata":{"name":"c"},"stringData":{"k":"v"}}' > app/more/one.json
kubectl apply -f app --dry-run=client -o yaml
kubectl create -f app --dry-run=client -o yaml
kubectl apply -f app/
kubectl apply -R -f ./app
kubectl apply -R -f ./app
kubectl create -f app
kubectl apply -f app -f missing.yaml
kubectl apply -f missing.yaml,gone.yaml
kubectl apply -f app -l keep
kubectl apply -f app/more --prune --all 2>/dev/null
kubectl delete -R -f app
sed 's/name: [ab]/&_/' app/two.yaml | kubectl apply -f -
kubectl apply -f idle.yaml
echo '{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p"},"spec":{"containers":[{"name":"c","image":"nginx:1.27"}]}}' > pod.json
kubectl create -f pod.json --save-config
kubectl apply -f pod.json
kubectl diff -f pod.json
kubectl diff
sed 's/replicas: 0/replicas: -1/' idle.yaml | kubectl diff -f -
kubectl delete pod p --dry-run=client
kubectl delete pod nope --dry-run=client
kubectl delete pod p --dry-run=server -o name
kubectl delete pod p -o yaml
kubectl delete pod p --now --grace-period=3
kubectl delete pod p --cascade=maybe
kubectl delete pod p --cascade=false --dry-run=server
kubectl delete pod p --cascade=true --dry-run=server
kubectl delete pod p --force --grace-period=5
kubectl delete pod p --force --grace-period=0
kubectl delete pods --all
kubectl delete pods -l app=none
kubectl delete pod nope --ignore-not-found
kubectl delete deploy idle nope
kubectl run slow --image=busybox:1.36 -- sleep 1000
kubectl wait --for=condition=Ready pod/slow
kubectl delete pod slow --timeout=2s
kubectl apply -f pod.json
kubectl delete pod slow --now
