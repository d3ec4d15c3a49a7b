import { sortedEntries } from '../../../kube/order';
import type { LimitRange, ResourceQuota } from '../../../kube/types';
import { ageOf, createdAtRow } from '../cells';
import { field, grid, type Lines } from '../describe/lines';
import { identity } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

const SCOPE_NOTES: Record<string, string> = {
  BestEffort:
    'Matches all pods that do not have resource requirements set. These pods have a best effort quality of service.',
  NotBestEffort:
    'Matches all pods that have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.',
  Terminating:
    'Matches all pods that have an active deadline. These pods have a limited lifespan on a node before being actively terminated by the system.',
  NotTerminating:
    'Matches all pods that do not have an active deadline. These pods usually include long running pods whose container command is not expected to terminate.',
};

export const quotaPrinter: KindPrinter<ResourceQuota> = {
  row(quota, view) {
    const column = (limits: boolean): string =>
      usage(quota)
        .filter(([name]) => name.startsWith('limits.') === limits)
        .map(([name, used, hard]) => `${name}: ${used}/${hard}`)
        .join(', ');
    return { NAME: quota.metadata.name, REQUEST: column(false), LIMIT: column(true), AGE: ageOf(quota, view) };
  },

  describe(quota) {
    return [identity(quota), scopes(quota, ' * '), usageTable(quota, '----')];
  },
};

export const limitRangePrinter: KindPrinter<LimitRange> = {
  row: createdAtRow,

  describe(range) {
    return [identity(range), limitsTable([range])];
  },
};

function usage({ status }: ResourceQuota): [name: string, used: string | number, hard: string | number][] {
  return sortedEntries(status.hard).map(([name, hard]) => [name, status.used?.[name] ?? 0, hard]);
}

export function usageTable(quota: ResourceQuota, rule: string): Lines {
  return ['Resource\tUsed\tHard', `--------\t${rule}\t${rule}`, usage(quota).map((cells) => cells.join('\t'))];
}

export function scopes({ spec }: ResourceQuota, bullet: string): Lines {
  const names = spec.scopes?.toSorted();
  return [field('Scopes', names?.join(', ')), names?.map((name) => name in SCOPE_NOTES && bullet + SCOPE_NOTES[name])];
}

export function limitsTable(ranges: readonly LimitRange[]): Lines {
  const rows = ranges
    .flatMap(({ spec }) => spec.limits)
    .flatMap((limit) => {
      const columns = [limit.min, limit.max, limit.defaultRequest, limit.default, limit.maxLimitRequestRatio];
      const names = new Set(columns.flatMap((amounts = {}) => Object.keys(amounts)));
      return [...names].sort().map((name) => [limit.type, name, ...columns.map((amounts) => amounts?.[name] ?? '-')]);
    });
  return grid(['Type', 'Resource', 'Min', 'Max', 'Default Request', 'Default Limit', 'Max Limit/Request Ratio'], rows);
}
