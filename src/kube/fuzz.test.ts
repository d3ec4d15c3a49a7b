/** Seeded, so a failure names the seed that repeats it. */
import { afterAll, expect, test } from 'vitest';
import { decode } from './decode';
import { applyDefaults } from './defaults';
import { ApiError } from './errors';
import { type FieldPath, valueAt } from './json';
import { LimitError } from './limits';
import { checkManifests } from './manifest/check';
import { removeField, setField } from './manifest/edit';
import { printYaml } from './manifest/print';
import { readManifests, readValue } from './manifest/read';
import { jsonPatch } from './patch/jsonPatch';
import { mergePatch } from './patch/merge';
import { strategicMerge } from './patch/strategic';
import { threeWayPatch } from './patch/threeWay';
import { canonicalQuantity, parseQuantity } from './quantity';
import { buildCase, readGroups } from './recorded/cases';
import { formatSelector, parseSelector } from './selector';
import type { Json, JsonObject } from './types';
import { validate } from './validate';

const ROUNDS = 300 * Number(process.env.FUZZ_TIMES ?? 1);
const OBJECTS = readGroups().flatMap(({ base, at = [], cases }) =>
  Object.values(cases).map((change) => buildCase(base, at, change) as JsonObject),
);
const ODD_VALUES: Json[] = [
  ...JSON.parse('[null, true, 0, -1, 1.5, 1e12, [], [null], [[]], [{}], {}, {"a": {"b": ["c"]}}]'),
  ...JSON.parse('[{"$patch": "delete"}, {"$patch": 1}, {"$retainKeys": []}]'),
  ...'|on|010|a: b| a\n\n|5%|constructor|__proto__|<<|😀\t'.split('|'),
  JSON.parse('{"__proto__": {"polluted": "yes"}, "constructor": {"prototype": {"polluted": "yes"}}}'),
];
const SYNTAX = [
  ...'\n\t :-#"\'[]{},&*!|>?%\u00a0“'.split(''),
  '\n---\n',
  '<<: ',
  '&a ',
  '*a',
  '{{',
  '__proto__: ',
  '\r\n',
];

type Pick = <Item>(items: readonly Item[]) => Item;

function fuzz(name: string, round: (pick: Pick) => void): void {
  test(name, { timeout: 0 }, () => {
    for (let seed = 1; seed <= ROUNDS; seed++) {
      let state = Math.imul(seed, 0x9e3779b9);
      const pick: Pick = (items) => {
        state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
        return items[Math.floor((state / 2 ** 32) * items.length)];
      };
      try {
        round(pick);
      } catch (cause) {
        throw new Error(`seed ${seed} failed`, { cause });
      }
    }
  });
}

function pathsIn(value: unknown): FieldPath[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const step = Array.isArray(value) ? Number(key) : key;
    return [[step], ...pathsIn(child).map((path) => [step, ...path])];
  });
}

function changed(object: JsonObject, path: FieldPath, value?: Json): JsonObject {
  const pointer = path.map((step) => `/${String(step).replaceAll('/', '~1')}`).join('');
  return jsonPatch(object, [{ op: value === undefined ? 'remove' : 'replace', path: pointer, value }]) as JsonObject;
}

function orRefusal(attempt: () => unknown): void {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof LimitError) || error.message === '') throw error;
  }
}

afterAll(() => expect({}).not.toHaveProperty('polluted'));

fuzz('damaged objects and patches are taken or refused with a message', (pick) => {
  const original = pick(OBJECTS);
  const path = pick(pathsIn(original));
  const damaged = changed(original, path, pick([pick(ODD_VALUES), undefined]));
  const kind = original.kind as string;
  orRefusal(() => {
    const [object, previous] = [decode(damaged, 'drop'), decode(original, 'drop')];
    applyDefaults(previous);
    applyDefaults(object);
    validate(object, object.kind === kind ? previous : undefined);
  });
  orRefusal(() => mergePatch(original, damaged));
  orRefusal(() => strategicMerge(original, damaged, kind));
  orRefusal(() => strategicMerge(original, threeWayPatch(original, damaged, original, kind), kind));
  const operation = {
    op: pick(['add', 'move', 'copy', 'test']),
    path: pick(['/__proto__/polluted', '/spec/0', '']),
    from: '/kind',
  };
  orRefusal(() => jsonPatch(original, [operation]));
  checkManifests(printYaml(damaged));
});

fuzz('damaged text gets problems that lie within it', (pick) => {
  const characters = printYaml(pick(OBJECTS)).split('');
  for (let count = 0; count < 3; count++)
    characters.splice(pick([...characters.keys()]), pick([0, 1, 5]), pick(SYNTAX));
  const text = characters.join('');
  for (const { range, line } of checkManifests(text)) {
    expect(line >= 1 && range.start >= 0 && range.start <= range.end && range.end <= text.length).toBe(true);
  }
});

fuzz('an edit to the text is the same edit to the data, in any style', (pick) => {
  const object = pick(OBJECTS);
  const yaml = printYaml(object);
  const text = pick([
    yaml,
    yaml.replaceAll('\n', ' # note\r\n'),
    JSON.stringify(object),
    JSON.stringify(object, null, 2),
  ]);
  const existing = pick(pathsIn(object));
  const value = pick(ODD_VALUES);
  const isMap = Object.getPrototypeOf(valueAt(object, existing) ?? 0) === Object.prototype;
  const path = isMap && pick([true, false]) ? [...existing, 'added'] : existing;
  const readBack = (edited: string) => readManifests(edited).documents.map((document) => document.value);
  expect(readBack(setField(text, 0, path, value))).toEqual([changed(object, path, value)]);
  expect(readBack(removeField(text, 0, existing))).toEqual([changed(object, existing)]);
});

fuzz('printed YAML reads back as it was', (pick) => {
  const text = Array.from({ length: pick([1, 3, 60]) }, () => pick([...SYNTAX, 'word ', 'some words ', '1'])).join('');
  const value = { list: [text, { key: text }] };
  expect(readValue(printYaml(value))).toEqual(value);
});

fuzz('selectors and quantities survive being written again', (pick) => {
  const join = (parts: string[]) => Array.from({ length: pick([1, 2, 3, 5]) }, () => pick(parts)).join('');
  orRefusal(() => {
    const written = formatSelector(
      parseSelector(join([...'a1=!(),<> '.split(''), ' in ', '__proto__', 'constructor'])),
    );
    expect(formatSelector(parseSelector(written)).length).toBe(written.length);
  });
  const quantity = join([...'0129.-emkE'.split(''), 'Gi']);
  expect(parseQuantity(canonicalQuantity(quantity))).toBe(parseQuantity(quantity));
});
