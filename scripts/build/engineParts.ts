import type { Parts } from './deferParts.ts';

/**
 * What the engine worker loads on demand. A function belongs here if the plain Deployment starters never call it, and
 * what only listed functions use goes with them. A wrong entry costs a download, and can never change a run.
 */
export const ENGINE_PARTS: Parts = {
  /** What some Deployments have: volumes, configuration, rules for placing Pods. */
  pods: {
    'engine/scheduler/preemption': 'preempt',
    'engine/scheduler/filters': 'spreadFilter affinityFilter failedSchedulingMessage',
    'kube/defaults/pod': 'defaultVolume',
    'kube/manifest/toValue': 'convertAlias',
    'kube/schema/scalars': 'readBase64',
    'kube/schema/schema': 'rareRow',
    'kube/validation/config': '*',
    'kube/validation/env': 'validateFieldPath validateSource',
    'kube/validation/resources': 'validateResourceQuota validateLimitRange validateClaimSpec validateClaim',
    'kube/validation/scheduling':
      'validateNodeTerm validatePodTerm validateToleration validateNode validatePriorityClass',
    'kube/validation/volumes': 'validateSource',
  },
  /** Containers and probes that run a command. */
  commands: {
    'engine/kubelet/probes': 'planCommand',
    'engine/kubelet/program': 'readCommand',
  },
  /** Quotas, budgets, nodes that change, and the pictures of what is around a workload. */
  surroundings: {
    'engine/admission/limitRanges': 'claimViolations limitViolations',
    'engine/admission/quotas': 'unstatedIn recount follow count report',
    'engine/admission/quotaUsage': '*',
    'engine/disruption/budgets': 'sync',
    'engine/nodes/nodes': 'fail recover giveUpOn sync retire',
    'engine/nodes/taintEviction': 'review evict',
    'kube/validation/disruptionBudget': '*',
    'scenario/views/nodes': 'nodesAt',
    'scenario/views/surroundings': 'budgetView autoscalerPoint autoscalerAt quotasAt',
    'scenario/views/workloads': '*',
  },
  /** Workloads that are not Deployments. */
  kinds: {
    'engine/controllers': 'startSetControllers',
    'kube/defaults': 'defaultAutoscaler defaultLimitRange',
    'kube/defaults/workloads':
      'defaultReplicationController defaultDaemonSet defaultStatefulSet defaultJob defaultCronJob',
    'kube/validation/pod': 'validatePod',
    'kube/validation/workloads':
      'validateReplicaSet validateReplicationController validateDaemonSet validateStatefulSet',
  },
  /** Jobs, CronJobs and autoscalers, which need `kinds` too. */
  timed: {
    'engine/api/serverFields': 'generateSelector',
    'engine/job/indexes': '*',
    'engine/timedControllers': '*',
    'kube/decode': 'upgradeAutoscaler',
    'kube/validation/autoscaler': '*',
    'kube/validation/cronJob': '*',
    'kube/validation/jobs': '*',
    'scenario/run/storyEnd': 'awaitsFirstJob',
    'scenario/views/jobRuns': 'jobRuns',
  },
  /** The bulk of the writes that few steps use, such as those that make an object from flags. */
  generators: {
    'kubectl/write/autoscale': 'metric',
    'kubectl/write/configData': '*',
    'kubectl/write/createWorkload': 'containerName jobSpec fromCronJob',
    'kubectl/write/expose': 'serviceFor selectorOf portsOf',
    'kubectl/write/overrides': '*',
    'kubectl/write/prune': '*',
    'kubectl/write/run': 'checkRunFlags podSpec',
    'kubectl/write/setEnv': 'readEnvChanges imported listed',
    'kubectl/write/taint': 'parseTaint changedTaints',
  },
  /** The rest of kubectl's writes. */
  verbs: {
    'engine/disruption/eviction': '*',
    'kube/patch/directives': 'identityOf',
    'kube/selector': 'parseSelector',
    'kubectl/args': 'readShort',
    'kubectl/failure': 'failureText',
    'kubectl/manifests': 'readText readTargets',
    'kubectl/runWrite': 'allWrites',
    'kubectl/suggestions': '*',
    'kubectl/targets': 'selectorTest findInFiles',
    'kubectl/write/pairs': 'parsePairs parseResourceList',
    'kubectl/write/writer': 'undecodablePatch conversionText',
    'scenario/run/forecast': 'rehearse',
    'scenario/run/generatedNames': 'findGeneratedNames presentName',
  },
  /** An embed that is given a manifest or a saved scenario needs this much of editing. */
  opening: {
    'scenario/edit/applyEdit': '*',
    'scenario/file/scenarioYaml': '*',
  },
  /** Changing a scenario, looking into a run, and explaining what is refused. */
  editing: {
    'engine/network/endpoints': '*',
    'kube/defaults/service': 'dropFieldsOfOldType',
    'kube/manifest/edit': '*',
    'kube/manifest/pasteDamage': 'damageBehindError repair',
    'kube/manifest/print': '*',
    'kube/manifest/syntaxErrors': 'explainSyntaxError',
    'kube/schema/faultText': '*',
    'kube/validation/goValue': '*',
    'scenario/edit/buttons': '*',
    'scenario/edit/controls': 'controlsInText',
    'scenario/edit/draft': '*',
    'scenario/edit/parkedBlock': '*',
    'scenario/edit/paste': '*',
    'scenario/edit/whatIf': 'setInText whatIf withVersion',
    'scenario/edit/worldSettings': 'withAppSetting withWorldSetting',
    'scenario/file/checkScenario': 'checkSettingValue',
    'scenario/file/schema': 'problemOf',
    'scenario/open/initial': 'manifestProblems problemsOfError',
    'scenario/views/inspect': '*',
    'worker/rehearsal': '*',
  },
};
