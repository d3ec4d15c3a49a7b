# See cases.ts for the format.
- group: metadata
  base: { apiVersion: v1, kind: ConfigMap, metadata: { name: web } }
  at: [metadata]
  cases:
    no name: { name: null }
    name with an underscore: { name: a_b }
    bad generateName: { generateName: A_ }
    bad label key: { labels: { a b: c } }
    label key with two slashes: { labels: { a/b/c: d } }
    label key with a bad prefix: { labels: { A/: d } }
    bad label value: { labels: { a: b c } }
    long label value: { labels: { a: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa } }
    bad annotation key: { annotations: { a b: c } }
    empty owner: { ownerReferences: [{}] }
    number for a label: { labels: { version: 1 } }

- group: deployment
  base: &deployment
    apiVersion: apps/v1
    kind: Deployment
    metadata: { name: web }
    spec: &workload
      selector: { matchLabels: { app: web } }
      template: &template
        metadata: { labels: { app: web } }
        spec: { nodeSelector: { pool: none }, containers: [{ name: web, image: "nginx:1.27" }] }
  at: [spec]
  cases:
    bare: {}
    zeros:
      {
        replicas: 0,
        minReadySeconds: 0,
        paused: false,
        revisionHistoryLimit: 0,
        strategy: { rollingUpdate: { maxSurge: 0 } },
      }
    recreate: { strategy: { type: Recreate } }
    recreate with rollingUpdate: { strategy: { type: Recreate, rollingUpdate: { maxSurge: 1 } } }
    unknown strategy: { strategy: { type: BlueGreen } }
    unknown strategy with rollingUpdate: { strategy: { type: Rolling, rollingUpdate: { maxSurge: 1 } } }
    zero and zero: { strategy: { rollingUpdate: { maxSurge: 0%, maxUnavailable: 0% } } }
    negative bounds: { strategy: { rollingUpdate: { maxSurge: -1, maxUnavailable: -1% } } }
    over a hundred percent: { strategy: { rollingUpdate: { maxSurge: 150%, maxUnavailable: 101% } } }
    count in quotes: { strategy: { rollingUpdate: { maxSurge: "2", maxUnavailable: "0" } } }
    negative numbers: { replicas: -1, minReadySeconds: -1, revisionHistoryLimit: -1, progressDeadlineSeconds: -1 }
    deadline within minReadySeconds: { minReadySeconds: 600 }
    no selector: { selector: null }
    empty selector: { selector: { matchLabels: null } }
    selector that does not match: { selector: { matchLabels: { app: shop } } }
    no template labels: { template: { metadata: null } }
    bad selector:
      { selector: { matchExpressions: [{ key: a, operator: Equals }, { key: a, operator: Exists, values: [a] }] } }
    no template: { template: null }
    bad template metadata: { template: { metadata: { labels: { a: b c }, annotations: { a b: c } } } }
    restart never: { template: { spec: { restartPolicy: Never } } }
    replicas in quotes: { replicas: "3" }
    too many replicas for the type: { replicas: 3000000000 }
    string for the strategy: { strategy: Recreate }
    selector without matchLabels: { selector: { app: web } }
- group: deployment update
  base: *deployment
  update: true
  at: [spec]
  cases:
    selector: { selector: { matchLabels: { app: shop } } }
    selector expression: { selector: { matchExpressions: [{ key: app, operator: In, values: [web] }] } }
    to recreate: { strategy: { type: Recreate } }

- group: replica set
  base: &replicaSet { apiVersion: apps/v1, kind: ReplicaSet, metadata: { name: web }, spec: *workload }
  at: [spec]
  cases:
    bare: {}
    no selector: { selector: null, replicas: -1, minReadySeconds: -1 }
    empty selector: { selector: { matchLabels: null } }
- group: replica set update
  base: *replicaSet
  update: true
  at: [spec]
  cases:
    selector: { selector: { matchLabels: { app: shop } } }

- group: replication controller
  base: { apiVersion: v1, kind: ReplicationController, metadata: { name: web }, spec: { template: *template } }
  cases:
    bare: {}
    no template: { spec: { template: null } }
    selector that does not match:
      {
        spec:
          {
            selector: { app: shop },
            replicas: -1,
            template: { spec: { restartPolicy: Never, activeDeadlineSeconds: 1 } },
          },
      }

- group: daemon set
  base: &daemonSet { apiVersion: apps/v1, kind: DaemonSet, metadata: { name: web }, spec: *workload }
  at: [spec]
  cases:
    bare: {}
    on delete: { updateStrategy: { type: OnDelete } }
    surge alone: { updateStrategy: { rollingUpdate: { maxSurge: 1 } } }
    zero and zero: { updateStrategy: { rollingUpdate: { maxUnavailable: 0 } } }
    over a hundred percent: { updateStrategy: { rollingUpdate: { maxUnavailable: 101%, maxSurge: 101% } } }
    unknown strategy: { updateStrategy: { type: Recreate } }
    no selector: { selector: null }
    empty selector: { selector: { matchLabels: null } }
    several faults:
      {
        selector: { matchLabels: { app: shop } },
        minReadySeconds: -1,
        revisionHistoryLimit: -1,
        template: { spec: { restartPolicy: Never, activeDeadlineSeconds: 1 } },
      }
    replicas: { replicas: 1 }
- group: daemon set update
  base: *daemonSet
  update: true
  at: [spec]
  cases:
    selector: { selector: { matchLabels: { app: shop } } }

- group: stateful set
  base: &statefulSet { apiVersion: apps/v1, kind: StatefulSet, metadata: { name: web }, spec: *workload }
  at: [spec]
  cases:
    bare: {}
    rolling update by name: { updateStrategy: { type: RollingUpdate } }
    maxUnavailable behind its gate: { updateStrategy: { rollingUpdate: { maxUnavailable: 2 } } }
    claims:
      volumeClaimTemplates:
        [
          {
            metadata: { name: data },
            spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } },
          },
        ]
      template: { spec: { containers: [{ name: a, image: a, volumeMounts: [{ name: data, mountPath: /a }] }] } }
    empty claim: { volumeClaimTemplates: [{ metadata: { name: data } }] }
    mount of no volume:
      { template: { spec: { containers: [{ name: a, image: a, volumeMounts: [{ name: data, mountPath: /a }] }] } } }
    on delete with rollingUpdate: { updateStrategy: { type: OnDelete, rollingUpdate: { partition: 1 } } }
    unknown policies:
      {
        podManagementPolicy: x,
        updateStrategy: { type: Recreate },
        persistentVolumeClaimRetentionPolicy: { whenDeleted: x, whenScaled: x },
      }
    negative numbers:
      {
        replicas: -1,
        minReadySeconds: -1,
        ordinals: { start: -1 },
        updateStrategy: { rollingUpdate: { partition: -1 } },
      }
    no selector: { selector: null }
    empty selector: { selector: { matchLabels: null } }
    several faults:
      {
        serviceName: A_,
        selector: { matchLabels: { app: shop } },
        template: { spec: { restartPolicy: Never, activeDeadlineSeconds: 1 } },
      }
- group: stateful set name
  base: *statefulSet
  cases:
    with a dot: { metadata: { name: a.b } }
- group: stateful set update
  base: *statefulSet
  update: true
  at: [spec]
  cases:
    replicas: { replicas: 2, minReadySeconds: 1, revisionHistoryLimit: 1 }
    service name: { serviceName: other }

- group: job
  base: &job
    apiVersion: batch/v1
    kind: Job
    metadata: { name: work }
    spec: &jobSpec
      template:
        spec:
          { restartPolicy: Never, nodeSelector: { pool: none }, containers: [{ name: work, image: "busybox:1.36" }] }
  at: [spec]
  cases:
    bare: {}
    parallelism alone: { parallelism: 2 }
    per index: { completionMode: Indexed, completions: 2, backoffLimitPerIndex: 1 }
    failure policy: { podFailurePolicy: { rules: [{ action: Ignore, onPodConditions: [{ type: DisruptionTarget }] }] } }
    no restart policy: { template: { spec: { restartPolicy: null } } }
    negative numbers:
      { parallelism: -1, completions: -1, activeDeadlineSeconds: -1, backoffLimit: -1, ttlSecondsAfterFinished: -1 }
    indexed without completions: { completionMode: Indexed, parallelism: 2 }
    unknown modes: { completionMode: x, podReplacementPolicy: x }
    per index without indexes:
      { backoffLimitPerIndex: 1, maxFailedIndexes: 1, successPolicy: { rules: [{ succeededCount: 1 }] } }
    maxFailedIndexes alone: { completionMode: Indexed, completions: 2, maxFailedIndexes: 3 }
    failure policy with restarts:
      {
        podReplacementPolicy: TerminatingOrFailed,
        podFailurePolicy: { rules: [{ action: x }] },
        template: { spec: { restartPolicy: OnFailure } },
      }
    bad exit codes:
      {
        podFailurePolicy:
          {
            rules:
              [
                { action: FailJob, onExitCodes: { containerName: x, operator: In, values: [1, 0, 1] } },
                { action: FailIndex, onExitCodes: { operator: x } },
              ],
          },
      }
    manual selector missing: { manualSelector: true }
    manual selector that does not match: { manualSelector: true, selector: { matchLabels: { a: b } } }
    selector of its own: { selector: { matchLabels: { a: b } }, template: { metadata: { labels: { a: b } } } }
    labels of another job: { template: { metadata: { labels: { controller-uid: other, job-name: other } } } }
- group: job update
  base: *job
  update: true
  at: [spec]
  cases:
    parallelism: { parallelism: 2, suspend: true, backoffLimit: 1 }
    completions: { completions: 2, completionMode: Indexed }
    image: { template: { spec: { containers: [{ name: work, image: "busybox:1.37" }] } } }

- group: cron job
  base:
    {
      apiVersion: batch/v1,
      kind: CronJob,
      metadata: { name: work },
      spec: { schedule: "* * * * *", jobTemplate: { spec: *jobSpec } },
    }
  cases:
    bare: {}
    long name: { metadata: { name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa } }
    no schedule: { spec: { schedule: null } }
    names and steps: { spec: { schedule: "5/10 1-5,7 ? jan-MAR mon", timeZone: Asia/Dhaka } }
    descriptor: { spec: { schedule: "@midnight" } }
    interval: { spec: { schedule: "@every 1h30m" } }
    bad interval: { spec: { schedule: "@every day" } }
    unknown descriptor: { spec: { schedule: "@often" } }
    six fields: { spec: { schedule: "0 * * * * *" } }
    minute 60: { spec: { schedule: "60 * * * *" } }
    weekday 7: { spec: { schedule: "* * * * 7" } }
    day 0: { spec: { schedule: "* * 0 * *" } }
    backwards range: { spec: { schedule: "5-1 * * * *" } }
    step 0: { spec: { schedule: "*/0 * * * *" } }
    last day: { spec: { schedule: "* * L * *" } }
    two hyphens: { spec: { schedule: "1-2-3 * * * *" } }
    two slashes: { spec: { schedule: "1/2/3 * * * *" } }
    zone in the schedule: { spec: { schedule: "TZ=UTC * * * * *" } }
    unknown zone: { spec: { timeZone: Mars/Olympus } }
    empty zone: { spec: { timeZone: "" } }
    local zone: { spec: { timeZone: Local } }
    offset for a zone: { spec: { timeZone: "+02:00" } }
    several faults:
      {
        spec:
          {
            concurrencyPolicy: x,
            startingDeadlineSeconds: -1,
            successfulJobsHistoryLimit: -1,
            failedJobsHistoryLimit: -1,
            jobTemplate:
              {
                spec:
                  {
                    manualSelector: true,
                    selector: { matchLabels: { a: b } },
                    template: { spec: { restartPolicy: Always } },
                  },
              },
          },
      }
