import { type CST, Lexer, Parser } from 'yaml';
import { checkLimit } from '../limits';
import { buildTree } from './buildTree';
import { SyntaxMistake, type TreeNode } from './tree';

/** One document's text, and where it begins in the file. */
export interface Section {
  text: string;
  offset: number;
}

/** Undefined if the text has nothing but comments. */
type Parsed = TreeNode | SyntaxMistake | undefined;

function jsonBoundaries(text: string): number[] {
  const ends: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}]\s*/g)) {
    if (token.startsWith('{')) depth++;
    if (token.startsWith('}') && --depth === 0 && text[index + token.length] === '{') ends.push(index + token.length);
  }
  return ends;
}

/** Like kubectl, cuts at every line of `---` before any YAML is read, and between JSON objects that follow each other. */
export function splitSections(text: string): Section[] {
  const sections: Section[] = [];
  let offset = Number(text.startsWith('\ufeff'));
  const cut = (end: number, next: number): void => {
    if (end > offset) sections.push({ text: text.slice(offset, end), offset });
    offset = next;
  };
  if (/^\s*\{\s*"/.test(text)) for (const end of jsonBoundaries(text)) cut(end, end);
  for (const { 0: separator, index } of text.matchAll(/(?<=^\ufeff?|\n)---[ \t]*(#.*)?(\r?\n|$)/g)) {
    if (index >= offset) cut(index, index + separator.length);
  }
  cut(text.length, text.length);
  return sections;
}

/**
 * kubectl lets the later lines of a quoted string or a `[...]` start in any column, and real manifests do. The
 * library has no option for that, so its lexer is made to forget the margin while it reads one of those.
 */
function marginlessLexer(): Lexer {
  const lexer = new Lexer();
  const inside = lexer as unknown as { indentNext: number } & Record<Method, () => Generator<string>>;
  type Method = 'parseFlowCollection' | 'parseQuotedScalar';
  for (const method of ['parseFlowCollection', 'parseQuotedScalar'] as const) {
    const read = inside[method].bind(lexer);
    inside[method] = function* () {
      const margin = inside.indentNext;
      inside.indentNext = 0;
      const next: unknown = yield* read();
      inside.indentNext = margin;
      return next;
    };
  }
  return lexer;
}

/** Counting tokens is far quicker than parsing them, so the rest of a document this long are counted ahead. */
const MANY_TOKENS = 50_000;

function checkTokenCount(lexemes: Iterable<string>): void {
  let count = 0;
  for (const _ of lexemes) checkLimit('yamlTokens', ++count);
}

function* tokensOf(text: string, makeLexer: () => Lexer): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of makeLexer().lex(text)) {
    if (++count === MANY_TOKENS) checkTokenCount(makeLexer().lex(text));
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar at hand.
    checkLimit('nesting', parser.stack.length - 2);
  }
  yield* parser.end();
}

function parse(text: string, makeLexer: () => Lexer): Parsed {
  let root: TreeNode | undefined;
  try {
    for (const token of tokensOf(text, makeLexer)) {
      if (token.type === 'doc-end') break;
      if (token.type === 'error' || (token.type === 'document' && root))
        return new SyntaxMistake('stray', token.offset);
      if (token.type === 'document') root = buildTree(token, text);
    }
  } catch (error) {
    if (error instanceof SyntaxMistake) return error;
    throw error;
  }
  return root;
}

/** Room for the largest file and a few edits of it. */
const CACHE_CHARACTERS = 3_000_000;
const CACHE_TREES = 2_000;
const trees = new Map<string, Parsed>();
let cachedCharacters = 0;

/** Cached, so that moving a slider parses only the document that it changes. The tree must not be modified. */
export function parseSection(text: string): Parsed {
  let tree = trees.get(text);
  if (!trees.delete(text)) {
    tree = parse(text, () => new Lexer());
    // The strict reading comes first because it is better at saying where a bracket was left open.
    const lenient = tree instanceof SyntaxMistake && tree.mistake === 'unclosed' ? parse(text, marginlessLexer) : tree;
    if (!(lenient instanceof SyntaxMistake)) tree = lenient;
    cachedCharacters += text.length;
  }
  trees.set(text, tree);
  for (const oldest of trees.keys()) {
    if (cachedCharacters <= CACHE_CHARACTERS && trees.size <= CACHE_TREES) break;
    trees.delete(oldest);
    cachedCharacters -= oldest.length;
  }
  return tree;
}
