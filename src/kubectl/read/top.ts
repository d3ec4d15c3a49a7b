import { podUsage } from '../../engine/autoscaler/metrics';
import { parseQuantity } from '../../kube/quantity';
import { isKind, type KubeObject } from '../../kube/types';
import { BOOL, type FlagTable, STRING } from '../args';
import type { Call, Command } from '../command';
import { ALL_NAMESPACES_FLAG, SELECTOR_FLAG } from '../commonFlags';
import { KubectlError, throwAll, usageError } from '../failure';
import { type Row, TableWriter } from '../print/table';
import { findTargets } from '../targets';
import { sayNoneFound } from './lookUp';

/** In cores and bytes. */
interface Usage {
  cpu: number;
  memory: number;
}

const TOP_FLAGS: FlagTable = { ...SELECTOR_FLAG, 'no-headers': BOOL, 'sort-by': STRING };
const IDLE: Usage = { cpu: 0, memory: 0 };

export const topPod: Command = {
  name: 'top pod',
  aliases: ['pods', 'po'],
  flags: { ...TOP_FLAGS, ...ALL_NAMESPACES_FLAG, containers: BOOL, 'field-selector': STRING, sum: BOOL },

  *run(call) {
    const { cluster, flags } = call;
    const lines = measured(call, 'pods').flatMap(({ metadata: { name, namespace = '' } }) => {
      const pod = cluster.store.table('Pod').get(namespace, name);
      if (pod?.object.status.phase !== 'Running') return [];
      const usage = podUsage(cluster, pod);
      const place: Row = flags.bool('all-namespaces') ? { NAMESPACE: namespace } : {};
      if (!flags.bool('containers')) return [{ names: { ...place, NAME: name }, usage }];
      // The app is the first container, and any others idle.
      return pod.object.spec.containers.map((container, index) => ({
        names: { ...place, POD: name, NAME: container.name },
        usage: index === 0 ? usage : IDLE,
      }));
    });
    if (lines.length === 0 && call.args[0])
      throw new KubectlError(`Metrics not available for pod ${call.namespace}/${call.args[0]}`);
    if (lines.length === 0) return sayNoneFound(call);

    const cells = (usage: Usage): Row => ({ 'CPU(cores)': cpuText(usage), 'MEMORY(bytes)': memoryText(usage) });
    const rows = sorted(call, lines).map(({ names, usage }): Row => ({ ...names, ...cells(usage) }));
    if (flags.bool('sum')) {
      const blank = Object.fromEntries(Object.keys(rows[0] ?? {}).map((heading) => [heading, '']));
      rows.push(
        { ...blank, 'CPU(cores)': '________', 'MEMORY(bytes)': '________' },
        { ...blank, ...cells(lines.map(({ usage }) => usage).reduce(add)) },
      );
    }
    print(call, rows);
  },
};

export const topNode: Command = {
  name: 'top node',
  aliases: ['nodes', 'no'],
  flags: { ...TOP_FLAGS, 'show-capacity': BOOL },

  *run(call) {
    const { cluster, flags } = call;
    const byNode = new Map<string | undefined, Usage>();
    for (const pod of cluster.store.table('Pod').list()) {
      const { spec, status } = pod.object;
      if (status.phase === 'Running')
        byNode.set(spec.nodeName, add(byNode.get(spec.nodeName) ?? IDLE, podUsage(cluster, pod)));
    }
    const lines = measured(call, 'nodes')
      .filter((node) => isKind(node, 'Node'))
      .map((node) => ({ node, usage: byNode.get(node.metadata.name) ?? IDLE }));
    if (lines.length === 0) return sayNoneFound(call, false);
    const rows = sorted(call, lines).map(({ node, usage }) => {
      const room = node.status[flags.bool('show-capacity') ? 'capacity' : 'allocatable'];
      const share = (resource: keyof Usage): string =>
        `${Math.floor((100 * usage[resource]) / parseQuantity(room?.[resource] ?? 1))}%`;
      return {
        NAME: node.metadata.name,
        'CPU(cores)': cpuText(usage),
        'CPU(%)': share('cpu'),
        'MEMORY(bytes)': memoryText(usage),
        'MEMORY(%)': share('memory'),
      };
    });
    print(call, rows);
  },
};

function measured(call: Call, type: string): KubeObject[] {
  if (call.args.length > 1) throw usageError(call, `${type.slice(0, -1)} [NAME | -l label]`);
  if (!/^(cpu|memory|)$/.test(call.flags.string('sort-by')))
    throw new KubectlError('--sort-by accepts only cpu or memory');
  const { targets, errors } = findTargets(call, { args: [type, ...call.args], allByDefault: true });
  throwAll(errors);
  return targets.map(({ object }) => object);
}

function sorted<Line extends { usage: Usage }>({ flags }: Call, lines: Line[]): Line[] {
  const resource = flags.string('sort-by');
  return resource === 'cpu' || resource === 'memory'
    ? lines.toSorted((a, b) => b.usage[resource] - a.usage[resource])
    : lines;
}

function add(a: Usage, b: Usage): Usage {
  return { cpu: a.cpu + b.cpu, memory: a.memory + b.memory };
}

function cpuText({ cpu }: Usage): string {
  return `${Math.round(cpu * 1000)}m`;
}

function memoryText({ memory }: Usage): string {
  return `${Math.floor(memory / 2 ** 20)}Mi`;
}

/** `top` pads its last column too, hence the empty one after it. */
function print({ flags, out }: Call, rows: Row[]): void {
  out(new TableWriter(!flags.bool('no-headers')).writeRows(rows.map((row) => ({ ...row, '': '' }))));
}
