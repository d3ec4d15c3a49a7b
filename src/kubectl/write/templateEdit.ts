/** What the `set` verbs share. */
import { matchesPattern } from '../../engine/world';
import { sameJson } from '../../kube/canonicalJson';
import { decode } from '../../kube/decode';
import { podTemplateOf } from '../../kube/podTemplate';
import { copyJson } from '../../kube/json';
import type { Container, PodSpec } from '../../kube/types';
import { BOOL, type FlagTable } from '../args';
import { FILE_FLAGS, SELECTOR_FLAG, WRITE_FLAGS } from '../commonFlags';
import { collecting, KubectlError, prefixing, throwAll } from '../failure';
import type { Target } from '../targets';
import type { Writer } from './writer';

export const SET_FLAGS: FlagTable = { ...FILE_FLAGS, ...SELECTOR_FLAG, ...WRITE_FLAGS, all: BOOL, local: BOOL };

export const CONTAINERS_FLAG: FlagTable = { containers: { type: 'string', short: 'c', default: '*' } };

export interface TemplateEdit {
  /** As in `deployment.apps/web image updated`. */
  operation: string;
  /** What comes before the server's message when it refuses. */
  failure: string;
  /** Reports an object that stays as it was, where the other verbs say nothing. */
  reportsSame?: boolean;
  /** Changes a copy in place. What it adds to `errors` fails the command but does not stop the write. */
  edit: (spec: PodSpec, errors: Error[], target: Target) => void;
}

export function editTemplates(
  writer: Writer,
  targets: readonly Target[],
  { operation, failure, reportsSame, edit }: TemplateEdit,
): void {
  const errors: Error[] = [];
  const editOne = (target: Target): void => {
    const object = { status: {}, ...decode(target.object, 'drop') };
    const before = copyJson(object);
    const spec = podTemplateOf(object)?.spec;
    if (!spec?.containers)
      throw new KubectlError(
        `${target.kind.plural}/${object.metadata.name} the object is not a pod or does not have a pod template: *v1.${object.kind}`,
      );
    edit(spec, errors, target);
    const written = writer.recorded(object);
    if (reportsSame || !sameJson(written, before))
      writer.report(
        prefixing(failure, () => writer.update(written)),
        operation,
      );
  };
  for (const target of targets) collecting(errors, () => editOne(target));
  throwAll(errors);
}

/** The containers, init containers first, whose names match a pattern with `*` in it. */
export function containersMatching({ initContainers = [], containers }: PodSpec, pattern: string): Container[] {
  return [...initContainers, ...containers].filter(({ name }) => matchesPattern(pattern, name));
}
