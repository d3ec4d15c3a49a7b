/** Small helpers over just-bash's syntax tree. */
import type { CommandNode, PipelineNode, ScriptNode, SimpleCommandNode, StatementNode, WordNode } from 'just-bash';

export type Redirection = SimpleCommandNode['redirections'][number];
export type WordPart = WordNode['parts'][number];
type Assignment = SimpleCommandNode['assignments'][number];
type Arithmetic = Extract<WordPart, { type: 'ArithmeticExpansion' }>['expression']['expression'];
export type SyntaxNode = StatementNode | CommandNode | WordPart | Assignment | Arithmetic;

export const word = (value: string): WordNode => ({ type: 'Word', parts: [{ type: 'SingleQuoted', value }] });

/** `"${name:-fallback}"`, which also does for `set -u`. */
export function variable(name: string, fallback: string = ''): WordNode {
  const operation = { type: 'DefaultValue', word: word(fallback), checkEmpty: true } as const;
  const expansion: WordPart = { type: 'ParameterExpansion', parameter: name, operation };
  return { type: 'Word', parts: [{ type: 'DoubleQuoted', parts: [expansion] }] };
}

export const lastStatus = (): WordNode => ({
  type: 'Word',
  parts: [{ type: 'ParameterExpansion', parameter: '?', operation: null }],
});

export const assignment = (name: string, value: WordNode): Assignment => ({
  type: 'Assignment',
  name,
  value,
  append: false,
  array: null,
});

export const redirection = (fd: number, operator: Redirection['operator'], target: WordNode): Redirection => ({
  type: 'Redirection',
  fd,
  operator,
  target,
});

export const call = (name: string, ...args: WordNode[]): SimpleCommandNode => ({
  type: 'SimpleCommand',
  name: { type: 'Word', parts: [{ type: 'Literal', value: name }] },
  args,
  assignments: [],
  redirections: [],
});

export const pipeline = (...commands: CommandNode[]): PipelineNode => ({ type: 'Pipeline', commands, negated: false });

export const statement = (pipelines: PipelineNode[], operators: StatementNode['operators'] = []): StatementNode => ({
  type: 'Statement',
  pipelines,
  operators,
  background: false,
});

export const alone = (command: CommandNode): StatementNode => statement([pipeline(command)]);

export const group = (body: StatementNode[], redirections: Redirection[] = []): CommandNode => ({
  type: 'Group',
  body,
  redirections,
});

export const script = (statements: StatementNode[]): ScriptNode => ({ type: 'Script', statements });

export const substitution = (command: CommandNode): WordPart => ({
  type: 'CommandSubstitution',
  body: script([alone(command)]),
  legacy: false,
});

/** The text of a word that needs no expansion. */
export function literalText(node: Redirection['target'] | null): string | undefined {
  if (node?.type !== 'Word') return undefined;
  const texts = node.parts.map((part) => (part.type === 'Literal' || part.type === 'SingleQuoted' ? part.value : null));
  return texts.includes(null) ? undefined : texts.join('');
}

export const nameOf = (command: SyntaxNode | undefined): string =>
  (command?.type === 'SimpleCommand' && literalText(command.name)) || '';

/** Visits every node below a root. Where the visitor answers false, it has dealt with what is below that node. */
export function walk(root: object, visit: (node: SyntaxNode) => boolean | void): void {
  const children: unknown[] = Object.values(root);
  for (const child of children) {
    if (typeof child !== 'object' || child === null) continue;
    if (!('type' in child) || visit(child as SyntaxNode) !== false) walk(child, visit);
  }
}

export function contains(root: object, test: (node: SyntaxNode) => boolean): boolean {
  let found = false;
  walk([root], (node) => !(found ||= test(node)));
  return found;
}
