import { decodeLeniently } from '../../kube/decode';
import { formatCheck } from '../../kube/names';
import type { Labels, ResourceList, ResourceQuota } from '../../kube/types';
import { cut } from '../args';
import { KubectlError } from '../failure';

export interface Changes {
  /** The arguments that name objects. */
  args: string[];
  set: [key: string, value: string][];
  remove: Set<string>;
}

/** Splits `deploy web a=1 b-` into what it names, sets and removes. */
export function splitChanges(words: readonly string[], subject: string): Changes {
  const changes: Changes = { args: [], set: [], remove: new Set() };
  for (const word of words) {
    const [key, value] = cut(word, '=');
    if (key && value !== undefined) changes.set.push([key, value]);
    else if (/.-$/.test(word)) changes.remove.add(word.slice(0, -1));
    else if (changes.set.length + changes.remove.size === 0) changes.args.push(word);
    else throw new KubectlError(`all resources must be specified before ${subject} changes: ${word}`);
  }
  return changes;
}

/** `key=value` items as a map, or undefined if there are none. `complaint` words the error for an item of another form. */
export function parsePairs(items: readonly string[], complaint: (item: string) => string): Labels | undefined {
  const pairs = items.map((item) => {
    const [key, value] = cut(item, '=');
    if (!key || value === undefined) throw new KubectlError(complaint(item));
    return [key, value] as const;
  });
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** `app=web,tier=front` */
export function parseLabels(text: string): Labels | undefined {
  return parsePairs(text ? text.split(',') : [], (item) => `unexpected label spec: ${item}`);
}

/** `cpu=200m,memory=1Gi` */
export function parseResourceList(text: string): ResourceList | undefined {
  const hard = parsePairs(
    text ? text.split(',') : [],
    (item) => `Invalid argument syntax ${item}, expected <resource>=<value>`,
  );
  // A quota's `hard` is such a list, and the decoder both checks quantities and makes them canonical.
  const { object, faults } = decodeLeniently({ spec: { hard } }, 'v1', 'ResourceQuota');
  if (faults[0]) throw new KubectlError(faults[0].text);
  return (object as ResourceQuota).spec.hard;
}

export function parsePort(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new KubectlError(`strconv.Atoi: parsing "${text}": invalid syntax`);
  return Number(text);
}

/** A number if it is written as one: a port or its name, a count or a percentage. */
export function numberOrText(text: string): number | string {
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

export const checkEnvName = formatCheck(
  "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
  '[-._a-zA-Z][-._a-zA-Z0-9]*',
  ['my.env-name', 'MY_ENV.NAME', 'MyEnvName1'],
);
