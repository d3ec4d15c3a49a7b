import { findKind, kindInfo } from '../../kube/kinds';
import { qualifiedName, selectorTest, type Target } from '../targets';
import { LAST_APPLIED } from './lastApplied';
import type { Writer } from './writer';

/** The kinds that `--prune` looks through unless `--prune-allowlist` names others. */
const PRUNED = 'cm pvc po rc secret svc job cj ing ds deploy rs sts';

/** Deletes what an earlier `apply` made in the same namespaces, and this one did not mention. */
export function prune(writer: Writer, applied: readonly Target[]): void {
  const { call } = writer;
  const allowed = call.flags.list('prune-allowlist').map((name) => kindInfo(name.replace(/^.*\//, '')));
  const kinds = allowed.length > 0 ? allowed : PRUNED.split(' ').flatMap((name) => findKind(name) ?? []);
  for (const namespace of new Set(applied.flatMap(({ object }) => object.metadata.namespace ?? []))) {
    const kept = new Set(
      applied.flatMap(({ object }) => (object.metadata.namespace === namespace ? qualifiedName(object) : [])),
    );
    for (const kind of kinds) {
      for (const object of call.cluster.api.list(kind.kind, namespace).filter(selectorTest(call, kind))) {
        if (!object.metadata.annotations?.[LAST_APPLIED] || kept.has(qualifiedName(object))) continue;
        call.cluster.api.delete(kind.kind, namespace, object.metadata.name, { dryRun: writer.dryRun !== 'none' });
        writer.report(object, 'pruned');
      }
    }
  }
}
