import type { PriorityClass } from '../../../kube/types';
import { ageOf } from '../cells';
import { events } from '../describe/events';
import { field } from '../describe/lines';
import { annotations } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

export const priorityClassPrinter: KindPrinter<PriorityClass> = {
  row(priorityClass, view) {
    const { metadata, value, globalDefault = false, preemptionPolicy } = priorityClass;
    return {
      NAME: metadata.name,
      VALUE: value,
      'GLOBAL-DEFAULT': globalDefault,
      AGE: ageOf(priorityClass, view),
      PREEMPTIONPOLICY: preemptionPolicy,
    };
  },

  describe(priorityClass, view) {
    const { metadata, value, globalDefault = false, preemptionPolicy, description = '' } = priorityClass;
    return [
      field('Name', metadata.name),
      field('Value', value),
      field('GlobalDefault', globalDefault),
      field('PreemptionPolicy', preemptionPolicy),
      field('Description', description),
      annotations(metadata.annotations),
      events(priorityClass, view),
    ];
  },
};
