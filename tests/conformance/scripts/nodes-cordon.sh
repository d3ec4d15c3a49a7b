# A cordon keeps new Pods off a node, except a DaemonSet's, which follow the nodes' labels.
kubectl cordon node-1 node-2
kubectl cordon node-1
kubectl create deployment web --image=nginx:1.27 --replicas=2
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec: { nodeSelector: { watched: "yes" }, containers: [{ name: agent, image: "nginx:1.27" }] }
YAML
kubectl label nodes node-1 node-3 watched=yes
kubectl wait --for=jsonpath='{.status.numberReady}'=2 ds/agent
kubectl get nodes -L watched
kubectl get pods -o custom-columns=APP:.metadata.labels.app,NODE:.spec.nodeName --no-headers | sort
kubectl uncordon node-1 node-2
kubectl taint node node-1 team=shop:NoSchedule
sleep 2
kubectl get ds agent -o jsonpath='{.status}'
kubectl taint node node-1 team-
kubectl label nodes node-1 node-3 watched-
sleep 4
kubectl get ds
