# A Pod waits for the ConfigMap, Secret or key that it names, and starts when it arrives.
kubectl apply -f - <<'YAML'
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Pod
    metadata: { name: whole }
    spec: { containers: [{ name: app, image: "nginx:1.27", envFrom: [{ configMapRef: { name: settings } }] }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: key }
    spec: { containers: [{ name: app, image: "nginx:1.27", env: [{ name: PASS, valueFrom: { secretKeyRef: { name: login, key: password } } }] }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: optional }
    spec: { containers: [{ name: app, image: "nginx:1.27", envFrom: [{ secretRef: { name: nope, optional: true } }] }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: mounted }
    spec:
      volumes: [{ name: conf, configMap: { name: settings } }]
      containers: [{ name: app, image: "nginx:1.27", volumeMounts: [{ name: conf, mountPath: /conf }] }]
  - apiVersion: v1
    kind: Pod
    metadata: { name: claim }
    spec:
      volumes: [{ name: data, persistentVolumeClaim: { claimName: nope } }]
      containers: [{ name: app, image: "nginx:1.27" }]
  - apiVersion: v1
    kind: Pod
    metadata: { name: account }
    spec: { serviceAccountName: nope, containers: [{ name: app, image: "nginx:1.27" }] }
  - apiVersion: v1
    kind: Pod
    metadata: { name: printer }
    spec:
      restartPolicy: Never
      volumes: [{ name: conf, configMap: { name: settings } }]
      containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, 'echo "$mode in $POD, $(GREETING) ${GREETING}"; cat /conf/mode']
          envFrom: [{ configMapRef: { name: settings } }]
          volumeMounts: [{ name: conf, mountPath: /conf }]
          env: [{ name: GREETING, value: hello }, { name: POD, valueFrom: { fieldRef: { fieldPath: metadata.name } } }]
YAML
sleep 8
kubectl get pods
kubectl get pod claim -o jsonpath='{.status.conditions[0].message}'
kubectl get pods whole key -o jsonpath='{range .items[*]}{.status.containerStatuses[0].state}{"\n"}{end}'
kubectl get events --field-selector type=Warning,source=kubelet -o jsonpath='{range .items[*]}{.involvedObject.name} {.reason}: {.message}{"\n"}{end}' | sort -u
kubectl create configmap settings --from-literal=mode=fast
kubectl create secret generic login --from-literal=user=me
kubectl wait --for=condition=Ready pod/whole pod/mounted --timeout=60s
sleep 14
kubectl get pod key -o jsonpath='{.status.containerStatuses[0].state}'
kubectl patch secret login -p '{"stringData":{"password":"example"}}'
kubectl wait --for=condition=Ready pod/key --timeout=60s
kubectl logs printer
kubectl delete configmap settings
kubectl get pods
