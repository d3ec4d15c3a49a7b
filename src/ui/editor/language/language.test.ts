import { describe, expect, test } from 'vitest';
import { checkManifests } from '../../../kube/manifest/check';
import { fieldsOf } from '../../../kube/schema/schema';
import { fieldHelpMessages } from '../../../locales/en/fieldHelp';
import { completionsAt } from './completions';
import { placeAt } from './cursor';
import { hoverText } from './help';
import { FIELD_SNIPPETS, OBJECT_SNIPPETS } from './snippets';

const HEAD = 'apiVersion: apps/v1\nkind: Deployment\nspec:\n';
const CONTAINER = `${HEAD}  template:\n    spec:\n      containers:\n        - name: web\n`;

/** `|` marks the cursor. */
const complete = (marked: string) => completionsAt(marked.replace('|', ''), marked.indexOf('|'));
const labels = (marked: string) => complete(marked).items.map(({ label }) => label);

describe('completion', () => {
  test.each([
    { name: 'a field on an empty line', text: `${HEAD}  replicas: 3\n  |\n`, has: 'strategy', lacks: 'replicas' },
    {
      name: 'a half-typed field between others',
      text: `${HEAD}  min|\n  paused: true\n`,
      has: 'minReadySeconds',
      lacks: 'paused',
    },
    { name: 'a field of a list item', text: `${CONTAINER}          read|\n`, has: 'readinessProbe', lacks: 'name' },
    { name: 'the first field of a new item', text: `${CONTAINER}        - |\n`, has: 'name', lacks: 'containers' },
    {
      name: 'a field in a flow mapping',
      text: `${CONTAINER}          readinessProbe: { httpGet: { port: 80, | } }\n`,
      has: 'path',
      lacks: 'port',
    },
    { name: 'the values of a choice', text: `${HEAD}  strategy:\n    type: |\n`, has: 'Recreate', lacks: 'OnDelete' },
    { name: 'true and false', text: `${HEAD}  paused: t|\n`, has: 'true', lacks: 'paused' },
    { name: 'the kinds of a version', text: 'apiVersion: batch/v1\nkind: |', has: 'CronJob', lacks: 'Deployment' },
    { name: 'the version of a kind', text: 'kind: CronJob\napiVersion: |', has: 'batch/v1', lacks: 'apps/v1' },
    {
      name: 'whole objects in an empty document',
      text: `${HEAD}  replicas: 1\n---\nSer|`,
      has: 'Service',
      lacks: 'spec',
    },
    {
      name: 'the kind of its own document',
      text: `${HEAD}---\nkind: Service\nspec:\n  |\n---\nkind: Job\n`,
      has: 'clusterIP',
      lacks: 'replicas',
    },
    {
      name: 'an item of a List',
      text: 'kind: List\nitems:\n- kind: Job\n  spec:\n    |\n',
      has: 'backoffLimit',
      lacks: 'replicas',
    },
  ])('offers $name', ({ text, has, lacks }) => {
    expect(labels(text)).toContain(has);
    expect(labels(text)).not.toContain(lacks);
  });

  test.each([
    { name: 'a comment', text: `${HEAD}  # rep|` },
    { name: 'labels', text: 'kind: Pod\nmetadata:\n  labels:\n    |' },
    { name: 'a custom kind', text: 'kind: Widget\nspec:\n  |' },
  ])('offers nothing in $name', ({ text }) => expect(labels(text)).toEqual([]));

  test('replaces the whole of a name, and adds no second colon', () => {
    const { from, to, items } = complete(`${HEAD}  repl|cas: 3\n`);
    expect([from, to]).toEqual([HEAD.length + 2, HEAD.length + 9]);
    expect(items.find(({ label }) => label === 'replicas')?.insert).toBe('replicas');
  });

  test.each([...OBJECT_SNIPPETS])('has a %s that the API accepts', (_, snippet) => {
    const name = /\$\{1:(\w+)\}/.exec(snippet)?.[1] ?? '';
    expect(checkManifests(snippet.replaceAll(/\$\{\d:([^}]*)\}/g, '$1').replaceAll('$1', name))).toEqual([]);
  });
});

describe('hover help', () => {
  test.each([
    { name: 'a field', text: `${HEAD}  strategy:\n    rollingUpdate:\n      max|Surge: 1\n`, says: 'the ceiling' },
    { name: 'its value', text: `${CONTAINER}          image: ngi|nx\n`, says: 'ship a new version' },
    { name: 'JSON', text: '{"kind": "Job", "spec": {"backoff|Limit": 2}}', says: 'retries' },
    {
      name: 'a field of an older version',
      text: 'apiVersion: autoscaling/v1\nkind: HorizontalPodAutoscaler\nspec:\n  target|CPUUtilizationPercentage: 50',
      says: 'CPU use',
    },
    { name: 'a field of every kind', text: 'ki|nd: Secret\n', says: 'What sort of object' },
  ])('explains $name', ({ text, says }) => {
    const place = placeAt(text.replace('|', ''), text.indexOf('|'));
    expect(hoverText(place ?? { path: [] }).join()).toContain(says);
  });

  test('help and snippets are only about fields that exist', () => {
    const unknown = [...Object.keys(fieldHelpMessages.english), ...FIELD_SNIPPETS.keys()].filter((key) => {
      const [name = '', field = ''] = key.split('.');
      return name !== '*' && ![name, `${name}.v1`].some((name) => fieldsOf({ form: 'struct', name }).has(field));
    });
    expect(unknown).toEqual([]);
  });
});
