import type { Table } from '../core/store';
import { mix, nameSuffix } from '../core/random';

/** With its five random characters, a generated name is at most 63 long. */
const MAX_PREFIX = 58;

export function generateName(table: Pick<Table, 'get'>, namespace: string, prefix: string, key: number): string {
  for (let attempt = 0; ; attempt++) {
    const name = prefix.slice(0, MAX_PREFIX) + nameSuffix(mix(key, attempt));
    if (!table.get(namespace, name)) return name;
  }
}
