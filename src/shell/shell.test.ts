import { describe, expect, test } from 'vitest';
import { DEFAULT_WORLD } from '../engine/world';
import { emptySimulation } from './playScript';
import { Shell } from './shell';
import { splitCommands } from './syntax/parse';

/** Runs each command for at most `limitMs`, then presses Ctrl+C. Notes when each piece of output arrived. */
async function session(text: string, limitMs = 60_000) {
  const pieces: [number, string][] = [];
  const write = (piece: string) => piece && pieces.push([shell.scheduler.nowMs / 1000, piece]);
  const shell: Shell = new Shell(emptySimulation(DEFAULT_WORLD), { write, maxLoopIterations: 200 });
  for (const command of splitCommands(text).complete) {
    const job = shell.start(command);
    await shell.scheduler.advance(shell.scheduler.nowMs + limitMs, () => job.exitCode !== undefined);
    if (job.exitCode === undefined) job.stop();
    await job.done;
  }
  return {
    shell,
    output: pieces.map(([, piece]) => piece).join(''),
    timed: pieces.map(([seconds, piece]) => `${seconds} ${piece.trimEnd()}`),
  };
}

describe('prints what bash prints', () => {
  test.for([
    ['variables', 'A=1\nexport B=2\necho $A $B\nbash -c \'echo "[$A][$B]"\'', '1 2\n[][2]\n'],
    ['unset', 'A=1\nunset A\necho "[$A]"', '[]\n'],
    ['arrays', 'a=(x "y z")\ndeclare -A m=([k]=v)\necho "${a[1]} ${#a[@]} ${m[k]}"', 'y z 2 v\n'],
    ['functions', 'f() {\n  local x=$1\n  echo "<$x>"\n}\nf a\nf b | tr b c\necho $(f d)', '<a>\n<c>\n<d>\n'],
    ['a function that is unset', 'f() { echo a; }\nunset -f f\nf', 'bash: f: command not found\n'],
    ['aliases', "alias e='echo a' p='echo a | tr a b'\ne b\np\np | tr b c", 'a b\nb\nc\n'],
    ['$?', 'false\necho $?\necho $?\n(exit 7)\necho $? | cat', '1\n0\n7\n'],
    ['the working directory', 'mkdir d; cd d\necho a > f\ncd ..\ncat d/f', 'a\n'],
    ['options', 'set -o pipefail\nfalse | true\necho $?\nset +o pipefail\nfalse | true\necho $?', '1\n0\n'],
    ['set -eu', 'set -eu\nfalse; echo no\necho yes', 'yes\n'],
    ['set -x', 'set -x\necho a', 'a\n+ echo a\n'],
    ['here-documents', "N=2\ncat <<E | tr a b\n  a$N\nE\ncat <<'E'\n$N\nE", '  b2\n$N\n'],
    ['both streams in order', 'echo a; echo b >&2; echo c', 'a\nb\nc\n'],
    ['errors past a pipe', '{ echo a >&2; echo b; } | tr ab AB', 'a\nB\n'],
    ['errors into a pipe', '{ echo a >&2; } 2>&1 | tr a A\nsleep x |& tr x X', "A\nsleep: invalid time interval 'X'\n"],
    ['errors alone into $(...)', 'f() { echo a; echo b >&2; }\nx=$(f 2>&1 >/dev/null)\necho "[$x]"', '[b]\n'],
    ['a swap inside a function', 'f() { ls nope . 2>&1 >/dev/null; }\nf | wc -l\nf 2>/dev/null | wc -l', '1\n1\n'],
    ['silence', 'sleep x 2>/dev/null\necho a >/dev/null\nsleep x &>/dev/null\nsleep x >/dev/null 2>&1', ''],
    ['appending', 'echo a > f\necho b >> f\nfor i in 1 2; do echo $i; sleep 1; done >> f\ncat f', 'a\nb\n1\n2\n'],
    ['eval and source', 'echo \'sleep x 2>&1 | wc -l\' > s\n. ./s\neval "$(cat s)"\nchmod +x s; ./s', '1\n1\n1\n'],
    ['reading lines', 'printf "a\\nb\\n" | while read x; do sleep 1; echo "<$x>"; done', '<a>\n<b>\n'],
    ['xargs', 'echo a b | xargs -n1 echo x | tr x y', 'y a\ny b\n'],
    ['a field path that looks like a pattern', `printf '<%s>' c="A B":.x[*].y,'a\\.b'`, '<c=A B:.x[*].y,a\\.b>'],
    ['file patterns', 'touch "a b.yaml" c.yaml; printf "<%s>" *.yaml', '<a b.yaml><c.yaml>'],
    ['all but the last lines, joined', 'seq 4 | head -n -1 | paste -sd,', '1,2,3\n'],
    ['xargs -I', 'echo a | xargs -I{} sh -ec "echo {}{}"', 'aa\n'],
    ['a pattern that looks like options', 'echo a-A1 | grep --color -e -A1', 'a-A1\n'],
    ['bundled options', 'seq 9 12 | sort -rnk1 | grep --line-buffered -iA1 11 | less', '11\n10\n'],
    ['counting', 'printf "b\\nB\\na\\nb\\n" | sort | uniq -c', '      1 B\n      1 a\n      2 b\n'],
    ['envsubst', "export A=é; B=2\necho '$A ${A} [$B]' | envsubst", 'é é []\n'],
    [
      'text beyond ASCII',
      'echo হ্যালো é | cat\n{ echo 部署; sleep 1; } | grep 署\necho é > f; cat f',
      'হ্যালো é\n部署\né\n',
    ],
    ['a slow pipeline’s status', '{ sleep 1; exit 3; } | cat; echo ${PIPESTATUS[@]}', '3 0\n'],
    ['a syntax error', 'fi\necho $?', "bash: syntax error near unexpected token `fi'\n2\n"],
  ])('%s', async ([, script = '', expected]) => {
    expect((await session(script)).output).toBe(expected);
  });
});

describe('output arrives as simulated time passes', () => {
  const ticks = 'for i in 1 2 3; do echo $i; sleep 10; done';
  test.for<[string, string, string[]]>([
    ['in a loop', ticks, ['0 1', '10 2', '20 3']],
    ['in a function', `f() { ${ticks}; }\nf`, ['0 1', '10 2', '20 3']],
    ['in a nested shell', `bash -c '${ticks}'`, ['0 1', '10 2', '20 3']],
    ['through filters', `X=2\n${ticks} | grep -v $X | sed s/^/n/`, ['0.15 n1', '20.15 n3']],
    ['only at the end through sort', `${ticks} | sort -r`, ['30 3\n2\n1']],
    ['only at the end through grep -c', `${ticks} | grep -c .`, ['30 3']],
    ['not from inside $(...)', `x=$(${ticks}); echo $x`, ['30 1 2 3']],
    ['until a timeout', `timeout 15 bash -c '${ticks}'; echo $?`, ['0 1', '10 2', '15 124']],
    ['from a timeout into a pipe', `timeout 15 bash -c '${ticks}' | wc -l`, ['15 2']],
    ['from background jobs', '(sleep 5; echo b) & (sleep 2; echo a) &\nwait; echo c', ['2 a', '5 b', '5 c']],
    ['into a file from the background', `${ticks} > log &\nsleep 15; kill $!; sleep 20; cat log`, ['35 1\n2']],
    ['with the status of a job', '(sleep 1; exit 4) &\nwait $!; echo $?', ['1 4']],
    ['from watch', 'timeout 5 watch -t -n 3 date +%S', ['0 00', '3 03']],
    ['by date', 'sleep 0.5m; date +%FT%T', ['30 2026-01-05T09:00:30']],
    ['by $SECONDS', 'sleep 9; SECONDS=0; while ((SECONDS < 4)); do sleep 3; done; echo $SECONDS', ['15 6']],
    ['by time', 'time sleep 2.5', ['2.5 \nreal\t0m2.500s\nuser\t0m0.000s\nsys\t0m0.000s']],
  ])('%s', async ([, script, expected]) => {
    expect((await session(script)).timed).toEqual(expected);
  });
});

test('Ctrl+C ends a loop, and the shell goes on with its variables', async () => {
  const { timed } = await session('A=kept\nwhile true; do echo x; sleep 4; done; echo no\necho $? $A', 5000);
  expect(timed).toEqual(['0 x', '4 x', '5 130 kept']);
});

test('a loop that never waits is stopped with a message', async () => {
  const { output } = await session('while true; do :; done\necho alive');
  expect(output).toMatch(/^bash: .*too many iterations \(200\)\nalive\n$/);
});
