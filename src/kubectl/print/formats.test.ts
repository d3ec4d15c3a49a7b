import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mix } from '../../engine/core/random';
import { fuzzSeeds } from '../../engine/testDice';
import type { KubeObject } from '../../kube/types';
import { parseArgs } from '../args';
import { OUTPUT_FLAGS } from '../commonFlags';
import { failureText, isFailure } from '../failure';
import { customCells, parseCustomColumns, parseCustomColumnsFile } from './customColumns';
import { printObject } from './formats';

const read = (name: string) =>
  readFileSync(new URL(`recorded/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const pod: KubeObject = read('objects.jsonl').find(({ kind, metadata }) => kind === 'Pod' && metadata.name === 'two');
const print = (output: string, object = pod, ...more: string[]) =>
  printObject(object, parseArgs([`--output=${output}`, ...more], OUTPUT_FLAGS).flags);

function outcome(action: () => unknown) {
  try {
    return { printed: action() };
  } catch (error) {
    if (!isFailure(error)) throw error;
    return { error: failureText(error).split(/\. Printing more|\n/)[0] };
  }
}

test.each(read('formats.jsonl'))('-o $output prints what the real kubectl did', ({ output, ...real }) => {
  expect(outcome(() => print(output))).toEqual(real);
});

describe('JSONPath', () => {
  const object = { apiVersion: 'v1', kind: 'List', metadata: { name: '<a>', labels: { 'a.b/c': 'x' } } };

  test.each([
    { name: 'an escaped dot', template: '{.metadata.labels.a\\.b/c}', printed: 'x' },
    { name: 'an escaped dot in brackets', template: "{.metadata.labels['a\\.b/c']}", printed: 'x' },
    { name: 'HTML inside JSON', template: '{.metadata}', printed: '{"labels":{"a.b/c":"x"},"name":"\\u003ca\\u003e"}' },
    { name: 'inherited keys', template: '{.constructor}{.__proto__}{.kind.length}', printed: '' },
  ])('$name', ({ template, printed }) => {
    expect(print(`jsonpath=${template}`, object)).toBe(printed);
  });

  test('a missing key can be made an error, which shows the object', () => {
    expect(() => print('jsonpath={.nope}', object, '--allow-missing-template-keys=false')).toThrow(
      /nope is not found\..*\n\t\t\{\.nope\}\n.*\n\t\tmap\[string\]interface \{\}\{"apiVersion":"v1", "kind":"List"/s,
    );
  });
});

describe('custom columns', () => {
  test('join several results, and print maps, lists and null as Go does', () => {
    const columns = parseCustomColumns(
      'A:metadata.name,B:{.spec.containers[*].name},C:.metadata.labels,D:.nope,E:.status.conditions[0].lastProbeTime,F:.spec.containers[1].command',
    );
    expect(customCells(columns, pod)).toEqual([
      'two',
      'a,b',
      'map[run:two]',
      '<none>',
      '<nil>',
      '[sh -c echo b1; sleep 9999]',
    ]);
  });

  test('can come from a file', () => {
    expect(customCells(parseCustomColumnsFile('NAME  KIND\nmetadata.name  .kind\n'), pod)).toEqual(['two', 'Pod']);
  });
});

test('random templates print or give a message, and never crash', () => {
  const pieces =
    String.raw`{ } {{ }} . .. * [ ] [*] [0] [-1:] [?( )] ( ) @ $ == < , : ' " \ "\n" | := $v range end if else with index printf len eq .spec .containers .name .metadata __proto__ 1 - {range {end} {{end}} {.spec.containers[*] é 😀`.split(
      ' ',
    );
  let printedCount = 0;
  for (const seed of fuzzSeeds(3000)) {
    const chosen = Array.from({ length: 1 + (seed % 9) }, (_, at) => pieces[mix(seed, at) % pieces.length]);
    const text = chosen.join(seed % 2 ? ' ' : '');
    const results = [
      outcome(() => print(`jsonpath=${text}`)),
      outcome(() => print(`jsonpath={${text}}`)),
      outcome(() => print(`go-template={{${text}}}`)),
      outcome(() => customCells(parseCustomColumns(`A:${text}`), pod)),
    ];
    for (const { printed, error } of results) expect(printed ?? error, `seed ${seed}: ${text}`).toBeDefined();
    printedCount += results.filter(({ error }) => !error).length;
  }
  expect(printedCount).toBeGreaterThan(1000);
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test.each([
  { name: 'nested ranges', output: `go-template=${'{{range $.metadata}}'.repeat(30)}x${'{{end}}'.repeat(30)}` },
  { name: 'a text that doubles', output: `go-template={{$a := "xx"}}${'{{$a := print $a $a}}'.repeat(60)}` },
  { name: 'nested descents', output: `jsonpath=${'{range ..}'.repeat(90)}x${'{end}'.repeat(90)}` },
])('$name: the limit on a template is named', ({ output }) => {
  expect(() => print(output)).toThrow('5,000,000 steps in one template');
});
