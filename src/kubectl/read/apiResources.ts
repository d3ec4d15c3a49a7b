import { type KindInfo, KINDS, qualifiedResource } from '../../kube/kinds';
import { compare } from '../../kube/order';
import { BOOL, LIST, STRING } from '../args';
import type { Command } from '../command';
import { KubectlError, notSimulated, usageError } from '../failure';
import { unknownFormat } from '../outputFormats';
import { TableWriter } from '../print/table';

const EVERY_VERB = ['create', 'delete', 'deletecollection', 'get', 'list', 'patch', 'update', 'watch'];

export function verbsOf({ kind }: KindInfo): string[] {
  if (kind === 'Binding' || kind.endsWith('Review')) return ['create'];
  if (kind === 'ComponentStatus') return ['get', 'list'];
  return kind === 'Namespace' ? EVERY_VERB.filter((verb) => verb !== 'deletecollection') : EVERY_VERB;
}

function categoryOf({ inAll, group }: KindInfo): string {
  if (inAll) return 'all';
  return /^(admissionregistration|apiextensions|apiregistration)\./.test(group) ? 'api-extensions' : '';
}

export const apiResources: Command = {
  name: 'api-resources',
  flags: {
    'api-group': STRING,
    cached: BOOL,
    categories: LIST,
    namespaced: BOOL,
    'no-headers': BOOL,
    output: { type: 'string', short: 'o' },
    'sort-by': STRING,
    verbs: LIST,
  },

  *run({ flags, out }) {
    const [output, sortBy] = [flags.string('output'), flags.string('sort-by')];
    if (output === 'json' || output === 'yaml')
      throw notSimulated(`api-resources -o ${output}`, 'Use -o wide or -o name.');
    if (!/^(name|wide|)$/.test(output)) throw unknownFormat(output, ['json', 'name', 'wide', 'yaml']);
    if (!/^(name|kind|)$/.test(sortBy)) throw new KubectlError('--sort-by accepts only name or kind');
    const [verbs, categories] = [flags.list('verbs'), flags.list('categories')];
    const kinds = KINDS.filter(
      (kind) =>
        (!flags.has('api-group') || kind.group === flags.string('api-group')) &&
        (!flags.has('namespaced') || kind.namespaced === flags.bool('namespaced')) &&
        verbs.every((verb) => verbsOf(kind).includes(verb)) &&
        categories.every((category) => category === categoryOf(kind)),
    );
    if (sortBy) kinds.sort((a, b) => (sortBy === 'name' ? compare(a.plural, b.plural) : compare(a.kind, b.kind)));
    if (output === 'name') return out(kinds.map((kind) => `${qualifiedResource(kind)}\n`).join(''));

    const shown = (cells: string[]): string[] => (output === 'wide' ? cells : cells.slice(0, -2));
    const rows = kinds.map((kind) =>
      shown([
        kind.plural,
        kind.shortNames.join(),
        kind.apiVersion,
        String(kind.namespaced),
        kind.kind,
        verbsOf(kind).join(),
        categoryOf(kind),
      ]),
    );
    const headings = shown(['NAME', 'SHORTNAMES', 'APIVERSION', 'NAMESPACED', 'KIND', 'VERBS', 'CATEGORIES']);
    out(new TableWriter(!flags.bool('no-headers')).write(headings, rows));
  },
};

export const apiVersions: Command = {
  name: 'api-versions',
  flags: {},

  *run(call) {
    if (call.args.length > 0) throw usageError(call, `unexpected arguments: [${call.args.join(' ')}]`);
    // Autoscalers are listed under v2, and served under v1 as well.
    const versions = new Set([...KINDS.map(({ apiVersion }) => apiVersion), 'autoscaling/v1']);
    call.out(`${[...versions].sort().join('\n')}\n`);
  },
};
