import type { Command } from '../command';
import { RECORD_FLAG } from '../commonFlags';
import { KubectlError } from '../failure';
import { requireTargets } from '../targets';
import { splitChanges } from './pairs';
import { containersMatching, editTemplates, SET_FLAGS } from './templateEdit';
import { Writer } from './writer';

export const setImage: Command = {
  name: 'set image',
  writes: true,
  flags: { ...SET_FLAGS, ...RECORD_FLAG },
  *run(call) {
    const writer = new Writer(call);
    const { args, set, remove } = splitChanges(call.args, 'image');
    if (remove.size > 0) throw new KubectlError(`invalid image format: ${[...remove].join('-, ')}-`);
    const targets = requireTargets(call, { args });
    if (set.length === 0) throw new KubectlError('at least one image update is required');
    editTemplates(writer, targets, {
      operation: 'image updated',
      failure: 'failed to patch image update to pod template: ',
      edit(spec, errors) {
        for (const [name, image] of set) {
          const found = containersMatching(spec, '*').filter((container) => name === '*' || container.name === name);
          if (found.length === 0) errors.push(new KubectlError(`unable to find container named "${name}"`));
          for (const container of found) container.image = image;
        }
      },
    });
  },
};
