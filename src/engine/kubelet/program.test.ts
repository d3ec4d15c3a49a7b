import { expect, test } from 'vitest';
import { fraction } from '../core/random';
import { fuzzSeeds } from '../testDice';
import { readProgram } from './program';

const sh = (script) => ['sh', '-c', script];
const NEVER = Infinity;

test.each([
  ['no command is the app', [], { appAtMs: 0, exitAtMs: NEVER, deafUntilMs: 0 }],
  ['an unknown program is the app', ['node', 'server.js'], { appAtMs: 0, exitAtMs: NEVER, deafUntilMs: 0 }],
  ['sleep ignores SIGTERM', ['sleep', '3000'], { appAtMs: NEVER, exitAtMs: 3_000_000, deafUntilMs: NEVER }],
  ['a shell with no input ends', ['sh'], { exitAtMs: 0, exitCode: 0 }],
  ['exit ends the script', sh('echo boom; exit 3; echo no'), { exitCode: 3, lines: [{ atMs: 0, text: 'boom' }] }],
  ['exec hands over process 1', sh("sleep 4; exec nginx -g 'daemon off;'"), { appAtMs: 4000, deafUntilMs: 4000 }],
  ['without exec the shell stays process 1', sh('sleep 1; nginx'), { appAtMs: 1000, deafUntilMs: NEVER }],
  ['&& stops at a failure', sh('false && sleep 5'), { exitAtMs: 0, exitCode: 1 }],
  ['|| runs after a failure', sh('false || sleep 1.5'), { exitAtMs: 1500, exitCode: 0 }],
  ['set -e stops at a failure', sh('set -e\nfalse\nsleep 5'), { exitAtMs: 0, exitCode: 1 }],
  [
    'an endless loop',
    sh('while true; do echo hi; sleep 2; done'),
    { exitAtMs: NEVER, loop: { fromLine: 0, everyMs: 2000 } },
  ],
  ['a counted loop', sh('for i in $(seq 1 3); do sleep $i; done'), { exitAtMs: 6000 }],
  ['a condition on the outside world is the app', sh('until nc -z db 80; do sleep 1; done'), { appAtMs: 0 }],
  ['unless an exec follows', sh('if [ -d /data ]; then exit 1; fi; sleep 1; exec app'), { appAtMs: 1000 }],
  [
    'a test of what is not known guards nothing',
    sh('[ -z "$KEY" ] && exit 1; sleep 1'),
    { exitAtMs: 1000, exitCode: 0 },
  ],
  ['the body of a function is not run', sh('stop() {\nexit 1\n}\nexec app'), { appAtMs: 0, exitAtMs: NEVER }],
  ['an endless counter', sh('i=0; while true; do i=$((i+1)); sleep 1; done'), { appAtMs: NEVER, exitAtMs: NEVER }],
  ['a trap hears SIGTERM', sh('trap "exit 0" TERM; sleep 99 & wait'), { exitAtMs: 99_000, deafUntilMs: 0 }],
  ['a variable', sh('echo "hello $WHO" > /tmp/a; echo ${WHO}!'), { lines: [{ atMs: 0, text: 'you!' }] }],
])('%s', (_name, argv, expected) => {
  expect(readProgram(argv, new Map([['WHO', 'you']]))).toMatchObject(expected);
});

test('a file exists from touch until rm', () => {
  const { files } = readProgram(sh('touch /tmp/ok; sleep 30; rm -f /tmp/ok; sleep 600'), new Map());
  expect(files.get('/tmp/ok')).toMatchObject({ fromMs: 0, untilMs: 30_000 });
});

test('in a Job the app works and the script goes on', () => {
  expect(readProgram(sh('./migrate && echo done'), new Map(), 3000)).toMatchObject({
    exitAtMs: 3000,
    lines: [{ atMs: 3000 }],
  });
});

test('any text gives a program with sound times', () => {
  const pieces =
    `sleep|echo|exit|exec|while true|for i in|{1..9999}|do|done|if|then|else|fi|until|[ 1 ]|break|{|}|i=$((i+1))|;|&&|&|"|'|$(|)|\\|\n|>|$i|__proto__=1|9|-1|x|trap|wait|a=$a$a`.split(
      '|',
    );
  for (const seed of fuzzSeeds(3000)) {
    const script = Array.from({ length: 14 }, (_, n) => pieces[Math.floor(fraction(seed, n) * pieces.length)]).join(
      ' ',
    );
    const { exitAtMs, appAtMs, exitCode } = readProgram(sh(script), new Map());
    expect(exitAtMs >= 0 && appAtMs >= 0 && exitCode >= 0, script).toBe(true);
  }
});
