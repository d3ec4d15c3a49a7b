# A Pod that is attached to prints what its command prints, and mistakes in a manifest's kind.
kubectl run once --image=busybox:1.36 --restart=Never --rm -i --env=MODE=fast -- env 2>/dev/null | sort -u | grep ^MODE
kubectl run host --image=busybox:1.36 --restart=Never --rm -i -- hostname 2>/dev/null | sort -u
kubectl run loop --image=busybox:1.36 --restart=Never --rm -i -- sh -c 'for i in 1 2; do echo $i; done; exit 3' 2>/dev/null | sort -u
echo '{"apiVersion":"apps/v1","kind":"deployment","metadata":{"name":"web"}}' | kubectl apply -f -
echo '{"apiVersion":"v1","kind":"pod","metadata":{"name":"web"}}' | kubectl create -f -
