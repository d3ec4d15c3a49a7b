# See cases.ts for the format.
- group: container
  base: &deployment
    apiVersion: apps/v1
    kind: Deployment
    metadata: { name: web }
    spec:
      selector: { matchLabels: { app: web } }
      template:
        metadata: { labels: { app: web } }
        spec: { containers: [{ name: web, image: "nginx:1.27" }] }
  at: [spec, template, spec, containers, 0]
  cases:
    bare: {}
    untagged image: { image: "localhost:5000/nginx" }
    latest image: { image: "nginx:latest" }
    image by digest: { image: "nginx@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef" }
    image in capitals: { image: NGINX }
    image with a space after it: { image: "nginx " }
    zero values:
      {
        stdin: false,
        workingDir: "",
        args: [],
        env: [{ name: A, value: "" }],
        resources: { limits: {} },
        securityContext: { privileged: false, runAsUser: 0 },
      }
    no name: { name: null }
    name in capitals: { name: Web }
    name with a dot: { name: a.b }
    no image: { image: null }
    bad policies: { imagePullPolicy: always, terminationMessagePolicy: x }
    restart policy: { restartPolicy: Always }
    ports: { ports: [{ containerPort: 80, name: http, hostPort: 0 }] }
    bad ports: { ports: [{ name: a }, { containerPort: 70000, hostPort: -1, protocol: tcp, name: a }] }
    bad port names:
      {
        ports:
          [
            { containerPort: 1, name: HTTP_1 },
            { containerPort: 2, name: a-very-long-port-name },
            { containerPort: 3, name: "80" },
            { containerPort: 4, name: -a--b },
          ],
      }
    host port twice: { ports: [{ containerPort: 1, hostPort: 80 }, { containerPort: 2, hostPort: 80 }] }
    env:
      {
        env:
          [
            { name: 1 odd.name, valueFrom: { fieldRef: { fieldPath: "metadata.labels['a']" } } },
            { name: B, valueFrom: { resourceFieldRef: { resource: limits.cpu } } },
          ],
      }
    bad env names: { env: [{ value: a }, { name: a=b }] }
    env with value and source: { env: [{ name: A, value: a, valueFrom: { fieldRef: { fieldPath: metadata.name } } }] }
    env with no source: { env: [{ name: A, valueFrom: {} }] }
    env with two sources:
      { env: [{ name: A, valueFrom: { secretKeyRef: { name: a, key: a }, configMapKeyRef: { name: a, key: a } } }] }
    bad field references:
      {
        env:
          [
            { name: A, valueFrom: { fieldRef: { fieldPath: spec.nope } } },
            { name: B, valueFrom: { fieldRef: { fieldPath: metadata.labels } } },
            { name: C, valueFrom: { fieldRef: {} } },
          ],
      }
    bad resource references:
      {
        env:
          [
            { name: A, valueFrom: { resourceFieldRef: { resource: cpu } } },
            { name: B, valueFrom: { resourceFieldRef: {} } },
          ],
      }
    bad key references:
      {
        env:
          [
            { name: A, valueFrom: { configMapKeyRef: {} } },
            { name: B, valueFrom: { secretKeyRef: { name: A_, key: a b } } },
          ],
      }
    bad envFrom: { envFrom: [{}, { configMapRef: {}, secretRef: { name: A_ } }] }
    probes:
      {
        readinessProbe: { httpGet: { port: http }, periodSeconds: 0, initialDelaySeconds: 0 },
        livenessProbe: { grpc: { port: 1 } },
        startupProbe: { tcpSocket: { port: 80 } },
      }
    probe without handler: { readinessProbe: { periodSeconds: 1 } }
    probe with two handlers:
      { readinessProbe: { httpGet: { port: 80 }, tcpSocket: { port: 80 }, exec: { command: [a] } } }
    bad probe handlers:
      {
        livenessProbe: { exec: {} },
        readinessProbe: { httpGet: { port: "80", scheme: http, httpHeaders: [{ name: a b, value: c }] } },
        startupProbe: { tcpSocket: {} },
      }
    bad grpc port: { livenessProbe: { grpc: { port: 0 } } }
    negative probe times:
      {
        readinessProbe:
          {
            tcpSocket: { port: 80 },
            initialDelaySeconds: -1,
            timeoutSeconds: -1,
            periodSeconds: -1,
            successThreshold: -1,
            failureThreshold: -1,
            terminationGracePeriodSeconds: 0,
          },
      }
    probe success thresholds:
      {
        livenessProbe: { tcpSocket: { port: 80 }, successThreshold: 2 },
        startupProbe: { tcpSocket: { port: 80 }, successThreshold: 2 },
      }
    hooks: { lifecycle: { preStop: { sleep: { seconds: 0 } }, postStart: { httpGet: { port: 80 } } } }
    hook without handler: { lifecycle: { preStop: {}, postStart: { exec: {} } } }
    sleep past the grace period: { lifecycle: { preStop: { sleep: { seconds: 31 } } } }
    quantities:
      {
        resources:
          {
            limits: { cpu: 1.5, memory: 1024Mi, ephemeral-storage: 1.5Gi },
            requests: { cpu: 0.0001, memory: "129e6", ephemeral-storage: 1000k },
          },
      }
    fractional binary quantities:
      { resources: { limits: { memory: 0.1Gi, cpu: 2000m }, requests: { memory: 0.5Ki, cpu: ".5" } } }
    request over limit: { resources: { limits: { memory: 1Gi }, requests: { memory: 2Gi } } }
    negative resources: { resources: { limits: { cpu: -1 }, requests: { memory: -1 } } }
    unknown resource: { resources: { limits: { gpu: 1 } } }
    extended resource without limit: { resources: { requests: { example.com/gpu: 1 } } }
    extended resource under limit: { resources: { requests: { example.com/gpu: 1 }, limits: { example.com/gpu: 2 } } }
    fractional extended resource: { resources: { limits: { example.com/gpu: 0.5 } } }
    mount of no volume: { volumeMounts: [{ name: data, mountPath: /a }] }
    bad mounts:
      { volumeMounts: [{}, { name: a, mountPath: /a, subPath: /b }, { name: a, mountPath: /a, subPath: ../b }] }
    bad user: { securityContext: { runAsUser: -1, runAsGroup: -1 } }
    everything wrong at once:
      {
        name: A,
        image: null,
        imagePullPolicy: x,
        ports: [{}],
        env: [{}],
        volumeMounts: [{ name: a, mountPath: /a }],
        resources: { limits: { cpu: -1 } },
        livenessProbe: {},
        readinessProbe: {},
        lifecycle: { preStop: {} },
      }
    unknown fields: { imagee: a, ports: [{ port: 80 }], Name: b }
    number for a string: { env: [{ name: A, value: 1 }] }
    boolean for a string: { args: [true] }
    string for a number: { ports: [{ containerPort: "80" }] }
    fraction for a number: { readinessProbe: { periodSeconds: 0.5 } }
    boolean for a port: { readinessProbe: { httpGet: { port: true } } }
    string for a list: { command: sleep 1 }
    map for a list: { env: { A: b } }
    list for a map: { resources: { limits: [a] } }
    number for a struct: { ports: [80] }
    wrong type beside an unknown field: { aa: 1, tty: "yes" }
    quantity with a wrong unit: { resources: { limits: { memory: 100mb } } }
    quantity with a wrong suffix: { resources: { limits: { memory: 100mi } } }

- group: pod spec
  base: *deployment
  at: [spec, template, spec]
  cases:
    bare: {}
    service account: { serviceAccountName: a }
    old service account field: { serviceAccount: a }
    host network: { hostNetwork: true, containers: [{ name: a, image: a, ports: [{ containerPort: 80 }] }] }
    host network with another port:
      { hostNetwork: true, containers: [{ name: a, image: a, ports: [{ containerPort: 80, hostPort: 81 }] }] }
    no containers: { containers: [] }
    one name twice:
      { containers: [{ name: a, image: a }, { name: a, image: a }], initContainers: [{ name: a, image: a }] }
    init container with probes:
      {
        initContainers: [{ name: a, image: a, lifecycle: {}, livenessProbe: {}, readinessProbe: {}, startupProbe: {} }],
      }
    sidecar:
      { initContainers: [{ name: a, image: a, restartPolicy: Always, readinessProbe: { tcpSocket: { port: 1 } } }] }
    init container that never restarts: { initContainers: [{ name: a, image: a, restartPolicy: Never }] }
    ephemeral container: { ephemeralContainers: [{ name: a, image: a }] }
    unknown restart policy: { restartPolicy: always }
    deadline: { activeDeadlineSeconds: 0 }
    negative grace period: { terminationGracePeriodSeconds: -1 }
    bad dns policy: { dnsPolicy: x }
    no dns: { dnsPolicy: None }
    bad names:
      {
        serviceAccountName: A_,
        nodeName: A_,
        hostname: A_,
        subdomain: A_,
        priorityClassName: A_,
        nodeSelector: { a: b c },
      }
    bad users: { securityContext: { runAsUser: -1, fsGroup: -1, runAsGroup: -1 } }
    bad gates: { readinessGates: [{ conditionType: a b }], schedulingGates: [{ name: a }, { name: a }] }
    volumes:
      volumes:
        - { name: a }
        - { name: b, configMap: { name: a } }
        - { name: c, secret: { secretName: a } }
        - { name: d, hostPath: { path: /a } }
        - { name: e, downwardAPI: { items: [{ path: a, fieldRef: { fieldPath: metadata.labels } }] } }
        - {
            name: f,
            projected:
              {
                sources:
                  [
                    { serviceAccountToken: { path: a } },
                    { downwardAPI: { items: [{ path: b, fieldRef: { fieldPath: metadata.name } }] } },
                  ],
              },
          }
        - { name: g, persistentVolumeClaim: { claimName: a, readOnly: false } }
        - {
            name: h,
            ephemeral:
              {
                volumeClaimTemplate:
                  { spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } } },
              },
          }
    bad volume names: { volumes: [{}, { name: A_ }, { name: a }, { name: a }] }
    volume with two sources: { volumes: [{ name: a, emptyDir: {}, configMap: { name: a } }] }
    empty volume sources:
      {
        volumes:
          [
            { name: a, configMap: {} },
            { name: b, secret: {} },
            { name: c, hostPath: {} },
            { name: d, persistentVolumeClaim: {} },
            { name: e, nfs: {} },
          ],
      }
    bad volume items:
      {
        volumes:
          [
            { name: a, configMap: { name: a, defaultMode: 755, items: [{}, { key: a, path: /a, mode: 644 }] } },
            { name: b, hostPath: { path: /a/../b, type: x } },
          ],
      }
    mount of a broken volume:
      {
        volumes: [{ name: a, secret: {} }],
        containers: [{ name: a, image: a, volumeMounts: [{ name: a, mountPath: /a }] }],
      }
    wrong type in a volume: { volumes: [{ name: a, configMap: { name: 1 } }] }
    bad tolerations:
      {
        tolerations:
          [
            { value: a },
            { key: a, operator: Exists, value: a },
            { key: a b, operator: In, effect: x },
            { key: a, effect: NoSchedule, tolerationSeconds: 1 },
            { key: a, value: a b },
          ],
      }
    node affinity without terms: { affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: {} } } }
    bad node affinity:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              [
                {
                  matchExpressions:
                    [
                      { key: a, operator: In },
                      { key: a, operator: Exists, values: [a] },
                      { key: a, operator: Gt },
                      { key: a b, operator: Equals },
                    ],
                },
              ]
          preferredDuringSchedulingIgnoredDuringExecution:
            [{ preference: { matchExpressions: [{ key: a, operator: In }] } }]
    bad pod affinity:
      affinity:
        podAffinity:
          {
            requiredDuringSchedulingIgnoredDuringExecution:
              [{ labelSelector: { matchExpressions: [{ key: a, operator: In }] } }],
          }
        podAntiAffinity:
          { preferredDuringSchedulingIgnoredDuringExecution: [{ weight: 101, podAffinityTerm: { topologyKey: a b } }] }
    empty spread constraint: { topologySpreadConstraints: [{}] }
    bad spread constraints:
      {
        topologySpreadConstraints:
          [
            { maxSkew: 1, topologyKey: a, whenUnsatisfiable: ScheduleAnyway, minDomains: 0 },
            {
              maxSkew: 1,
              topologyKey: a,
              whenUnsatisfiable: ScheduleAnyway,
              labelSelector: { matchLabels: { a: a b } },
            },
          ],
      }

- group: pod
  base: &pod
    apiVersion: v1
    kind: Pod
    metadata: { name: web }
    spec:
      {
        automountServiceAccountToken: false,
        nodeSelector: { pool: none },
        tolerations: [{ key: a }],
        containers: [{ name: web, image: "nginx:1.27" }],
      }
  at: [spec]
  cases:
    requests from limits:
      {
        hostNetwork: true,
        containers:
          [
            {
              name: a,
              image: a,
              ports: [{ containerPort: 80 }],
              resources: { limits: { cpu: 1, memory: 1Gi }, requests: { cpu: 100m } },
            },
          ],
      }
    negative grace period: { terminationGracePeriodSeconds: -1 }
    image with a space after it: { containers: [{ name: a, image: "nginx " }] }
    no containers: { containers: null }

- group: pod update
  base: *pod
  update: true
  at: [spec]
  cases:
    image: { containers: [{ name: web, image: "nginx:1.28" }] }
    deadline: { activeDeadlineSeconds: 10 }
    another container: { containers: [{ name: web, image: a }, { name: b, image: b }] }
    env: { containers: [{ name: web, image: "nginx:1.27", env: [{ name: A, value: b }] }] }
    restart policy: { restartPolicy: Never }
    toleration changed: { tolerations: [{ operator: Exists }] }
