import { printYaml } from '../../kube/manifest/print';
import { BOOL } from '../args';
import type { Command } from '../command';
import { FILE_FLAGS, SELECTOR_FLAG, WRITE_FLAGS } from '../commonFlags';
import { KubectlError } from '../failure';
import { readTargets, requireFiles } from '../manifests';
import { goJson } from '../print/goValue';
import { findTargets, forEachTarget, getNamed } from '../targets';
import { LAST_APPLIED, lastAppliedOf } from '../write/lastApplied';
import { annotated, Writer } from '../write/writer';
import { announcePatch } from './equivalent';

export const viewLastApplied: Command = {
  name: 'apply view-last-applied',
  flags: { ...FILE_FLAGS, ...SELECTOR_FLAG, all: BOOL, output: { type: 'string', short: 'o', default: 'yaml' } },
  *run(call) {
    const format = call.flags.string('output');
    if (format !== 'yaml' && format !== 'json')
      throw new KubectlError(`Unexpected -o output mode: ${format}, the flag 'output' must be one of yaml|json`);
    forEachTarget(findTargets(call), ({ object }) => {
      const applied = lastAppliedOf(object);
      if (applied) call.out(format === 'json' ? `${goJson(applied, 2)}\n` : printYaml(applied));
    });
  },
};

export const setLastApplied: Command = {
  name: 'apply set-last-applied',
  flags: { ...FILE_FLAGS, ...WRITE_FLAGS, 'create-annotation': BOOL },
  *run(call) {
    requireFiles(call);
    const writer = new Writer(call);
    forEachTarget(readTargets(call), ({ object }) => {
      const { name, namespace } = object.metadata;
      const live = getNamed(call, object.kind, name, namespace);
      if (!lastAppliedOf(live) && !call.flags.bool('create-annotation'))
        throw new KubectlError(
          `no last-applied-configuration annotation found on resource: ${name}, to create the annotation, run the command with --create-annotation`,
        );
      const text = `${goJson(object)}\n`;
      writer.report(writer.replace(annotated(live, LAST_APPLIED, text)), 'configured');
      announcePatch(writer, live, { metadata: { annotations: { [LAST_APPLIED]: text } } });
    });
  },
};
