import { defineMessages } from '../catalogue';

/** There is one `did.` for each Action and one `wait.` for each Wait of engine/decisions.ts, with its fields as values. */
export const whyMessages = defineMessages('why', {
  why: 'Why',
  didAt: 'At {time}',
  didNothing: '<b>No decision yet.</b> A controller acts only when what is running differs from what was asked for.',
  'idle.pod': '<b>No controller looks after this Pod.</b> If it is deleted, or its node fails, nothing replaces it.',
  'idle.replicas':
    '<b>A {kind} only keeps the count.</b> It replaces a Pod that goes, but a new template starts no rollout.',
  'idle.cronJob': '<b>No run yet.</b> A CronJob makes a new Job each time its schedule comes due.',
  earlier: '({count, number} more in Events.)',

  'did.createReplicaSet':
    '{total, plural, =0 {Revision} other {New template: revision}} {revision} starts with <b>{to, number}</b> {to, plural, one {Pod} other {Pods}}.',
  'did.reuseReplicaSet':
    'The template matches revision {formerRevision}, so its ReplicaSet is used again as revision <b>{revision}</b>.',
  'did.scaleUpNew':
    'Revision {revision} grew from {from, number} to <b>{to, number}</b>, as {total, number} in all was under the ceiling.',
  'did.scaleDownOld':
    'Revision {revision} shrank from {from, number} to <b>{to, number}</b>, as {available, number} available was over the floor.',
  'did.removeUnhealthyOld':
    'Revision {revision} shrank from {from, number} to <b>{to, number}</b>: old Pods that are not available cost nothing to remove.',
  'did.scaleToReplicas':
    'Revision {revision} went from {from, number} to <b>{to, number}</b> to match replicas. Scaling makes no new revision.',
  'did.scaleInProportion':
    'Revision {revision} went from {from, number} to <b>{to, number}</b>, its share of the new ceiling of {ceiling, number}.',
  'did.recreateStopOld':
    'Recreate stops the old version first: revision {revision} went from {from, number} to <b>{to, number}</b>.',
  'did.recreateStartNew': 'No old Pod is left, so revision {revision} starts all <b>{to, number}</b> at once.',
  'did.pruneHistory':
    'Revision {revision} was deleted, because revisionHistoryLimit keeps {limit, plural, =0 {no old ReplicaSet} one {# old ReplicaSet} other {# old ReplicaSets}}.',
  'did.missDeadline':
    'There was no progress for <b>{seconds, number} s</b>, so the Deployment reports ProgressDeadlineExceeded. It does not roll back.',
  'did.finishRollout':
    'The rollout finished: revision {revision} has {replicas, plural, =0 {no Pods to run} one {its <b>#</b> Pod} other {all <b>#</b> Pods}}.',
  'did.createPods':
    '<code>{replicaSet}</code> had {had, number} of {wanted, plural, one {# Pod} other {# Pods}}, so it made <b>{count, number}</b>.',
  'did.deletePods':
    '<code>{replicaSet}</code> had {had, plural, one {# Pod} other {# Pods}} and wants {wanted, number}, so it deleted <b>{count, number}</b>.',
  'did.adoptPod': '<code>{owner}</code> adopted <code>{pod}</code>, whose labels match its selector.',
  'did.releasePod': '<code>{owner}</code> let go of <code>{pod}</code>, whose labels no longer match.',
  'did.fillNodes':
    '{count, plural, one {<code>{node}</code> had no Pod, so it got one.} other {<b>#</b> nodes had no Pod, so each got one.}}',
  'did.clearNodes':
    '{count, plural, one {The Pod on <code>{node}</code> was removed: it does not belong there.} other {Pods were removed from <b>#</b> nodes where they do not belong.}}',
  'did.replaceOnNodes':
    'The old Pod on {count, plural, one {<code>{node}</code>} other {each of <b>#</b> nodes}} was deleted to make way (maxUnavailable {maxUnavailable, number}).',
  'did.surgeOnNodes':
    'A new Pod was started beside the old one on {count, plural, one {<code>{node}</code>} other {<b>#</b> nodes}} (maxSurge {maxSurge, number}).',
  'did.retireOnNodes':
    'The new Pod on {count, plural, one {<code>{node}</code>} other {each of <b>#</b> nodes}} is available, so the old one was deleted.',
  'did.createOrdinals':
    '{count, plural, one {<code>{pod}</code> was} other {<b>#</b> Pods, starting with <code>{pod}</code>, were}} created at revision {revision}.',
  'did.removeOrdinals':
    '{count, plural, one {<code>{pod}</code> was} other {<b>#</b> Pods, starting with <code>{pod}</code>, were}} deleted to get down to {replicas, number}. The highest ordinal goes first.',
  'did.replaceOrdinal':
    '<code>{pod}</code> was deleted, to come back at revision {revision}. Updates go from the highest ordinal down.',
  'did.startJobPods':
    'The Job started {count, plural, one {<b>#</b> Pod} other {<b>#</b> Pods}} (parallelism {parallelism, number}). So far {succeeded, number} succeeded and {failed, number} failed.',
  'did.stopJobPods':
    'The Job stopped {count, plural, one {<b>#</b> Pod} other {<b>#</b> Pods}}: it may now run {parallelism, number} at once.',
  'did.startScheduledJob': 'The schedule <code>{schedule}</code> came due and started <code>{job}</code>.',
  'did.skipScheduledJob': 'A run was skipped: <code>{running}</code> is still going, and concurrencyPolicy is Forbid.',
  'did.replaceScheduledJob':
    '<code>{running}</code> was deleted to make way for the next run, as concurrencyPolicy Replace asks.',
  'did.missScheduledJob':
    'A run was missed: it could not start within startingDeadlineSeconds ({startingDeadlineSeconds, number} s).',
  'did.autoscale':
    'The autoscaler went from {from, number} to <b>{to, number}</b> replicas: CPU was at {utilization, number}% against a target of {target, number}%.',
  'did.autoscaleToBounds':
    'The autoscaler went from {from, number} to <b>{to, number}</b> replicas to stay between {min, number} and {max, number}.',
  'did.evictPod': '<code>{pod}</code> was evicted from <code>{node}</code>.',
  'did.refuseEviction':
    'Budget <code>{budget}</code> refused to evict <code>{pod}</code>: {healthy, number} healthy, and <b>{required, number}</b> must stay.',
  'did.evictFromTaintedNode':
    '<code>{pod}</code> was removed from <code>{node}</code>, whose taint <code>{taint}</code> it does not tolerate.',

  'wait.complete':
    '<b>Nothing to wait for.</b> {replicas, plural, =0 {No Pods are wanted, and none count.} one {The one Pod that is wanted is up to date and available.} other {All # Pods are up to date and available.}}',
  'wait.atCeilingAndFloor':
    '<b>Why is it waiting?</b> No room to add: {updated, number} new + {old, number} old fills the ceiling of <b>{ceiling, number}</b>. Nothing to spare: {available, number} available, and the floor is <b>{floor, number}</b>. It moves on when a new Pod turns available.',
  'wait.atFloor':
    '<b>Why is it waiting?</b> {updated, plural, one {The new Pod exists} other {All # new Pods exist}}, but {old, plural, one {# old Pod stays} other {# old Pods stay}}: {available, number} available, and the floor is <b>{floor, number}</b>. It moves on when a new Pod turns available.',
  'wait.awaitAvailable':
    '<b>Why is it waiting?</b> Only {available, number} of {replicas, plural, one {# Pod} other {# Pods}} {available, plural, one {is} other {are}} available. {minReadySeconds, plural, =0 {A Pod counts as soon as it is Ready.} other {A Pod counts once it has stayed Ready for <b># s</b> (minReadySeconds).}}',
  'wait.awaitOldPodsGone':
    '<b>Why is it waiting?</b> {terminating, plural, one {# old Pod is} other {# old Pods are}} still shutting down. Recreate starts nothing until the last one is gone.',
  'wait.oldPodsGoneUnnoticed':
    '<b>The old Pods are gone, but the controller has not noticed.</b> Recreate wakes it only when no Pod at all is left, and new ones already run. Any change to the Deployment wakes it too.',
  'wait.paused':
    '<b>The rollout is paused</b> with {updated, number} of {replicas, plural, one {# Pod} other {# Pods}} up to date. Template changes wait for a resume. Scaling and self-healing go on.',
  'wait.podsRefused':
    '<b>Why is it waiting?</b> The API refuses {missing, plural, one {# Pod} other {# Pods}}: {message}',
  'wait.awaitNodes':
    '<b>Why is it waiting?</b> {updated, number} of {nodes, plural, one {# node has} other {# nodes have}} the new Pod, and {unavailable, number} {unavailable, plural, one {has} other {have}} no available one. {maxSurge, plural, =0 {maxUnavailable allows <b>{maxUnavailable, number}</b> at a time.} other {maxSurge allows <b>#</b> extra at a time.}}',
  'wait.awaitOrdinalAvailable':
    '<b>Why is it waiting?</b> A StatefulSet takes its Pods in order, and <code>{pod}</code> is not available yet.',
  'wait.stuckOnBrokenOrdinal':
    '<b>Why is it waiting?</b> <code>{pod}</code> is broken and out of date, but a StatefulSet updates nothing until all its Pods are healthy. It has to be deleted by hand.',
  'wait.awaitOrdinalGone':
    '<b>Why is it waiting?</b> <code>{pod}</code> is still shutting down, and two Pods never share a name.',
  'wait.heldByPartition':
    '<b>Held by the partition.</b> Only ordinals from <b>{partition, number}</b> up are updated: {updated, number} of {replicas, number}. Lower the partition to go on.',
  'wait.onDelete':
    '<b>Waiting for you.</b> Under OnDelete a Pod is replaced only when someone deletes it. {updated, number} of {replicas, number} {updated, plural, one {is} other {are}} up to date.',
  'wait.jobRunning':
    '<b>The Job is running.</b> {active, plural, one {# Pod is} other {# Pods are}} at work, and {succeeded, number} of {completions, number} {succeeded, plural, one {has} other {have}} succeeded.',
  'wait.jobBackingOff':
    '<b>Why is it waiting?</b> After {failed, plural, one {# failure} other {# failures}} the Job waits <b>{seconds, number} s</b> before it tries again. It gives up past {backoffLimit, number} (backoffLimit).',
  'wait.jobSucceeded':
    '<b>The Job succeeded.</b> {succeeded, plural, one {# Pod} other {# Pods}} finished well{failed, plural, =0 {} other {, and # failed on the way}}.',
  'wait.jobFailed':
    '<b>The Job gave up</b> with {failed, plural, one {# failed Pod} other {# failed Pods}}. <code>{reason}</code>: {message}. A failed Job never runs again: read a Pod’s logs, fix the cause, and make a new Job.',
  'wait.suspended': '<b>It is suspended.</b> No Pods start until it is resumed.',
  'wait.awaitSchedule': '<b>Waiting for the schedule.</b> <code>{schedule}</code> is next due at {nextTime}.',
  'wait.autoscalerSteady':
    '<b>The autoscaler is content.</b> CPU at {utilization, number}% is close enough to the target of {target, number}% for {replicas, plural, one {# replica} other {# replicas}}.',
  'wait.autoscalerStabilizing':
    '<b>The autoscaler holds {replicas, number}.</b> {rising, select, true {The load calls for {recommended, number}, but it grows only as fast as behavior.scaleUp allows.} other {{recommended, number} would do now, but it goes by the highest answer of the last {windowSeconds, number} s.}}',
  'wait.autoscalerAtBound':
    '<b>The autoscaler holds {replicas, number}.</b> The load calls for {recommended, number}, but it must stay between {min, number} and {max, number}.',
  'wait.autoscalerBlind': '<b>The autoscaler cannot see the load:</b> {message}',

  budgetFull:
    '<b>No Pod can be evicted, so a drain waits for ever.</b> The budget needs every one of them. Add a replica, or loosen the budget.',

  'cause.image':
    '<b>The image cannot be pulled.</b> {count, plural, one {# Pod needs} other {# Pods need}} <code>{image}</code>.',
  'cause.node': '<b>No node can take {count, plural, one {# Pod} other {# Pods}}.</b>',
  'cause.config':
    '<b>{count, plural, one {# Pod needs} other {# Pods need}} a ConfigMap, Secret or volume that is not there.</b>',
  'cause.crash':
    '<b>The container keeps exiting.</b> {count, plural, one {# Pod runs} other {# Pods run}} <code>{image}</code>, and each restart waits longer.',
  'cause.jobCrash':
    '<b>The work ends in an error.</b> {count, plural, one {# Pod runs} other {# Pods run}} <code>{image}</code>, and every failure counts towards backoffLimit.',
  'cause.readiness':
    '<b>{count, plural, one {# Pod is} other {# Pods are}} running, but not Ready.</b> <code>{image}</code> fails its readiness probe.',
  'cause.killed': '<b>A failing probe keeps restarting {count, plural, one {# Pod} other {# Pods}}.</b>',
  'cause.gate':
    '<b>{count, plural, one {# Pod waits} other {# Pods wait}} for a readiness gate</b> that nothing here sets.',
  'cause.deadline': '<b>{count, plural, one {# Pod} other {# Pods}} ran past activeDeadlineSeconds.</b>',
  'cause.nodeLost': '<b>{count, plural, one {# Pod is} other {# Pods are}} on a node that stopped answering.</b>',
  'cause.refused': '<b>The API refuses {missing, plural, one {# Pod} other {# Pods}}.</b>',
  'cause.slow': '<b>The rollout has made no progress for too long.</b>',
  deadlinePassed: 'The progress deadline has passed, and nothing rolls back by itself.',
  'try.image': 'Fix the image name{canUndo, select, true {, or go back} other {}}.',
  'try.node':
    '{canMakeRoom, select, true {Add a node, ask for less, or raise maxUnavailable so that old Pods make room.} other {Add a node, or ask for less.}}',
  'try.config': 'Create what is missing, and the Pods start by themselves.',
  'try.crash': 'Read a Pod’s logs, then fix it{canUndo, select, true { or go back} other {}}.',
  'try.jobCrash': 'Read a Pod’s logs.',
  'try.readiness': 'Check the probe’s path and port{canUndo, select, true {, or go back} other {}}.',
  'try.killed': 'Give a slow starter more time, with a startup probe.',
  'try.gate': 'Take readinessGates out of the template.',
  'try.deadline': 'Raise the deadline, or shorten the work.',
  'try.nodeLost': 'Bring the node back, or wait for its Pods to be evicted.',
  'try.refused':
    '{canMakeRoom, select, true {Raise the quota, or raise maxUnavailable so that old Pods make room.} other {Raise the quota, or change what the Pods ask for.}}',
  'try.slow': 'Raise progressDeadlineSeconds if the app is only slow.',
  'offer.undo': 'Undo rollout',
  'offer.addNode': 'Add a node',
  'offer.recoverNode': 'Bring the node back',
  'offer.deletePod': 'Delete the Pod',
  'offer.resume': 'Resume rollout',
  'offer.suspend': 'Resume',
  'offer.makeRoom': 'Set maxUnavailable to 1',
  'offer.setPartition': 'Set the partition to 0',
  'offer.deleteOldPod': 'Delete an old Pod',
  'offer.scale': 'Add a replica',
  inspect: 'Inspect a Pod',
});
