import { revisionNumber } from '../../engine/revisions';
import type { KubeObject } from '../../kube/types';
import { rollsOut } from '../../kube/workloadKinds';
import { INT } from '../args';
import type { Call, Command } from '../command';
import { FILE_FLAGS, OUTPUT_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { KubectlError } from '../failure';
import { alignedText, tabbedText } from '../print/describe/lines';
import { podTemplate } from '../print/describe/workload';
import { printerFor } from '../print/formats';
import { type Revision, revisionsOf, templateOf } from '../revisions';
import { forEachTarget, qualifiedName } from '../targets';
import { CHANGE_CAUSE } from '../write/writer';
import { groupKind } from './progress';
import { rolloutTargets } from './rolloutStatus';

export const rolloutHistory: Command = {
  name: 'rollout history',
  flags: { ...FILE_FLAGS, ...OUTPUT_FLAGS, ...SELECTOR_FLAG, revision: INT },

  *run(call) {
    const wanted = call.flags.int('revision');
    const print = call.flags.string('output') ? printerFor(call) : undefined;
    // Alone among the rollout verbs, it says nothing when nothing matches.
    forEachTarget(rolloutTargets({ ...call, err: () => undefined }), ({ object }) => {
      const revisions = chosenRevisions(call, object, wanted);
      const [first] = revisions;
      if (print) call.out(revisions.map((revision) => print(asObject(object, revision))).join(''));
      else if (wanted && first) call.out(`${qualifiedName(object)} with revision #${wanted}\n${templateText(first)}\n`);
      else call.out(`${qualifiedName(object)} \n${listText(revisions)}\n`);
    });
  },
};

function chosenRevisions({ cluster }: Call, workload: KubeObject, wanted: number): Revision[] {
  if (!rollsOut(workload.kind))
    throw new KubectlError(`no history viewer has been implemented for "${groupKind(workload)}"`);
  const revisions = revisionsOf(cluster, workload).filter((revision) => !wanted || revisionNumber(revision) === wanted);
  if (wanted && revisions.length === 0) throw new KubectlError('unable to find the specified revision');
  return revisions;
}

/** A Deployment's revision is its ReplicaSet. That of another workload is the workload with the template that it had. */
function asObject(workload: KubeObject, revision: Revision): KubeObject {
  if (revision.kind === 'ReplicaSet') return revision;
  return { ...workload, spec: { ...(workload.spec as object), template: templateOf(revision) } };
}

function listText(revisions: readonly Revision[]): string {
  const rows = revisions.map(
    (revision) => `${revisionNumber(revision)}\t${revision.metadata.annotations?.[CHANGE_CAUSE] || '<none>'}`,
  );
  return rows.length > 0 ? alignedText(['REVISION\tCHANGE-CAUSE', rows]) : 'No rollout history found.';
}

/** kubectl leaves this text unaligned, with its tabs in it. */
function templateText(revision: Revision): string {
  const { metadata, spec } = templateOf(revision);
  const cause = revision.kind === 'ReplicaSet' && revision.metadata.annotations?.[CHANGE_CAUSE];
  const annotations = { ...metadata?.annotations, ...(cause && { [CHANGE_CAUSE]: cause }) };
  return tabbedText(podTemplate({ metadata: { ...metadata, annotations }, spec }));
}
