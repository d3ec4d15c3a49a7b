# What the server says about itself. The descriptions that explain prints are our own, and so left out.
kubectl version
kubectl version --client -o yaml
kubectl cluster-info
kubectl api-versions
kubectl api-resources -o wide
kubectl api-resources --api-group=apps --sort-by=kind --no-headers
kubectl api-resources --namespaced=false --verbs=list -o name
kubectl explain deploy | grep -v '^    '
kubectl explain deployments.apps.spec.strategy --recursive | grep -E '<|enum|^[A-Z]'
kubectl explain deploy.spec.strategy.type | head -9
kubectl explain pod.spec.containers.readinessProbe --recursive | grep -E '<|enum|^[A-Z]'
kubectl explain cronjob.spec | grep -E '^  [a-z]'
kubectl explain deploy.spec.nope
kubectl explain gadget
