import type { Command } from '../command';
import { FILE_FLAGS } from '../commonFlags';
import { KubectlError, rewording, withPrefix } from '../failure';
import { readTargets, requireFiles } from '../manifests';
import { forEachTarget } from '../targets';
import { CREATE_FLAGS, stamped } from './create';
import { DELETION_FLAGS, deleteAndWait } from './delete';
import { Writer } from './writer';

export const replace: Command = {
  name: 'replace',
  writes: true,
  flags: { ...FILE_FLAGS, ...CREATE_FLAGS, ...DELETION_FLAGS },
  *run(call) {
    requireFiles(call);
    const writer = new Writer(call);
    const force = call.flags.bool('force');
    const needsForce = ['grace-period', 'timeout'].find((name) => call.flags.has(name));
    if (needsForce && !force) throw new KubectlError(`--${needsForce} must have --force specified`);
    if (force && writer.dryRun !== 'none') throw new KubectlError('--dry-run can not be used when --force is set');
    const selection = readTargets(call);
    if (force) yield* deleteAndWait(writer, selection, { ignoreMissing: true });
    forEachTarget(selection, ({ object, source }) => {
      const written = stamped(writer, object);
      const stored = force
        ? writer.create(written)
        : rewording(
            () => writer.replace(written),
            (error) => withPrefix(`error when replacing "${source}": `, error),
          );
      writer.report(stored, 'replaced');
    });
  },
};
