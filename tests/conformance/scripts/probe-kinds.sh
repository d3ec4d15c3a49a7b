# Each kind of probe, passing and failing, with the words of its event.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Pod
    metadata: { name: tcp-open }
    spec: { containers: [{ name: app, image: "nginx:1.27", readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 2 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: tcp-shut }
    spec: { containers: [{ name: app, image: "nginx:1.27", ports: [{ containerPort: 80 }], readinessProbe: { tcpSocket: { port: 81 }, periodSeconds: 2 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: http-named }
    spec: { containers: [{ name: app, image: "nginx:1.27", ports: [{ name: web, containerPort: 80 }], readinessProbe: { httpGet: { port: web, path: /healthz }, periodSeconds: 2 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: http-unnamed }
    spec: { containers: [{ name: app, image: "nginx:1.27", readinessProbe: { httpGet: { port: web }, periodSeconds: 2 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: http-shut }
    spec: { containers: [{ name: app, image: "nginx:1.27", readinessProbe: { httpGet: { port: 9999 }, periodSeconds: 2 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: exec-false }
    spec: { containers: [{ name: app, image: "nginx:1.27", readinessProbe: { exec: { command: ["false"] }, periodSeconds: 3 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: file-absent }
    spec: { containers: [{ name: app, image: "busybox:1.36", command: [sleep, "3600"], readinessProbe: { exec: { command: [cat, /tmp/ready] }, periodSeconds: 3 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: file-made }
    spec: { containers: [{ name: app, image: "busybox:1.36", command: [sh, -c, "touch /tmp/ready; sleep 3600"], readinessProbe: { exec: { command: [cat, /tmp/ready] }, periodSeconds: 3 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: file-removed }
    spec: { containers: [{ name: app, image: "busybox:1.36", args: [/bin/sh, -c, "touch /tmp/ready; sleep 4; rm -f /tmp/ready; sleep 600"], readinessProbe: { exec: { command: [cat, /tmp/ready] }, periodSeconds: 2 } }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: no-server }
    spec: { containers: [{ name: app, image: "busybox:1.36", command: [sleep, "3600"], readinessProbe: { httpGet: { port: 80 }, periodSeconds: 2 } }] }
YAML
sleep 25
kubectl get pods
for pod in tcp-shut http-unnamed http-shut exec-false file-absent file-removed no-server; do kubectl get events --field-selector type=Warning,involvedObject.name=$pod -o jsonpath='{.items[-1].reason}: {.items[-1].message}{"\n"}'; done
