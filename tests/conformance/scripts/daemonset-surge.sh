# A DaemonSet that surges keeps the old Pod of a node until the new one is ready.
kubectl apply -f - <<'YAML'
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  updateStrategy: { rollingUpdate: { maxSurge: 2, maxUnavailable: 0 } }
  template:
    metadata: { labels: { app: agent } }
    spec: { containers: [{ name: agent, image: "nginx:1.27" }] }
YAML
kubectl rollout status ds/agent
kubectl set image ds/agent agent=nginx:no-such
sleep 8
kubectl get ds,pods
kubectl get ds agent -o jsonpath='{.status}'
kubectl set image ds/agent agent=nginx:1.28
kubectl rollout status ds/agent
sleep 8
kubectl get pods -o custom-columns='NODE:.spec.nodeName,IMAGE:.spec.containers[0].image,GENERATION:.metadata.labels.pod-template-generation' --sort-by=.spec.nodeName
kubectl rollout history ds/agent
kubectl rollout undo ds/agent --to-revision=1
kubectl rollout status ds/agent
kubectl rollout history ds/agent
kubectl rollout pause ds/agent
kubectl patch ds agent -p '{"spec":{"updateStrategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
kubectl patch ds agent -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"tape"}}}}}'
sleep 6
kubectl get ds,pods
kubectl get ds agent -o jsonpath='{.status}'
