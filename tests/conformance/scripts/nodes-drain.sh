# What stops a drain: a DaemonSet, a bare Pod, local storage and a budget.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent, site: shop } }
    spec: { nodeSelector: { kubernetes.io/hostname: node-3 }, containers: [{ name: agent, image: "nginx:1.27" }] }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db, site: shop } }
    spec: { nodeSelector: { kubernetes.io/hostname: node-3 }, containers: [{ name: db, image: "nginx:1.27" }] }
YAML
kubectl run bare --image=nginx:1.27 -l site=shop --overrides='{"spec":{"nodeName":"node-3"}}'
kubectl create pdb db --selector=app=db --min-available=1
kubectl wait --for=condition=Ready pods --all
kubectl drain node-3 --pod-selector=site=shop 2>&1 | tr ',' '\n' | sed 's/.*cannot delete/cannot delete/; s/].*//' | sort -u
kubectl get node node-3
kubectl get node node-3 -o jsonpath='{.spec.taints}'
kubectl drain node-3 --pod-selector=site=shop --ignore-daemonsets --force --timeout=4s 2>&1 | sort -u
kubectl delete pdb db
kubectl drain node-3 --pod-selector=site=shop --ignore-daemonsets
sleep 2
kubectl get ds,pods
kubectl get pod db-0 -o jsonpath='{.status.conditions[0].message}'
kubectl uncordon node-3
kubectl rollout status sts/db
