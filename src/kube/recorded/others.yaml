# See cases.ts for the format.
- group: service
  base:
    &service {
      apiVersion: v1,
      kind: Service,
      metadata: { name: web },
      spec: { selector: { app: web }, ports: [{ port: 80 }] },
    }
  at: [spec]
  cases:
    bare: {}
    node port: { type: NodePort, sessionAffinity: ClientIP }
    load balancer: { type: LoadBalancer }
    headless: { clusterIP: None, ports: null }
    headless without selector: { clusterIP: None, selector: null }
    external name: { type: ExternalName, externalName: example.com, ports: null }
    external name missing: { type: ExternalName }
    no ports: { ports: null }
    unnamed ports: { ports: [{ port: 80 }, { port: 80 }] }
    bad ports:
      {
        ports:
          [
            { name: A_, targetPort: "80", protocol: http },
            { name: a, port: 1, targetPort: 70000 },
            { name: a, port: 2 },
          ],
      }
    unknown choices: { type: Nodeport, sessionAffinity: x, internalTrafficPolicy: x, selector: { a: b c } }
    node port on a cluster IP: { ports: [{ port: 80, nodePort: 30080 }] }
    node port twice:
      { type: NodePort, ports: [{ name: a, port: 80, nodePort: 30080 }, { name: b, port: 81, nodePort: 30080 }] }
    headless node port: { type: NodePort, clusterIP: None }
    headless load balancer: { type: LoadBalancer, clusterIP: None }
    traffic policy on a cluster IP: { externalTrafficPolicy: Local }
    bad cluster IP: { clusterIP: none }
    selector with matchLabels: { selector: { matchLabels: { app: web } } }
- group: service name
  base: *service
  cases:
    starting with a digit: { metadata: { name: 1web } }
- group: service update
  base: *service
  update: true
  at: [spec]
  cases:
    to headless: { clusterIP: None }
- group: load balancer update
  base: { <<: *service, spec: { type: LoadBalancer, ports: [{ port: 80 }] } }
  update: true
  at: [spec]
  cases:
    to cluster IP: { type: ClusterIP }
    to node port: { type: NodePort }
    to external name: { type: ExternalName, externalName: example.com }

- group: config map
  base: { apiVersion: v1, kind: ConfigMap, metadata: { name: web } }
  cases:
    null value: { data: { a: "" }, binaryData: { b: aGk= } }
    bad keys: { data: { a b: c }, binaryData: { ..a: aGk= } }
    key twice: { data: { a: b }, binaryData: { a: aGk= } }
- group: config map update
  base: { apiVersion: v1, kind: ConfigMap, metadata: { name: web }, immutable: true, data: { a: b } }
  update: true
  cases:
    immutable data: { immutable: false, data: { a: c }, binaryData: { b: aGk= } }
- group: secret
  base: &secret { apiVersion: v1, kind: Secret, metadata: { name: web } }
  cases:
    string data: { data: { a: aGk=, b: aGk= }, stringData: { b: пароль } }
    bad key: { stringData: { a/b: c } }
    not base64: { data: { a: my-password } }
    base64 cut short: { data: { a: admin } }
    base64 without padding: { data: { a: aGk } }
    number for data: { data: { a: 1234 } }
    tls without keys: { type: kubernetes.io/tls }
    registry without config: { type: kubernetes.io/dockerconfigjson }
    basic auth without keys: { type: kubernetes.io/basic-auth }
- group: secret update
  base: { <<: *secret, immutable: true }
  update: true
  cases:
    type and data: { type: other, stringData: { a: b } }

- group: namespace
  base: { apiVersion: v1, kind: Namespace, metadata: { name: recorded-shop } }
  cases:
    bare: {}
    name with a dot: { metadata: { name: a.b } }
- group: node
  base: { apiVersion: v1, kind: Node, metadata: { name: recorded-node } }
  at: [spec]
  cases:
    bad taints:
      {
        taints:
          [
            { key: a b, value: a b },
            { key: a, effect: x },
            { key: b, effect: NoSchedule },
            { key: b, effect: NoSchedule },
          ],
      }
- group: role
  base: { apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: { name: "system:Reader" } }
  cases:
    name with a colon: {}

- group: autoscaler
  base:
    {
      apiVersion: autoscaling/v2,
      kind: HorizontalPodAutoscaler,
      metadata: { name: web },
      spec: &autoscaler { maxReplicas: 5, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web } },
    }
  at: [spec]
  cases:
    bare: {}
    behavior: { behavior: { scaleDown: { stabilizationWindowSeconds: 10 } } }
    minimum over maximum: { minReplicas: 6 }
    zeros: { minReplicas: 0, maxReplicas: 0 }
    no target: { scaleTargetRef: null }
    target without version: { scaleTargetRef: { apiVersion: null } }
    bad metrics: { metrics: [{}, { type: Resource }, { type: x }] }
    bad targets:
      {
        metrics:
          [
            { type: Resource, resource: { target: {} } },
            { type: Resource, resource: { name: cpu, target: { type: x, averageUtilization: 0, averageValue: 0 } } },
          ],
      }
    bad behavior:
      {
        behavior:
          {
            scaleUp: { stabilizationWindowSeconds: 3601, selectPolicy: x, policies: [{ type: x }] },
            scaleDown: { stabilizationWindowSeconds: -1, policies: [{ type: Pods, value: 1, periodSeconds: 1801 }] },
          },
      }
- group: autoscaler v1
  base: { apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, metadata: { name: web }, spec: *autoscaler }
  at: [spec]
  cases:
    zero target: { targetCPUUtilizationPercentage: 0 }
    metrics: { metrics: [] }

- group: disruption budget
  base:
    {
      apiVersion: policy/v1,
      kind: PodDisruptionBudget,
      metadata: { name: web },
      spec: { selector: { matchLabels: { app: web } } },
    }
  at: [spec]
  cases:
    zero: { maxUnavailable: 0 }
    both bounds: { minAvailable: 1, maxUnavailable: 1 }
    over a hundred percent: { minAvailable: 101% }
    several faults:
      { maxUnavailable: -1, unhealthyPodEvictionPolicy: x, selector: { matchExpressions: [{ key: a, operator: In }] } }

- group: quota
  base: { apiVersion: v1, kind: ResourceQuota, metadata: { name: web } }
  at: [spec]
  cases:
    numbers: { hard: { pods: 4, requests.cpu: 0.5, count/deployments.apps: 1, services.nodeports: 0 } }
    unknown resource: { hard: { deployments: 1 } }
    negative amount: { hard: { cpu: -1 } }
    fraction of a Pod: { hard: { pods: 1.5 } }
    unknown scope: { scopes: [x] }

- group: limit range
  base: { apiVersion: v1, kind: LimitRange, metadata: { name: web } }
  at: [spec]
  cases:
    defaults from bounds: { limits: [{ type: Container, max: { cpu: 1 }, min: { memory: 1Mi, cpu: 100m } }] }
    minimum over maximum: { limits: [{ type: Container, max: { cpu: 1 }, min: { cpu: 2 } }] }
    defaults over maximum:
      { limits: [{ type: Container, max: { cpu: 1 }, default: { cpu: 2 }, defaultRequest: { cpu: 3 } }] }
    defaults for a Pod:
      { limits: [{ type: Pod, default: { cpu: 1 }, defaultRequest: { cpu: 1 } }, { type: Pod }, { type: x }] }

- group: claim
  base:
    &claim {
      apiVersion: v1,
      kind: PersistentVolumeClaim,
      metadata: { name: data },
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } },
    }
  at: [spec]
  cases:
    no class: { storageClassName: "" }
    empty: { accessModes: null, resources: null }
    several faults: { accessModes: [x], resources: { requests: { storage: 0 } }, volumeMode: x, storageClassName: A_ }
- group: claim update
  base: *claim
  update: true
  at: [spec]
  cases:
    access modes: { accessModes: [ReadWriteMany] }
