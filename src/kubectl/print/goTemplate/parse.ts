/** The part of Go's templates that tutorials use: fields, variables, pipelines, `if`, `range` and `with`. */
import { checkLimit } from '../../../kube/limits';
import { KubectlError, notSimulated } from '../../failure';
import { unquote } from '../unquote';
import { FUNCTIONS } from './functions';

export type Operand = { fields: string[] } & (
  | { type: 'constant'; value: unknown }
  | { type: 'variable' | 'function'; name: string }
  | { type: 'group'; pipeline: Pipeline }
);

/** Commands joined by `|`. Each is a value, or a function and its arguments. */
export type Pipeline = Operand[][];

export interface Action {
  keyword: 'if' | 'range' | 'with' | undefined;
  /** The variables before `:=`. */
  declares: string[];
  pipeline: Pipeline;
  body: TemplateNode[];
  otherwise: TemplateNode[];
}

export type TemplateNode = string | Action;

/** The tokens of an action that are still to be read, last first. */
type Tokens = string[];

const ACTION = /\{\{(-\s)?((?:"(?:\\.|[^"\\])*"|`[^`]*`|[^"`])*?)(\s-)?\}\}/y;
const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|:=|[(|,]|\)[.\w]*|[^\s(|,)"`:]+|\S/g;

/** Each stretch of text, trimmed as `{{-` and `-}}` ask, with the inside of the action that follows it. */
function* piecesOf(template: string): Generator<{ text: string; source?: string }> {
  for (let at = 0, trimsStart = false; ; ) {
    const opensAt = template.indexOf('{{', at);
    const whole = template.slice(at, opensAt < 0 ? undefined : opensAt);
    const text = trimsStart ? whole.trimStart() : whole;
    if (opensAt < 0) return yield { text };
    ACTION.lastIndex = opensAt;
    const [action, trimsBefore, source, trimsAfter] = ACTION.exec(template) ?? [];
    if (!action) throw new KubectlError('unclosed action');
    yield { text: trimsBefore ? text.trimEnd() : text, source };
    at = opensAt + action.length;
    trimsStart = trimsAfter !== undefined;
  }
}

export function parseGoTemplate(template: string): TemplateNode[] {
  const top: TemplateNode[] = [];
  /** The blocks not yet ended. A `chained` one came from `else if`, and shares its `end` with the one before. */
  const open: { action: Action; nodes: TemplateNode[]; chained: boolean }[] = [];
  const add = (node: TemplateNode): unknown => (open.at(-1)?.nodes ?? top).push(node);
  for (const { text, source } of piecesOf(template)) {
    add(text);
    if (source === undefined || source.startsWith('/*')) continue;

    const tokens: Tokens = (source.match(TOKEN) ?? []).toReversed();
    const closer = tokens.at(-1) === 'end' || tokens.at(-1) === 'else' ? tokens.pop() : undefined;
    const block = open.at(-1);
    if (closer && !block) throw new KubectlError(`unexpected {{${closer}}}`);
    if (closer === 'end') while (open.pop()?.chained);
    else if (closer && block) block.nodes = block.action.otherwise;
    if (closer && tokens.length === 0) continue;

    const action = readAction(tokens);
    add(action);
    if (action.keyword) checkLimit('nesting', open.push({ action, nodes: action.body, chained: closer === 'else' }));
  }
  if (open.length > 0) throw new KubectlError('unexpected EOF');
  return top;
}

function readAction(tokens: Tokens): Action {
  const keyword = (['if', 'range', 'with'] as const).find((word) => word === tokens.at(-1));
  if (keyword) tokens.pop();
  const declared = tokens.includes(':=') ? tokens.splice(tokens.lastIndexOf(':=')).reverse() : [];
  const declares = declared.filter((token) => token.startsWith('$'));
  const pipeline = readPipeline(tokens, 0);
  if (tokens.length > 0) throw new KubectlError('unexpected right paren');
  return { keyword, declares, pipeline, body: [], otherwise: [] };
}

function readPipeline(tokens: Tokens, depth: number): Pipeline {
  checkLimit('nesting', depth);
  const pipeline: Pipeline = [[]];
  while (tokens.at(-1)?.startsWith(')') === false) {
    const token = tokens.pop() ?? '';
    if (token === '|') pipeline.push([]);
    else pipeline.at(-1)?.push(token === '(' ? readGroup(tokens, depth) : readOperand(token));
  }
  if (pipeline.some((command) => command.length === 0)) throw new KubectlError('missing value for command');
  return pipeline;
}

function readGroup(tokens: Tokens, depth: number): Operand {
  const pipeline = readPipeline(tokens, depth + 1);
  const closing = tokens.pop();
  if (!closing) throw new KubectlError('unclosed left paren');
  return { type: 'group', pipeline, fields: closing.split('.').slice(1) };
}

function readOperand(token: string): Operand {
  if (/^(\$\w*|\.\w*)(\.\w+)*$/.test(token)) {
    const [name, ...fields] = token.split('.');
    return { type: 'variable', name: name || '.', fields: fields.filter(Boolean) };
  }
  if (FUNCTIONS.has(token)) return { type: 'function', name: token, fields: [] };
  if (/^(define|template|block|break|continue|slice|html|js|urlquery|call|=)$/.test(token)) {
    throw notSimulated(`"${token}" in a Go template`, 'Try -o jsonpath.');
  }
  const value = constant(token);
  if (value !== undefined) return { type: 'constant', value, fields: [] };
  throw new KubectlError(/^\w+$/.test(token) ? `function "${token}" not defined` : `bad syntax: ${token}`);
}

function constant(token: string): unknown {
  if (token.startsWith('`')) return token.slice(1, -1);
  if (token.startsWith('"')) return unquote(token);
  if (token === 'true' || token === 'false') return token === 'true';
  return /^-?\d+(\.\d+)?$/.test(token) ? Number(token) : undefined;
}
