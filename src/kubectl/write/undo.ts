import { qualifiedKind } from '../../kube/errors';
import { revisionNumber, TEMPLATE_HASH, templateIdentity } from '../../engine/revisions';
import type { DaemonSet, Deployment, KubeObject, Labels, PodTemplate, StatefulSet } from '../../kube/types';
import { rollsOut } from '../../kube/workloadKinds';
import { INT } from '../args';
import type { Call, Command } from '../command';
import { DRY_RUN_FLAG, FILE_FLAGS, OUTPUT_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { KubectlError, prefixing } from '../failure';
import { type Revision, revisionsOf, templateOf } from '../revisions';
import { forEachTarget } from '../targets';
import { findRolloutTargets } from './rollout';
import { Writer } from './writer';

type Workload = Deployment | DaemonSet | StatefulSet;

/** The annotations that stay the Deployment's own. All others go back to what they were, change-cause among them. */
const NOT_ROLLED_BACK =
  /^(kubectl\.kubernetes\.io\/last-applied-configuration|deployment\.kubernetes\.io\/(revision|revision-history|desired-replicas|max-replicas))$/;

/** `describeTemplate` words `--dry-run=client`, which only the terminal needs. */
export function undoCommand(describeTemplate?: (template: PodTemplate) => string): Command {
  return {
    name: 'rollout undo',
    writes: true,
    flags: { ...FILE_FLAGS, ...SELECTOR_FLAG, ...OUTPUT_FLAGS, ...DRY_RUN_FLAG, 'to-revision': INT },
    *run(call) {
      const writer = new Writer(call);
      forEachTarget(findRolloutTargets(call), ({ object }) => {
        if (!rollsOut(object.kind))
          throw new KubectlError(`no rollbacker has been implemented for "${qualifiedKind(object.kind)}"`);
        const workload = object as Workload;
        const revision = revisionToRestore(call, workload);
        if (!writer.isLocal) return writer.report(object, rollBack(writer, workload, revision));
        const lead = object.kind === 'Deployment' ? '' : 'will roll back to ';
        writer.report(object, lead + (describeTemplate?.(templateOf(revision)) ?? ''));
      });
    },
  };
}

function revisionToRestore({ cluster, flags }: Call, workload: Workload): Revision {
  const history = revisionsOf(cluster, workload);
  const wanted = flags.int('to-revision');
  const revision = wanted ? history.find((each) => revisionNumber(each) === wanted) : history.at(-2);
  if (revision) return revision;
  if (wanted) throw new KubectlError(`unable to find specified revision ${wanted} in history`);
  throw new KubectlError(
    workload.kind === 'Deployment'
      ? `no rollout history found for deployment "${workload.metadata.name}"`
      : 'no last revision to roll back to',
  );
}

/** Returns what to say of it. */
function rollBack(writer: Writer, workload: Workload, revision: Revision): string {
  const isDeployment = workload.kind === 'Deployment';
  if (isDeployment && workload.spec.paused)
    throw new KubectlError(
      "you cannot rollback a paused deployment; resume it first with 'kubectl rollout resume' and try again",
    );
  const old = templateOf(revision);
  if (templateIdentity(old) === templateIdentity(workload.spec.template))
    return `skipped rollback (current template already matches revision ${revisionNumber(revision)})`;
  const { [TEMPLATE_HASH]: _, ...labels } = old.metadata?.labels ?? {};
  const annotations = isDeployment
    ? { ...annotationsOf(workload, true), ...annotationsOf(revision, false) }
    : workload.metadata.annotations;
  const restored = {
    ...workload,
    metadata: { ...workload.metadata, annotations },
    spec: { ...workload.spec, template: { ...old, metadata: { ...old.metadata, labels } } },
  };
  prefixing(`failed restoring revision ${revisionNumber(revision)}: `, () => writer.update(restored));
  return 'rolled back';
}

function annotationsOf({ metadata }: KubeObject, own: boolean): Labels {
  return Object.fromEntries(
    Object.entries(metadata.annotations ?? {}).filter(([key]) => NOT_ROLLED_BACK.test(key) === own),
  );
}
