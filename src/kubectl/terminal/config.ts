/** `kubectl config`, on a kubeconfig of one context whose namespace is all that can change. */
import type { KubeObject } from '../../kube/types';
import { BOOL } from '../args';
import { type Call, type Command, CONTEXT_NAME } from '../command';
import { OUTPUT_FLAGS } from '../commonFlags';
import { KubectlError, notSimulated, usageError } from '../failure';
import { alignedText } from '../print/describe/lines';
import { printYaml } from '../../kube/manifest/print';
import { printObject } from '../print/formats';

function printing(name: string, text: string): Command {
  return {
    name: `config ${name}`,
    flags: {},
    *run({ out }) {
      out(`${text}\n`);
    },
  };
}

/** A fresh kubeconfig names no namespace, which means `default`. */
function namespaceOf({ namespace }: Call): string | undefined {
  return namespace === 'default' ? undefined : namespace;
}

const getContexts: Command = {
  name: 'config get-contexts',
  flags: { output: { type: 'string', short: 'o' }, 'no-headers': BOOL },
  *run(call) {
    const unknown = call.args.find((name) => name !== CONTEXT_NAME);
    if (unknown !== undefined) throw new KubectlError(`context ${unknown} not found`);
    if (call.flags.string('output') === 'name') return call.out(`${CONTEXT_NAME}\n`);
    const row = ['*', CONTEXT_NAME, CONTEXT_NAME, CONTEXT_NAME, namespaceOf(call)].join(' \t');
    call.out(alignedText([!call.flags.bool('no-headers') && 'CURRENT \tNAME \tCLUSTER \tAUTHINFO \tNAMESPACE', row]));
  },
};

const view: Command = {
  name: 'config view',
  flags: { ...OUTPUT_FLAGS, minify: BOOL, flatten: BOOL, raw: BOOL },
  *run(call) {
    const name = CONTEXT_NAME;
    const config = {
      apiVersion: 'v1',
      kind: 'Config',
      clusters: [{ name, cluster: { server: 'https://playground.invalid' } }],
      contexts: [{ name, context: { cluster: name, user: name, namespace: namespaceOf(call) } }],
      users: [{ name, user: {} }],
      'current-context': name,
    };
    const asksForOther = /^(json|go-template|template)/.test(call.flags.string('output'));
    call.out(asksForOther ? printObject(config as unknown as KubeObject, call.flags) : printYaml(config));
  },
};

const useContext: Command = {
  name: 'config use-context',
  aliases: ['use'],
  flags: {},
  *run(call) {
    const [name] = call.args;
    if (name === undefined || call.args.length > 1) throw usageError(call, `Unexpected args: [${call.args.join(' ')}]`);
    if (name !== CONTEXT_NAME) throw new KubectlError(`no context exists with the name: "${name}"`);
    call.out(`Switched to context "${name}".\n`);
  },
};

const setContext: Command = {
  name: 'config set-context',
  flags: { current: BOOL },
  *run({ args: [name], flags, setNamespace, out }) {
    if (!name && !flags.bool('current'))
      throw new KubectlError('you must specify a non-empty context name or --current');
    if (name && flags.bool('current')) throw new KubectlError('you cannot specify both a context name and --current');
    if (name && name !== CONTEXT_NAME)
      throw notSimulated('A second context', 'Use "kubectl config set-context --current --namespace=NAME".');
    if (flags.has('namespace')) setNamespace?.(flags.string('namespace') || 'default');
    out(`Context "${CONTEXT_NAME}" modified.\n`);
  },
};

export const CONFIG_COMMANDS: readonly Command[] = [
  printing('current-context', CONTEXT_NAME),
  printing('get-clusters', `NAME\n${CONTEXT_NAME}`),
  printing('get-users', `NAME\n${CONTEXT_NAME}`),
  getContexts,
  view,
  useContext,
  setContext,
];
