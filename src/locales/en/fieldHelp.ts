import { defineMessages } from '../catalogue';

/** What each field does, for learners. Keys are `Type.field` as the field table names them; `*` is any kind. */
export const fieldHelpMessages = defineMessages('fieldHelp', {
  '*.apiVersion': 'The API group and version that this kind belongs to, such as `apps/v1` for a Deployment.',
  '*.kind': 'What sort of object this is. The kind decides which fields are allowed and which controller acts on it.',
  '*.metadata': 'Who the object is: its name, namespace, labels and annotations.',
  '*.spec': 'What you want. Controllers keep working until the cluster matches it.',
  '*.status': 'What the controllers have seen. They write it, so leave it out of a manifest.',

  'ObjectMeta.name': 'Unique for its kind within a namespace. It cannot change: a new name makes a second object.',
  'ObjectMeta.generateName':
    'A prefix to which the server adds five random characters. It works with `create`, not `apply`.',
  'ObjectMeta.namespace': 'The namespace that holds the object. Left out, it is the one that kubectl is set to.',
  'ObjectMeta.labels':
    'Tags that selectors match. Labels on a Pod decide which ReplicaSet owns it and which Services send it requests.',
  'ObjectMeta.annotations':
    'Free-form notes that nothing selects on. `kubernetes.io/change-cause` shows in `rollout history`. Changing one in the Pod template starts a rollout.',
  'ObjectMeta.ownerReferences': 'Who owns this object. When the owner is deleted, this goes too.',
  'ObjectMeta.finalizers': 'Clean-up that must finish before a deleted object disappears.',
  'LabelSelector.matchLabels': 'An object matches if it has every one of these labels. It may have others too.',
  'LabelSelector.matchExpressions': 'Richer tests on labels, such as "one of these values". All of them must hold.',
  'LabelSelectorRequirement.operator':
    '`In` and `NotIn` compare the label with `values`. `Exists` and `DoesNotExist` take no values.',

  'DeploymentSpec.replicas':
    'How many Pods to run (1 if left out). Changing it scales the Deployment, and makes no new revision.',
  'DeploymentSpec.selector':
    'Which Pods belong to this Deployment. It must match the labels in `template`, and can never be changed.',
  'DeploymentSpec.template':
    'The pattern for every Pod. Any change under here makes a new revision and starts a rollout. No change outside it does.',
  'DeploymentSpec.strategy': 'How old Pods are replaced when the template changes.',
  'DeploymentSpec.minReadySeconds':
    'How long a Pod must stay Ready before it counts as available (0 if left out). It gets requests meanwhile: only the rollout waits. This catches a version that crashes soon after it starts.',
  'DeploymentSpec.progressDeadlineSeconds':
    'How long a rollout may go without progress before it is reported as failed (600 if left out). The count restarts at every bit of progress. Nothing is rolled back, and the rollout keeps trying.',
  'DeploymentSpec.revisionHistoryLimit':
    'How many old ReplicaSets to keep for `rollout undo` (10 if left out). With 0 there is no way back.',
  'DeploymentSpec.paused': 'While true, template changes are saved but not rolled out. Scaling still works.',
  'DeploymentStrategy.type':
    '`RollingUpdate`, the default, swaps Pods a few at a time, so two versions serve together. `Recreate` stops every old Pod first: an outage, but never two versions at once.',
  'DeploymentStrategy.rollingUpdate': 'The pace of a rolling update. It must be left out when the type is `Recreate`.',
  'RollingUpdateDeployment.maxSurge':
    'How many Pods above `replicas` may exist during a rollout: the ceiling. A count, or a percentage rounded **up** (25% if left out). Terminating Pods are not counted. More is faster, and needs spare room on the nodes.',
  'RollingUpdateDeployment.maxUnavailable':
    'How many Pods below `replicas` may be available during a rollout: the floor. A count, or a percentage rounded **down** (25% if left out). With 0, an old Pod goes only after a new one is available. It cannot be 0 when `maxSurge` is.',

  'ReplicaSetSpec.replicas':
    'How many matching Pods to keep. The ReplicaSet makes or deletes Pods until the count is right.',
  'ReplicaSetSpec.selector':
    'Which Pods to count. A matching Pod with no owner is adopted, and one that stops matching is released and replaced.',
  'ReplicaSetSpec.template':
    'The pattern for Pods made from now on. Changing it leaves running Pods alone: rollouts are the job of a Deployment.',
  'ReplicaSetSpec.minReadySeconds': 'How long a Pod must stay Ready before it counts as available.',

  'DaemonSetSpec.selector':
    'Which Pods belong to this DaemonSet. It must match the labels in `template`, and can never be changed.',
  'DaemonSetSpec.template':
    'The pattern for the one Pod that runs on each suitable node. Changing it makes a new revision.',
  'DaemonSetSpec.updateStrategy': 'How the Pod on each node is replaced when the template changes.',
  'DaemonSetSpec.minReadySeconds': 'How long a new Pod must stay Ready before the rollout moves on to another node.',
  'DaemonSetSpec.revisionHistoryLimit': 'How many old revisions to keep for `rollout undo` (10 if left out).',
  'DaemonSetUpdateStrategy.type':
    '`RollingUpdate`, the default, replaces Pods node by node. With `OnDelete`, a node gets the new version only when you delete its Pod.',
  'RollingUpdateDaemonSet.maxUnavailable':
    'How many nodes may be without an available Pod at once (1 if left out). A percentage is rounded up. Exactly one of this and `maxSurge` must be above 0.',
  'RollingUpdateDaemonSet.maxSurge':
    'How many nodes may run the new Pod beside the old one (0 if left out). It avoids a gap, but the two Pods cannot share a `hostPort`. It needs `maxUnavailable: 0`.',

  'StatefulSetSpec.replicas':
    'How many Pods to run. They are numbered from 0, and each keeps its name and its volumes when it is replaced.',
  'StatefulSetSpec.selector':
    'Which Pods belong to this StatefulSet. It must match the labels in `template`, and can never be changed.',
  'StatefulSetSpec.template':
    'The pattern for every Pod. Changing it replaces them one at a time, highest number first.',
  'StatefulSetSpec.serviceName': 'The headless Service that gives each Pod a DNS name of its own.',
  'StatefulSetSpec.podManagementPolicy':
    '`OrderedReady`, the default, starts each Pod after the one before it is available. `Parallel` scales without waiting. Updates go one at a time either way.',
  'StatefulSetSpec.updateStrategy': 'How Pods are replaced when the template changes.',
  'StatefulSetSpec.minReadySeconds': 'How long a Pod must stay Ready before the next one is touched.',
  'StatefulSetSpec.revisionHistoryLimit': 'How many old revisions to keep for `rollout undo` (10 if left out).',
  'StatefulSetSpec.volumeClaimTemplates':
    'A volume claim made for each Pod. It outlives the Pod, and the replacement gets the same one.',
  'StatefulSetUpdateStrategy.type':
    '`RollingUpdate`, the default, replaces Pods from the highest number down. With `OnDelete`, a Pod gets the new version only when you delete it.',
  'RollingUpdateStatefulSetStrategy.partition':
    'Only Pods with this number or a higher one are updated. Start high for a canary, then lower it to 0.',

  'JobSpec.template':
    'The pattern for the Pods that do the work. Its `restartPolicy` must be `Never` or `OnFailure`, and it cannot be changed later.',
  'JobSpec.completions': 'How many Pods must succeed before the Job is complete.',
  'JobSpec.parallelism': 'How many Pods may work at once (1 if left out). With 0, the Job waits.',
  'JobSpec.completionMode':
    'With `Indexed`, each Pod gets a number and every number must succeed once. With `NonIndexed`, the default, any success counts.',
  'JobSpec.backoffLimit':
    'How many retries are allowed before the Job fails (6 if left out). The wait between them starts at 10 seconds and doubles.',
  'JobSpec.activeDeadlineSeconds':
    'How long the whole Job may run. After that its Pods are stopped and it fails, whatever retries are left.',
  'JobSpec.ttlSecondsAfterFinished': 'Deletes the Job and its Pods this long after it completes or fails.',
  'JobSpec.suspend': 'While true, running Pods are stopped and none is started. Successes so far are kept.',
  'CronJobSpec.schedule':
    'When to start a Job: minute, hour, day of month, month, day of week. `*/5 * * * *` is every five minutes.',
  'CronJobSpec.timeZone': 'The time zone in which the schedule is read, such as `Asia/Bangkok`.',
  'CronJobSpec.jobTemplate': 'The pattern for each Job. A change affects only Jobs that start after it.',
  'CronJobSpec.concurrencyPolicy':
    'What to do when a run is due and the last one is still going. `Allow`, the default, runs both, `Forbid` holds the new one back, and `Replace` stops the old one.',
  'CronJobSpec.startingDeadlineSeconds': 'How late a run may start. A run that is later than this is skipped.',
  'CronJobSpec.successfulJobsHistoryLimit': 'How many completed Jobs to keep (3 if left out).',
  'CronJobSpec.failedJobsHistoryLimit': 'How many failed Jobs to keep (1 if left out).',
  'CronJobSpec.suspend': 'While true, no new Job starts. Jobs that are running carry on.',

  'PodTemplateSpec.metadata': 'The labels and annotations that each Pod gets. The labels must satisfy the selector.',
  'PodTemplateSpec.spec': 'What runs in each Pod, and where it may run.',
  'PodSpec.containers':
    'The programs in the Pod. They share its address, and the Pod is Ready only when all of them are.',
  'PodSpec.initContainers':
    'Run one after another, each to success, before the main containers start. One that fails holds the Pod in `Init`.',
  'PodSpec.restartPolicy':
    'Whether a container that exits is started again. Deployments, DaemonSets and StatefulSets need `Always`; Jobs need `Never` or `OnFailure`.',
  'PodSpec.terminationGracePeriodSeconds':
    'How long a deleted Pod has to stop before SIGKILL (30 if left out). The time spent in `preStop` comes out of it.',
  'PodSpec.activeDeadlineSeconds': 'How long the Pod may run before it is stopped and marked as failed.',
  'PodSpec.nodeSelector': 'Labels that a node must have. If no node has them, the Pod stays Pending.',
  'PodSpec.nodeName': 'Puts the Pod on this node without asking the scheduler.',
  'PodSpec.affinity': 'Rules on which nodes, and beside which other Pods, this Pod may run.',
  'PodSpec.tolerations': 'Taints that this Pod puts up with. A toleration allows a node; it does not ask for one.',
  'PodSpec.topologySpreadConstraints': 'Keeps matching Pods evenly spread over nodes or zones.',
  'PodSpec.volumes':
    'Storage that the containers can mount. A Pod waits until each ConfigMap, Secret and claim named here exists.',
  'PodSpec.serviceAccountName': 'The identity that the Pod uses when it calls the Kubernetes API.',
  'PodSpec.imagePullSecrets': 'Secrets that hold the login for a private registry.',
  'PodSpec.hostNetwork': 'Uses the network of the node, so two such Pods on one node cannot listen on the same port.',
  'PodSpec.priorityClassName': 'Lets the Pod push less important Pods off a full node.',
  'PodSpec.readinessGates': 'Extra conditions, set by something outside the Pod, that must be true before it is Ready.',
  'PodSpec.securityContext': 'The user, group and other security settings for every container in the Pod.',

  'Container.name': 'Unique within the Pod. `kubectl set image` and `kubectl logs -c` use it.',
  'Container.image':
    'What to run, as `name:tag`. Changing it is the usual way to ship a new version. Here, the App tab says how each image behaves.',
  'Container.imagePullPolicy':
    'When a node fetches the image. It is `Always` for `:latest` or no tag, and otherwise `IfNotPresent`. Pushing a new image under the same tag starts no rollout.',
  'Container.command':
    'The program to run in place of the one in the image. The playground follows plain `sleep`, `echo` and `exit`, also inside `sh -c`.',
  'Container.args': 'Arguments for the command, in place of those in the image.',
  'Container.env': 'Environment variables. They are read once, at the start, so changing one here starts a rollout.',
  'Container.envFrom':
    'Turns every key of a ConfigMap or Secret into a variable. Editing that ConfigMap later restarts nothing: use `rollout restart`.',
  'Container.ports':
    'The ports that the app listens on. Listing one opens nothing, but gives it a name that Services and probes can use.',
  'Container.resources': 'The CPU and memory that the container reserves and may use.',
  'Container.readinessProbe':
    'Asks "can it take requests?". Until it passes, the Pod gets none and the rollout waits. Without one, a Pod is Ready as soon as it starts, even if the app is still booting.',
  'Container.livenessProbe':
    'Asks "is it stuck?", and restarts the container if so. If it starts asking too early, a slow app is killed before it has ever booted.',
  'Container.startupProbe':
    'Holds the other probes back until it has passed once. It gives a slow starter `failureThreshold` × `periodSeconds` to boot.',
  'Container.lifecycle': 'Things to do just after the container starts and just before it stops.',
  'Container.volumeMounts': 'Where the volumes of the Pod appear in this container.',
  'Container.restartPolicy':
    '`Always` on an init container makes it a sidecar: it starts first and runs beside the main containers.',
  'Container.securityContext': 'The user and privileges of this container.',
  'ContainerPort.containerPort': 'The port that the app listens on inside the Pod.',
  'ContainerPort.name': 'A name that a probe or the `targetPort` of a Service can use in place of the number.',
  'ContainerPort.hostPort':
    'Also takes this port on the node. Only one such Pod fits on a node, so a surge Pod may stay Pending.',
  'EnvVar.value': 'Always text: put quotes around numbers and around words such as `true` and `yes`.',
  'EnvVar.valueFrom':
    'Takes the value from a ConfigMap, a Secret or the Pod itself. If the source is missing, the Pod shows `CreateContainerConfigError`.',
  'ResourceRequirements.requests':
    'What the scheduler reserves on a node, used or not. A Pod that fits nowhere stays Pending. `cpu: 250m` is a quarter of a core.',
  'ResourceRequirements.limits':
    'The most that the container may use. A limit with no request sets the request to the same amount.',
  'Lifecycle.preStop':
    'Runs before SIGTERM. Requests still arrive for a moment after a Pod is deleted, so a short sleep here keeps them from failing.',
  'Lifecycle.postStart': 'Runs as the container starts. The container does not count as running until it has finished.',
  'LifecycleHandler.sleep': 'Simply waits. The image needs no shell for it.',
  'LifecycleHandler.exec': 'Runs a command in the container and waits for it.',
  'SleepAction.seconds': 'How long to wait. It must fit inside `terminationGracePeriodSeconds`.',
  'Probe.httpGet': 'Passes when a GET request is answered with a status from 200 to 399.',
  'Probe.tcpSocket': 'Passes when the port accepts a connection.',
  'Probe.exec': 'Passes when a command in the container exits with 0.',
  'Probe.grpc': 'Passes when the gRPC health service on this port says that it is serving.',
  'Probe.initialDelaySeconds': 'How long after the container starts the first check is made (0 if left out).',
  'Probe.periodSeconds':
    'The time between checks (10 if left out). A Pod can be noticed this much later than it was really ready.',
  'Probe.timeoutSeconds': 'How long a check waits for its answer (1 if left out).',
  'Probe.failureThreshold': 'How many checks in a row must fail before it counts (3 if left out).',
  'Probe.successThreshold':
    'How many checks in a row must pass after a failure (1 if left out). Only a readiness probe may ask for more than 1.',
  'HTTPGetAction.path': 'The path to ask for. Here, a path that contains `no-such` answers 404.',
  'HTTPGetAction.port': 'A port number, or the name of one under `ports`.',

  'Affinity.nodeAffinity': 'Chooses nodes by their labels, with more ways to say it than `nodeSelector` has.',
  'Affinity.podAffinity': 'Places the Pod near Pods with certain labels.',
  'Affinity.podAntiAffinity':
    'Keeps the Pod away from Pods with certain labels. With one replica on every node, a surge Pod has nowhere to go.',
  'NodeAffinity.requiredDuringSchedulingIgnoredDuringExecution':
    'A node must meet one of these terms. Pods that are already running stay where they are.',
  'PodAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution':
    'A hard rule: the Pod stays Pending if every node would break it.',
  'PodAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution':
    'A wish: the Pod is placed even if no node grants it.',
  'PodAffinityTerm.topologyKey':
    'The node label that says what "together" means: `kubernetes.io/hostname` for a node, `topology.kubernetes.io/zone` for a zone.',
  'TopologySpreadConstraint.maxSkew':
    'The largest difference allowed between the fullest and the emptiest node or zone.',
  'TopologySpreadConstraint.topologyKey': 'The node label to spread over, such as `topology.kubernetes.io/zone`.',
  'TopologySpreadConstraint.whenUnsatisfiable':
    '`DoNotSchedule` leaves the Pod Pending. `ScheduleAnyway` places it as well as it can.',
  'Toleration.operator': '`Equal`, the default, compares the value of the taint too. `Exists` takes any value.',
  'Toleration.effect': 'The effect of the taint that is tolerated. Left out, it means all of them.',
  'Toleration.tolerationSeconds':
    'How long the Pod stays on a node after a `NoExecute` taint appears. For a node that fails, the default is 300.',
  'NodeSpec.unschedulable': 'While true, the node gets no new Pods. `kubectl cordon` sets it.',
  'NodeSpec.taints': 'Keep away Pods that do not tolerate them. `NoExecute` also evicts those already here.',

  'ServiceSpec.selector':
    'Requests go to every Ready Pod that has these labels, whichever Deployment or version it belongs to.',
  'ServiceSpec.type':
    'Who can reach it: the cluster (`ClusterIP`, the default), a port on every node (`NodePort`) or the outside (`LoadBalancer`).',
  'ServiceSpec.ports': 'The ports that the Service offers, and where on the Pods each one leads.',
  'ServiceSpec.clusterIP':
    'The address of the Service, normally chosen for you. `None` makes it headless: DNS gives the addresses of the Pods.',
  'ServiceSpec.publishNotReadyAddresses': 'Sends requests to Pods even when they are not Ready.',
  'ServicePort.port': 'The port that clients call.',
  'ServicePort.targetPort': 'The port on the Pod, by number or name. Left out, it is the same as `port`.',
  'ServicePort.nodePort': 'The port opened on every node, from 30000 to 32767.',

  'HorizontalPodAutoscalerSpec.scaleTargetRef':
    'The workload whose `replicas` the autoscaler sets. Leave `replicas` out of that manifest, or every apply will reset it.',
  'HorizontalPodAutoscalerSpec.minReplicas': 'It never scales below this (1 if left out).',
  'HorizontalPodAutoscalerSpec.maxReplicas': 'It never scales above this, however high the load.',
  'HorizontalPodAutoscalerSpec.metrics':
    'What to measure. It wants current replicas × measured ÷ target, rounded up, and ignores differences of up to 10%.',
  'HorizontalPodAutoscalerSpec.behavior': 'Limits on how fast it scales up and down.',
  'HorizontalPodAutoscalerSpec.targetCPUUtilizationPercentage':
    'The average CPU use to aim for, as a percentage of what the Pods request.',
  'MetricTarget.averageUtilization':
    'The average use to aim for, as a percentage of what the Pods request. Without a request it cannot be worked out.',
  'MetricTarget.averageValue': 'The average use per Pod to aim for, as an amount such as `200m`.',
  'HPAScalingRules.stabilizationWindowSeconds':
    'How far back it looks before it acts, so that a brief change moves nothing. Left out, it is 300 for scaling down and 0 for scaling up.',
  'HPAScalingRules.policies': 'The most Pods, or the largest percentage, that may be added or removed in a period.',
  'PodDisruptionBudgetSpec.selector': 'The Pods that the budget protects.',
  'PodDisruptionBudgetSpec.minAvailable':
    'An eviction, as in `kubectl drain`, is refused if it would leave fewer healthy Pods than this. Rollouts and `kubectl delete` ignore the budget.',
  'PodDisruptionBudgetSpec.maxUnavailable':
    'An eviction is refused if more Pods than this would be down. Give this or `minAvailable`, not both. Rollouts ignore the budget.',
  'PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy':
    '`AlwaysAllow` lets Pods that are not Ready be evicted even when the budget is spent, so a broken app cannot block a drain.',
  'ResourceQuotaSpec.hard':
    'Totals for the namespace, such as `pods` or `requests.cpu`. A Pod that would pass one is never made, so leave room for the surge.',
  'ResourceQuotaSpec.scopes': 'Counts only Pods of these sorts.',
  'LimitRangeSpec.limits': 'Defaults and bounds for each container or Pod made in the namespace.',
  'LimitRangeItem.default': 'The limits given to a container that has none.',
  'LimitRangeItem.defaultRequest': 'The requests given to a container that has none.',
  'LimitRangeItem.min': 'A Pod that asks for less than this is refused.',
  'LimitRangeItem.max': 'A Pod that asks for more than this is refused.',
  'ConfigMap.data':
    'Settings as text. Editing them starts no rollout: running Pods keep the variables that they started with.',
  'ConfigMap.immutable': 'Once true, the data can never be changed.',
  'Secret.data': 'Values in base64, which is an encoding and hides nothing.',
  'Secret.stringData': 'Values as plain text. The server moves them into `data`.',
  'Secret.type': 'What the Secret is for. `Opaque`, the default, can hold anything.',
  'PersistentVolumeClaimSpec.accessModes':
    'How the volume may be mounted. `ReadWriteOnce` means from one node at a time.',
  'PersistentVolumeClaimSpec.resources': 'How much storage to ask for, under `requests.storage`.',
});
