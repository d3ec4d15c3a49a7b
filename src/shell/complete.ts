import { ALL_COMMANDS } from '../kubectl/allCommands';
import { complete as completeKubectl } from '../kubectl/help/complete';
import type { Shell } from './shell';

export interface Completions {
  /** The end of the line, which each candidate would replace. */
  word: string;
  candidates: string[];
}

/** Words after which another command begins. */
const LEADERS = /^(do|then|else|if|while|until|time|!|\{|xargs|watch|timeout|\w+=.*|-.*|\d[\d.]*[smh]?)$/;

/** Completes the last word of a line: a program, whatever kubectl wants there, a Service for curl, or a file. */
export async function complete(line: string, shell: Shell): Promise<Completions> {
  const words = (
    line
      .replaceAll('\\\n', ' ')
      .split(/[|;&(`\n]/)
      .at(-1) ?? ''
  )
    .trimStart()
    .split(/\s+|(?<=[<>])/);
  const word = words.pop() ?? '';
  while (LEADERS.test(words[0] ?? '')) words.shift();
  const candidates = namesAfter(words, word, shell) ?? (await files(word, shell));
  return { word, candidates: candidates.filter((candidate) => candidate.startsWith(word)) };
}

/** Undefined where a file is wanted. */
function namesAfter(words: string[], word: string, { commandNames, scheduler, session }: Shell): string[] | undefined {
  const [program, ...args] = words;
  const { cluster } = scheduler;
  if (program === undefined) return word.includes('/') ? undefined : commandNames;
  if (/[<>]$/.test(words.at(-1) ?? '')) return undefined;
  if (program === 'curl' || program === 'wget') {
    const scheme = /^https?:\/\//.exec(word)?.[0] ?? '';
    return cluster.api.list('Service', session.namespace).map(({ metadata }) => scheme + metadata.name);
  }
  if (program !== 'kubectl' && program !== 'k') return undefined;
  return completeKubectl([...args, word], { cluster, namespace: session.namespace }, ALL_COMMANDS);
}

async function files(word: string, shell: Shell): Promise<string[]> {
  const [, flag = '', folder = ''] = /^(.*=)?(.*\/)?/.exec(word) ?? [];
  const entries = await shell.files.readdirWithFileTypes(shell.files.resolvePath(shell.cwd, folder)).catch(() => []);
  const escaped = (name: string): string => name.replace(/[^\p{L}\p{M}\p{N}._@%+,-]/gu, '\\$&');
  return entries.map(({ name, isDirectory }) => flag + folder + escaped(name) + (isDirectory ? '/' : ''));
}
