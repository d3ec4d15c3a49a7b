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

const ACTION = /\{\{(-\s)?((?:"(?:\\.|[^"\\])*"|`[^`]*`|[^"`])*?)(\s-)?\}\}/g;
const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|:=|[(|,]|\)[.\w]*|[^\s(|,)"`:]+|\S/g;

export function parseGoTemplate(template: string): TemplateNode[] {
  const top: TemplateNode[] = [];
  /** The blocks not yet ended. A `chained` one came from `else if`, and shares its `end` with the one before. */
  const open: { action: Action; nodes: TemplateNode[]; chained: boolean }[] = [];
  const add = (node: TemplateNode): unknown => (open.at(-1)?.nodes ?? top).push(node);
  const pieces = template.split(ACTION);
  for (let at = 0; at < pieces.length; at += 4) {
    const [text = '', trimsBefore, source] = pieces.slice(at, at + 3);
    if (text.includes('{{')) throw new KubectlError('unclosed action');
    const started = pieces[at - 1] ? text.trimStart() : text;
    add(trimsBefore ? started.trimEnd() : started);
    if (source === undefined || source.startsWith('/*')) continue;

    const tokens: string[] = source.match(TOKEN) ?? [];
    const closer = tokens[0] === 'end' || tokens[0] === 'else' ? tokens.shift() : undefined;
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

function readAction(tokens: string[]): Action {
  const keyword = (['if', 'range', 'with'] as const).find((word) => word === tokens[0]);
  if (keyword) tokens.shift();
  const declares = tokens.splice(0, tokens.indexOf(':=') + 1).filter((token) => token.startsWith('$'));
  const pipeline = readPipeline(tokens, 0);
  if (tokens.length > 0) throw new KubectlError('unexpected right paren');
  return { keyword, declares, pipeline, body: [], otherwise: [] };
}

function readPipeline(tokens: string[], depth: number): Pipeline {
  checkLimit('nesting', depth);
  const pipeline: Pipeline = [[]];
  while (tokens[0] && !tokens[0].startsWith(')')) {
    const token = tokens.shift() ?? '';
    if (token === '|') pipeline.push([]);
    else pipeline.at(-1)?.push(token === '(' ? readGroup(tokens, depth) : readOperand(token));
  }
  if (pipeline.some((command) => command.length === 0)) throw new KubectlError('missing value for command');
  return pipeline;
}

function readGroup(tokens: string[], depth: number): Operand {
  const pipeline = readPipeline(tokens, depth + 1);
  const closing = tokens.shift();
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
