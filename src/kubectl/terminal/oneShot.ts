/** The command of a Pod that the terminal is attached to. */
import type { Process } from '../../engine/core/process';
import { splitScript, type Statement } from '../../engine/kubelet/shellWords';
import type { Context } from '../command';
import { notSimulated } from '../failure';
import { runCurl } from '../http/curl';
import { runWget } from '../http/wget';

const FOLLOWED = /^(curl|wget|echo|sleep|true|false|exit)$/;

/** Throws if the command is more than a list of those that we can follow. */
export function readOneShot(image: string, argv: readonly string[]): Statement[] {
  const [program = '', option, script] = argv;
  const isShell = /(^|\/)(ba|a)?sh$/.test(program);
  if (argv.length === 0 || (isShell && argv.length === 1))
    throw notSimulated('A shell inside a Pod', 'This terminal reaches Services directly: try "curl SERVICE".');
  // An image made for curl has it as its entry point.
  const words = /curl/.test(image) && !isShell && !FOLLOWED.test(program) ? ['curl', ...argv] : [...argv];
  const statements = isShell && option === '-c' ? splitScript(script ?? '') : [{ words, joint: ';' } as const];
  const other = statements.find(({ words: [name = ''], joint }) => !FOLLOWED.test(name) || joint === '|');
  if (!other) return statements;
  throw notSimulated(
    other.joint === '|' ? 'A pipe inside a Pod' : `"${other.words[0]}" inside a Pod`,
    'A one-shot Pod can run curl, wget, echo, sleep and exit. Write loops and pipes in this terminal, around "curl SERVICE"; for steady load, use the traffic control.',
  );
}

export function* runOneShot(statements: readonly Statement[], context: Context): Process {
  // What the Pod saves stays in the Pod.
  const inPod = { ...context, writeFile: undefined };
  let exitCode = 0;
  let previous: Statement['joint'] = ';';
  for (const {
    words: [name, ...args],
    joint,
  } of statements) {
    const isSkipped = previous === (exitCode === 0 ? '||' : '&&');
    previous = joint;
    if (isSkipped) continue;
    if (name === 'exit') return args[0] === undefined ? exitCode : Number(args[0]) & 255;
    exitCode = name === 'false' ? 1 : 0;
    if (name === 'echo') context.out(`${args.join(' ')}\n`);
    if (name === 'sleep') yield { afterMs: Math.max(0, Number.parseFloat(args[0] ?? '') * 1000) || 0 };
    if (name === 'curl' || name === 'wget') exitCode = yield* (name === 'curl' ? runCurl : runWget)(args, inPod);
  }
  return exitCode;
}
