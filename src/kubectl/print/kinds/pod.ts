import type { Pod } from '../../../kube/types';
import { age, longDate } from '../age';
import { ageOf } from '../cells';
import { containers, resources, seccompProfile } from '../describe/containers';
import { events } from '../describe/events';
import { field, type Lines, section, sectionOrNone } from '../describe/lines';
import { controlledBy, identity, labelsAndAnnotations } from '../describe/metadata';
import { selectorsAndTolerations, spreadConstraints } from '../describe/placement';
import { volumes } from '../describe/volumes';
import type { KindPrinter } from '../kindPrinter';
import { podSummary } from '../podSummary';

export const podPrinter: KindPrinter<Pod> = {
  row(pod, view) {
    const { ready, total, status, restarts, lastRestart } = podSummary(pod);
    return {
      NAME: pod.metadata.name,
      READY: `${ready}/${total}`,
      STATUS: status,
      RESTARTS: restarts > 0 && lastRestart ? `${restarts} (${age(lastRestart, view.nowMs)} ago)` : restarts,
      AGE: ageOf(pod, view),
      ...(view.wide && {
        IP: pod.status.podIP ?? '<none>',
        NODE: pod.spec.nodeName ?? '<none>',
        'NOMINATED NODE': pod.status.nominatedNodeName ?? '<none>',
        'READINESS GATES': gatesPassed(pod),
      }),
    };
  },

  describe(pod, view) {
    const { spec, status } = pod;
    return [
      identity(pod),
      field('Priority', spec.priority),
      field('Priority Class Name', spec.priorityClassName),
      field('Runtime Class Name', spec.runtimeClassName),
      field('Service Account', spec.serviceAccountName),
      field('Node', spec.nodeName ? `${spec.nodeName}/${status.hostIP ?? ''}` : '<none>'),
      field('Start Time', status.startTime && longDate(status.startTime)),
      labelsAndAnnotations(pod),
      phase(pod, view.nowMs),
      field('Reason', status.reason),
      field('Message', status.message),
      seccompProfile(spec.securityContext?.seccompProfile, 0),
      field('IP', status.podIP ?? ''),
      sectionOrNone(
        'IPs',
        status.podIPs?.map(({ ip }) => field('IP', ip)),
      ),
      controlledBy(pod),
      field('NominatedNodeName', status.nominatedNodeName),
      section('Resources', resources(spec.resources)),
      containers(spec, pod),
      statusTable('Readiness Gates', gates(pod)),
      statusTable('Conditions', status.conditions),
      volumes(spec, 2),
      field('QoS Class', status.qosClass),
      selectorsAndTolerations(spec),
      spreadConstraints(spec),
      events(pod, view),
    ];
  },
};

function gates({ spec, status }: Pod): { type: string; status: string }[] {
  return (spec.readinessGates ?? []).map(({ conditionType }) => ({
    type: conditionType,
    status: status.conditions?.find(({ type }) => type === conditionType)?.status ?? '<none>',
  }));
}

function gatesPassed(pod: Pod): string {
  const all = gates(pod);
  return all.length > 0 ? `${all.filter(({ status }) => status === 'True').length}/${all.length}` : '<none>';
}

function statusTable(heading: string, rows: readonly { type: string; status: string }[] = []): Lines {
  return rows.length > 0 && section(heading, ['Type\tStatus', rows.map(({ type, status }) => `${type} \t${status} `)]);
}

function phase({ metadata, status }: Pod, nowMs: number): Lines {
  if (!metadata.deletionTimestamp || status.phase === 'Succeeded' || status.phase === 'Failed') {
    return field('Status', status.phase);
  }
  // The timestamp is the end of the grace period, so kubectl says "lasts <invalid>" until that is over.
  return [
    field('Status', `Terminating (lasts ${age(metadata.deletionTimestamp, nowMs)})`),
    field('Termination Grace Period', `${metadata.deletionGracePeriodSeconds}s`),
  ];
}
