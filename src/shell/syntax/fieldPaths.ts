import type { ScriptNode } from 'just-bash';
import { walk, type WordPart } from './ast';

function textOf(part: WordPart): string {
  if (part.type === 'DoubleQuoted') return part.parts.map(textOf).join('');
  return 'value' in part ? part.value : '';
}

/**
 * To a shell, the `[*]` in `custom-columns="POD NAME":.spec.containers[*].image` is a file pattern. It matches nothing,
 * so bash leaves the word alone, but the library splits it at its quoted spaces and drops its backslashes. Patterns in
 * words like this one are therefore quoted.
 */
export function quoteFieldPaths(root: ScriptNode): void {
  walk(root, (node) => {
    if (node.type !== 'SimpleCommand') return;
    for (const word of node.args) {
      if (!/[={:]/.test(word.parts.map(textOf).join(''))) continue;
      word.parts = word.parts.map((part) =>
        part.type === 'Glob' ? { type: 'SingleQuoted', value: part.pattern } : part,
      );
    }
  });
}
