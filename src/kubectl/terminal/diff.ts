import { structuredPatch } from 'diff';
import { timestamp } from '../../engine/core/clock';
import { printYaml } from '../../kube/manifest/print';
import { isKind, type KubeObject } from '../../kube/types';
import { BOOL, STRING } from '../args';
import type { Command } from '../command';
import { FILE_FLAGS, SELECTOR_FLAG } from '../commonFlags';
import { readTargets } from '../manifests';
import { forEachTarget } from '../targets';
import { checkApplyFlags, liveOf, mergeInto, SERVER_SIDE_FLAGS } from '../write/apply';
import { LAST_APPLIED } from '../write/lastApplied';
import { Writer } from '../write/writer';

export const diff: Command = {
  name: 'diff',
  flags: {
    ...FILE_FLAGS,
    ...SELECTOR_FLAG,
    ...SERVER_SIDE_FLAGS,
    'field-manager': STRING,
    'show-managed-fields': BOOL,
  },
  *run(call) {
    checkApplyFlags(call);
    const writer = new Writer(call, 'server');
    const time = timestamp(call.cluster.clock.nowMs).replace(/T(.*)Z/, ' $1.000000000 +0000');
    const patches = new Map<string, string>();
    forEachTarget(readTargets(call), (target) => {
      const { apiVersion, kind, metadata } = target.object;
      const live = liveOf(call, target.object);
      // Unlike `apply` it leaves the annotation alone, which would otherwise show every change twice.
      const { [LAST_APPLIED]: _, ...annotations } = metadata.annotations ?? {};
      const modified = { ...target.object, metadata: { ...metadata, annotations } };
      const merged = live ? (mergeInto(writer, live, modified, target) ?? live) : writer.create(modified);
      const name = [apiVersion.replace('/', '.'), kind, metadata.namespace, metadata.name].join('.');
      const hunks = hunksBetween(
        live ? printYaml(masked(live, merged, 'before')) : '',
        printYaml(masked(merged, live, 'after')),
      );
      const [from, to] = [`/tmp/LIVE/${name}`, `/tmp/MERGED/${name}`];
      if (hunks) patches.set(name, `diff -u -N ${from} ${to}\n--- ${from}\t${time}\n+++ ${to}\t${time}\n${hunks}`);
    });
    for (const name of [...patches.keys()].sort()) call.out(patches.get(name) ?? '');
    return patches.size > 0 ? 1 : 0;
  },
};

/** A Secret shows which of its values change, and not the values. */
function masked(object: KubeObject, other: KubeObject | undefined, side: string): object {
  if (!isKind(object, 'Secret') || !object.data) return object;
  const others = new Map(Object.entries((other && isKind(other, 'Secret') && other.data) || {}));
  const data = Object.entries(object.data).map(([key, value]) => [
    key,
    (others.get(key) ?? value) === value ? '***' : `*** (${side})`,
  ]);
  return { ...object, data: Object.fromEntries(data) };
}

function hunksBetween(before: string, after: string): string {
  const range = (start: number, count: number): string =>
    count === 1 ? `${start}` : `${count ? start : start - 1},${count}`;
  const { hunks } = structuredPatch('', '', before, after, '', '', { context: 3 });
  return hunks
    .map(
      ({ oldStart, oldLines, newStart, newLines, lines }) =>
        `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@\n${lines.join('\n')}\n`,
    )
    .join('');
}
