import { expect, test } from 'vitest';
import { dice, fuzzSeeds } from '../engine/testDice';
import { playScript } from './playScript';

const WEB =
  'kubectl create deployment web --image=nginx:1.27 --replicas=2 >/dev/null; kubectl rollout status deploy/web >/dev/null';

async function play(script: string, files: Record<string, () => string> = {}) {
  let transcript = '';
  await playScript(script, { files, write: (text) => (transcript += text) });
  return transcript;
}

/** What the last command printed. */
const lastOutput = async (script: string) => (await play(script)).split(/^\$ .*\n/m).at(-1);

test('writes first lines, output and exit codes, and goes on after a failure', async () => {
  const script = '# note\r\nprintf a\r\nprintf b; false\r\nfor i in 1 2; do\r\n  echo $i\r\ndone\r\ncat <<E\r\nx';
  expect(await play(script)).toBe(
    [
      '$ printf a\na',
      '$ printf b; false\nb[exit 1]',
      '$ for i in 1 2; do\n1\n2',
      '$ cat <<E\nbash: syntax error: a here-document has no closing line (one with its end word alone, and no spaces around it)\n[exit 2]\n',
    ].join('\n'),
  );
});

test('a no-break space is named as the reason why a command is not found', async () => {
  expect(await play('kubectl\u00a0get pods')).toContain('command not found (it has a no-break space');
});

test('kubectl reads files, folders, standard input and <(...)', async () => {
  const map = (name: string) => `{apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}}`;
  const files = { 'a.yaml': () => map('a'), 'more/b.yaml': () => map('b') };
  const script = `cd more; kubectl apply -f ../a.yaml --filename=. -f <(echo '${map('c')}') -f - <<< '${map('d')}'`;
  expect(await play(script, files)).toBe(
    `$ ${script}\n${['a', 'b', 'c', 'd'].map((name) => `configmap/${name} created\n`).join('')}`,
  );
});

test.for<[string, string, RegExp]>([
  ['a command costs a tenth of a second', 'time { k get pods; k get pods; } 2>/dev/null', /real\t0m0\.200s/],
  [
    'warnings keep their place in a pipe',
    `${WEB}\nk scale deploy/web --replicas=1 --record 2>&1 | cut -c1-4`,
    /^Flag\ndepl\n$/,
  ],
  [
    'a watch ends when grep has its line',
    `${WEB}\nk scale deploy/web --replicas=3; k get pods -w | grep -m1 ContainerCreating`,
    /scaled\nweb-\S+ +0\/1 +ContainerCreating.*\n$/,
  ],
  [
    'a watch in the background sees later commands',
    `${WEB}\nk get deploy -w > log &\nk scale deploy/web --replicas=3; sleep 9; kill %1\ntail -1 log`,
    /^web +3\/3 /,
  ],
  ['timeout ends a watch', `${WEB}\ntimeout 5 kubectl get pods -w -o name | wc -l`, /^2\n$/],
  ['a watch that nothing ends is interrupted', `${WEB}\nkubectl get deploy -w`, /would never end.*\n\[exit 130\]\n$/],
  ['so is watch', 'watch -n 600 date', /would never end.*\n\[exit 130\]\n$/],
  ['a long sleep is not', 'sleep 2d; date +%F', /^2026-01-07\n$/],
  [
    'KUBE_EDITOR edits',
    `${WEB}\nKUBE_EDITOR="sed -i s/1.27/1.28/" kubectl edit deploy web; k get deploy web -o jsonpath={..image}`,
    /^deployment.apps\/web edited\nnginx:1.28\n$/,
  ],
  [
    'alias k=kubectl keeps quotes',
    `alias k=kubectl\n${WEB}\nk patch deploy web -p '{"spec":{"replicas":1}}'`,
    /patched\n$/,
  ],
  ['curl reaches a Service', `${WEB}; k expose deploy web --port=80; sleep 2\ncurl -s web`, /nginx:1\.27/],
])('%s', async ([, script, expected]) => {
  expect(await lastOutput(script)).toMatch(expected);
});

test.for(fuzzSeeds(5))('a script of random words is played to its end (seed %i)', async (seed) => {
  const { below, pick } = dice(seed);
  const words = [
    ...'kubectl get pods sleep timeout watch wait jobs kill fg time date cat grep head uniq env vi echo cd xargs'.split(
      ' ',
    ),
    ...'1 -1 -n %1 a a=b $a $(date) <(echo) | & && ; > < 2>&1 ( ) { } if for do done * __proto__ constructor'.split(
      ' ',
    ),
  ];
  for (let count = 0; count < 40; count++) {
    const line = Array.from({ length: 1 + below(5) }, () => pick(words)).join(' ');
    await expect(play(line), line).resolves.not.toMatch(/TypeError|RangeError|Cannot read|is not a function/);
  }
  expect(Object.keys(Object.prototype)).toEqual([]);
});
