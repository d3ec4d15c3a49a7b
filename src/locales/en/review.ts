import { defineMessages } from '../catalogue';

export const reviewMessages = defineMessages('review', {
  title: 'Review my manifest',
  intro:
    'Five things that happen to every app, tried on your manifest as it runs at 0 s. Each fix was checked by running the trial again with it.',
  openFile: 'Open a manifest…',
  edit: 'Edit the YAML',
  working: 'Running the trials…',
  nothingToReview: 'A review needs a Deployment, DaemonSet or StatefulSet that is running at 0 s.',
  verdict:
    '{kind} {name}: {count, plural, =0 {no problem in any of the {total} trials} one {a problem in # of {total} trials} other {problems in # of {total} trials}}',
  passed: 'Passed',
  problem: 'Problem',

  'trial.healthy': 'A healthy new version',
  'trial.missingImage': 'An image that does not exist',
  'trial.slowStart': 'A version that starts slowly',
  'trial.lateCrash': 'A version that crashes late',
  'trial.drain': 'A node is drained',

  'outcome.complete': 'The rollout completes in {duration}.',
  'outcome.stalled': 'The rollout stops part of the way.',
  'outcome.failed': 'The rollout fails.',
  'outcome.waiting': 'The rollout waits for someone to let it go on.',
  drained: 'The drain finishes.',
  survivors: 'The version that works is left on {survivors, number} of {desired, plural, one {# Pod} other {# Pods}}.',
  available: 'At worst it has {available, number} of {desired, plural, one {# Pod} other {# Pods}} available.',
  requests: '{failed, plural, =0 {No request fails.} one {# request fails.} other {# requests fail.}}',
  untilUndone:
    '{failed, plural, =0 {No request fails.} other {Requests that reach a Pod as it crashes are lost, until you undo the rollout.}}',

  'harm.failedRequests': 'Users see errors.',
  'harm.tooFew': 'Less than half of the app is left.',
  'harm.stalls': 'A version that works can never be rolled out.',
  'harm.missesDeadline': 'It passes its progress deadline, so a pipeline would report a failure.',
  'harm.spreads': 'The broken version takes the place of the one that works.',
  'harm.drainBlocked': 'The drain never finishes, so the node cannot be maintained.',

  fix: 'Fix:',
  verified: 'With the fix: {result}',
  noFix: 'None of the usual fixes ends this. Watch the run to see what holds it up.',
  'remedy.rollingUpdate': 'Use <code>RollingUpdate</code>, so that old Pods serve until new ones can.',
  'remedy.readinessProbe':
    'Add a <code>readinessProbe</code>, so that a Pod gets requests only once it can answer. Point it at your own health check.',
  'remedy.preStop': 'Add a <code>preStop</code> sleep, so that a Pod serves on until requests stop coming to it.',
  'remedy.startupProbe': 'Allow for the start in a <code>startupProbe</code>, so that a slow starter is not killed.',
  'remedy.minReadySeconds':
    'Raise <code>minReadySeconds</code>, so that a new Pod must stay up for a while before an old one goes.',
  'remedy.deadline': 'Raise <code>progressDeadlineSeconds</code> past the time that a start can take.',
  'remedy.surgeFirst': 'Set <code>maxUnavailable</code> to 0, so that a new Pod is available before an old one goes.',
  'remedy.secondReplica': 'Run at least 2 replicas, so that one can serve while the other is replaced.',
  'remedy.addBudget': 'Add a <code>PodDisruptionBudget</code>, so that a drain takes one Pod at a time.',
  'remedy.loosenBudget': 'Loosen the <code>PodDisruptionBudget</code>, so that one Pod may be evicted.',
  'remedy.noSurge': 'Roll out without surge: there is no room for an extra Pod.',
  watch: 'Watch it',
  watchFixed: 'Watch it fixed',
  fixedTitle: '{trial}, fixed',

  allFixes: 'All the fixes together',
  allPass: 'With these changes, every trial passes.',
  stillFailing: 'With these changes, a problem remains in: {trials}.',
  applyFixes: 'Apply the fixes',

  assumed: 'What was assumed',
  assumedWhy: 'A manifest does not say how its app behaves. If yours is different, change it here.',
  assumedBoot: 'The app listens {boot} after it starts. The slow version takes {slow}.',
  assumedSigterm:
    '{onSigterm, select, drain {On SIGTERM it serves on for {drain}.} ignore {It ignores SIGTERM.} other {On SIGTERM it stops at once.}}',
  assumedCrash:
    'The crashing version exits {crash} after each start. No setting catches a crash that comes later than <code>minReadySeconds</code>.',
  assumedHook:
    'Its <code>preStop</code> hook is no plain sleep, and is taken to end at once. If it waits for requests to stop, keep it.',
  assumedTraffic:
    '{rate, plural, =0 {It gets no requests.} one {Its Service gets # request a second.} other {Its Service gets # requests a second.}}',
  assumedCluster:
    'The cluster has {nodes, plural, one {# node} other {# nodes}} and {timing, select, textbook {no delays} other {realistic delays}}. The drain hits the node with the most of its Pods.',
});
