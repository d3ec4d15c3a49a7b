import { expect, test } from 'vitest';
import { encodeBase64 } from '../../kube/base64';
import type { Scenario, Step, TextFile } from '../../scenario/scenario';
import { DEFAULT_SCENARIO } from '../../scenario/starters/rolling';
import { STARTERS } from '../../scenario/starters/starters';
import { createEngine } from '../../worker/engine';
import { withoutSecrets } from './withoutSecrets';

const VALUE = 'Tr0ub4dor-and-3';
const ENCODED = encodeBase64(VALUE);
const HEAD = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: login\n';
const SECRET = `${HEAD}stringData:\n  password: ${VALUE}\n`;
const AS_JSON = JSON.stringify({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'login' },
  data: { password: ENCODED },
});
const WEB = DEFAULT_SCENARIO.initial.text;
const withEnv = (value: string): string =>
  WEB.replace('          readinessProbe', `          env:\n            - name: DB\n              value: ${value}\n$&`);

const run = (line: string, files?: TextFile[]): Step => ({ kubectl: line.split(' '), files });
const CREATE = run('create secret generic login');

interface Row {
  name: string;
  text?: string;
  steps?: Step[];
  workspace?: TextFile[];
}

function scenarioOf({ text = '', steps = [], workspace = [] }: Omit<Row, 'name'>): Scenario {
  const initial = { name: 'app.yaml', text: text.includes('kind: Deployment') ? text : `${WEB}---\n${text}` };
  return { ...DEFAULT_SCENARIO, initial, steps: [...steps, ...DEFAULT_SCENARIO.steps], workspace };
}

const file = (text: string, name = 'f'): TextFile[] => [{ name, text }];

const HIDING_PLACES: Row[] = [
  { name: 'stringData', text: SECRET },
  { name: 'data', text: `${HEAD}data:\n  password: ${ENCODED}\n` },
  { name: 'a flow map', text: `${HEAD}data: { password: "${ENCODED}" }\n` },
  { name: 'a block', text: `${HEAD}stringData:\n  config: |\n    user=me\n    password=${VALUE}\n` },
  { name: 'escapes', text: `${HEAD}stringData:\n  password: "\\x54${VALUE.slice(1)}"\n` },
  { name: 'a key that is given twice', text: `${SECRET}  password: other\n` },
  { name: 'a comment in a Secret', text: `# it was ${VALUE}\n${HEAD}data: {} # or ${ENCODED}\n` },
  { name: 'the comment on its separator', text: `${WEB}--- # ${VALUE}\n${HEAD}` },
  { name: 'Windows line ends', text: SECRET.replaceAll('\n', '\r\n') },
  { name: 'an anchor', text: `${HEAD}  annotations:\n    a: &p ${VALUE}\nstringData:\n  password: *p\n` },
  {
    name: 'an anchor in another item of a List',
    text: `apiVersion: v1\nkind: List\nitems:\n- { apiVersion: v1, kind: ConfigMap, metadata: { name: c }, data: &d { p: ${VALUE} } }\n- { apiVersion: v1, kind: Secret, metadata: { name: s }, stringData: { <<: *d } }\n`,
  },
  {
    name: 'a SecretList',
    text: `apiVersion: v1\nkind: SecretList\nitems:\n- metadata: { name: s }\n  data: { p: ${ENCODED} }\n`,
  },
  {
    name: 'an older value in last-applied',
    text: `${HEAD}  annotations:\n    kubectl.kubernetes.io/last-applied-configuration: |\n      ${AS_JSON}\ndata: { password: bmV3 }\n`,
  },
  { name: 'a Secret that is commented out', text: SECRET.replaceAll(/^(?=.)/gm, '# ') },
  { name: 'a comment under a Service', text: `${WEB}${SECRET.replaceAll(/^(?=.)/gm, '# ')}` },
  { name: 'a copy in an environment variable', text: `${withEnv(`"postgres://me:${VALUE}@db"`)}---\n${SECRET}` },
  { name: 'a copy in a comment elsewhere', text: `# password: ${VALUE}\n${WEB}---\n${SECRET}` },
  {
    name: 'a Secret inside a ConfigMap',
    text: `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: c }\ndata:\n  s.yaml: |\n${SECRET.replaceAll(/^(?=.)/gm, '    ')}`,
  },
  { name: 'an applied file', steps: [run('apply -f f', file(SECRET))] },
  { name: 'JSON on standard input', steps: [run('create -f -', file(AS_JSON, '-'))] },
  { name: '--from-literal=', steps: [run(`create secret generic login --from-literal=password=${VALUE}`)] },
  {
    name: '--from-literal and a space',
    steps: [run(`-n default create secret generic login --from-literal password=${VALUE}`)],
  },
  {
    name: '--docker-password',
    steps: [run(`create secret docker-registry r --docker-username=me --docker-password ${VALUE}`)],
  },
  {
    name: '--from-file',
    steps: [run('create secret generic login --from-file=p=./f', file(VALUE, './f'))],
    workspace: file(`${VALUE}\n`),
  },
  {
    name: 'a later version of that file',
    steps: [run('create secret generic login --from-file=f', file('old'))],
    workspace: file(VALUE),
  },
  {
    name: '--from-env-file',
    steps: [run('create secret generic login --from-env-file f', file(`# ${VALUE}\nA=${VALUE}\n`))],
  },
  { name: 'a patch', steps: [CREATE, run(`patch secret login -p {"stringData":{"password":"${VALUE}"}}`)] },
  {
    name: 'a patch in one word',
    steps: [CREATE, run(`patch secrets/login --type=merge -p={"data":{"p":"${ENCODED}"}}`)],
  },
  {
    name: 'a JSON patch',
    steps: [
      CREATE,
      run(`patch secret login --type json --patch [{"op":"add","path":"/data","value":{"p":"${ENCODED}"}}]`),
    ],
  },
  { name: 'a patch file', steps: [CREATE, run('patch secret login --patch-file f', file(`data: { p: ${ENCODED} }`))] },
  { name: 'a patch with a mistake', steps: [CREATE, run(`patch secret login -p {"data":{"p":"${ENCODED}"`)] },
  { name: 'an annotation on a Secret', steps: [CREATE, run(`annotate secret login old=${VALUE}`)] },
  {
    name: 'copies in steps',
    text: SECRET,
    steps: [run(`set env deploy/web P=${VALUE}`), run(`annotate deploy/web a=${ENCODED}`)],
  },
  {
    name: 'a recorded command',
    steps: [{ kubectl: ['annotate', 'deploy/web', `why=kubectl create secret generic a --from-literal=p=${VALUE}`] }],
  },
  { name: 'a workspace file', workspace: file(SECRET) },
  { name: 'a misspelt field', workspace: file(SECRET.replace('stringData', 'stringdata')) },
  { name: 'a broken file', workspace: file(`${HEAD}data:\n\tpassword: "${VALUE}\n`) },
  { name: 'a fragment with no kind', workspace: file(`stringData:\n  p: ${VALUE}\n`) },
  { name: 'a script', workspace: file(`set -e\nkubectl create secret generic a \\\n  --from-literal=p='${VALUE}'\n`) },
  { name: 'a script’s here-document', workspace: file(`kubectl apply -f - <<EOF\n${SECRET}EOF\n`) },
  { name: 'a note', text: SECRET, workspace: file(`The password is ${VALUE}.\n`) },
];

test.each(HIDING_PLACES)('no value leaves in $name, and the story stays the same', async (row) => {
  const scenario = scenarioOf(row);
  const { document } = withoutSecrets(scenario);
  const shared = JSON.stringify(document);
  expect(shared).not.toContain(VALUE.slice(1));
  expect(shared).not.toContain(ENCODED);
  expect(withoutSecrets(document).document).toEqual(document);

  const story = async (of: Scenario): Promise<unknown> => {
    const update = await createEngine().update({ key: 'run', scenario: of });
    if (update.status !== 'ran') return update;
    return [
      update.overview.workloads.map(({ outcome }) => outcome),
      update.overview.steps.map(({ error }) => Boolean(error)),
    ];
  };
  expect(await story(document)).toEqual(await story(scenario));
});

test.each(Object.entries(STARTERS))('the %s scenario, which has no Secret, is left as it is', (_, scenario) => {
  expect(withoutSecrets(scenario)).toEqual({ document: scenario, secrets: [] });
});

test('other documents keep their text, and a Secret keeps its name and keys', () => {
  const { document, secrets } = withoutSecrets(scenarioOf({ text: SECRET }));
  expect(secrets).toEqual(['login']);
  expect(document.initial.text).toBe(`${WEB}---\n${HEAD}stringData:\n  password: placeholder-1\n`);
});

test('a value that is also the name of something leaves that name alone', () => {
  const { document } = withoutSecrets(scenarioOf({ text: `${HEAD}stringData: { user: nginx, port: "80" }\n` }));
  expect(document.initial.text).toBe(`${WEB}---\n${HEAD}stringData:\n  port: placeholder-2\n  user: placeholder-1\n`);
  expect(document.steps).toEqual(DEFAULT_SCENARIO.steps);
});

test.each([
  {
    name: 'a custom kind',
    value: 'hunter2',
    workspace: file('apiVersion: a.b/v1\nkind: Db\nspec: { login: hunter2 }\n'),
  },
  { name: 'a file of settings', value: 'hunter2', workspace: file('login: hunter2\n') },
  { name: 'a container’s arguments', value: 'hunter2', steps: [run('run db --image=db -- login hunter2')] },
  { name: 'JSON', value: 'hunter"2', steps: [run('patch cm c -p {"data":{"a":"hunter\\"2"}}')] },
  { name: 'an address', value: 'hunter@2', steps: [run('set env deploy/web DB=db://me:hunter%402@db')] },
])('a short or escaped copy in $name is replaced', ({ value, ...row }) => {
  const scenario = scenarioOf({ ...row, text: `${HEAD}stringData: { password: '${value}' }\n` });
  expect(JSON.stringify(withoutSecrets(scenario).document)).not.toContain('hunter');
});

test('a reference to a Secret is no Secret', () => {
  const text =
    'apiVersion: example.com/v1\nkind: Gateway\nmetadata: { name: g } # mine\nspec:\n  ref: { kind: Secret, name: tls }\n';
  const scenario = scenarioOf({ text, steps: [run('create configmap c --from-literal=mode=fast')] });
  expect(withoutSecrets(scenario).document).toEqual(scenario);
});

test('Secrets are found at any depth of any document', () => {
  const lesson = { lesson: 1, text: `Use ${VALUE}.`, solution: { steps: [run('apply -f f', file(SECRET))] } };
  expect(JSON.stringify(withoutSecrets({ course: 1, lessons: ['first', lesson] }).document)).not.toContain(VALUE);
});

test('of two values that overlap in a copy, no end is left', () => {
  const text = 'kind: Secret\nstringData: { a: north-south, b: south-west-east }\n';
  const { document } = withoutSecrets({ file: { name: 'a.yaml', text }, note: 'go north-south-west-east now' });
  expect(document.note).toBe('go placeholder-1placeholder-2 now');
});
