import type { DaemonSet } from '../../../kube/types';
import { ageOf, labelsText, selectorText, workloadCells } from '../cells';
import { events } from '../describe/events';
import { field } from '../describe/lines';
import { identity, labelsAndAnnotations } from '../describe/metadata';
import { podsStatus, podTemplate } from '../describe/workload';
import type { KindPrinter } from '../kindPrinter';

export const daemonSetPrinter: KindPrinter<DaemonSet> = {
  row(set, view) {
    const { metadata, spec, status } = set;
    return {
      NAME: metadata.name,
      DESIRED: status.desiredNumberScheduled,
      CURRENT: status.currentNumberScheduled,
      READY: status.numberReady,
      'UP-TO-DATE': status.updatedNumberScheduled ?? 0,
      AVAILABLE: status.numberAvailable ?? 0,
      'NODE SELECTOR': labelsText(spec.template.spec.nodeSelector),
      AGE: ageOf(set, view),
      ...(view.wide && workloadCells(spec)),
    };
  },

  describe(set, view) {
    const { spec, status } = set;
    return [
      identity(set),
      field('Selector', selectorText(spec.selector)),
      field('Node-Selector', labelsText(spec.template.spec.nodeSelector)),
      labelsAndAnnotations(set),
      `Desired Number of Nodes Scheduled: ${status.desiredNumberScheduled}`,
      `Current Number of Nodes Scheduled: ${status.currentNumberScheduled}`,
      `Number of Nodes Scheduled with Up-to-date Pods: ${status.updatedNumberScheduled ?? 0}`,
      `Number of Nodes Scheduled with Available Pods: ${status.numberAvailable ?? 0}`,
      `Number of Nodes Misscheduled: ${status.numberMisscheduled}`,
      podsStatus(set, view),
      podTemplate(spec.template),
      events(set, view),
    ];
  },
};
