import type { ControllerRevision } from '../../../kube/types';
import { qualifiedName } from '../../targets';
import { ageOf } from '../cells';
import { controllerOf } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

export const controllerRevisionPrinter: KindPrinter<ControllerRevision> = {
  row(revision, view) {
    const controller = controllerOf(revision);
    return {
      NAME: revision.metadata.name,
      CONTROLLER: controller ? qualifiedName({ ...controller, metadata: controller }) : '<none>',
      REVISION: revision.revision,
      AGE: ageOf(revision, view),
    };
  },
};
