import { type ESTree, parseAst } from 'vite';

interface Span {
  start: number;
  end: number;
}

interface Statement extends Span {
  node: ESTree.Node;
  exported: boolean;
  /** What it declares. */
  names: string[];
}

export interface Halves {
  first: string;
  /** Its default export lists what was moved. */
  second: string;
}

/**
 * Moves functions and methods out of a JavaScript module: the named ones, or for `*` every function that it exports.
 * In the first half each gets the body `standIn(place)`. The second takes from the first any constant or class that
 * both need, so that no state exists twice. The bundler then drops from each half what it does not use.
 */
export function splitModule(code: string, id: string, wanted: string[], standIn: (place: number) => string): Halves {
  const textOf = ({ start, end }: Span): string => code.slice(start, end);
  const statements = parseAst(code).body.map((node) => describe(node, textOf));
  const functions = statements.flatMap(({ node, exported, names: [name = ''] }) => {
    const isWanted = wanted.includes(name) || (exported && wanted.includes('*'));
    return node.type === 'FunctionDeclaration' && isWanted
      ? { ...spanOf(node), name, head: `function ${name}`, value: name }
      : [];
  });
  const methods = statements
    .flatMap(({ node }) => (node.type === 'ClassDeclaration' ? node.body.body : []))
    .flatMap((member) => {
      const name =
        member.type === 'MethodDefinition' && member.kind === 'method' && !member.static ? textOf(member.key) : '';
      return wanted.includes(name)
        ? { ...spanOf(member), name, head: name, value: `({ ${textOf(member)} }).${name}` }
        : [];
    });
  const moved = [...functions, ...methods];
  const missing = wanted.filter((name) => name !== '*' && !moved.some((each) => each.name === name));
  if (missing.length > 0) throw new Error(`${id} has no ${missing.join(' or ')} to defer`);
  const standIns = moved.map((each, place) => ({ ...each, text: `${each.head}(){${standIn(place)}}` }));

  const shared = neededBy(statements, replacing(code, moved)).filter(
    ({ node }) => !/^(Function|Import)Declaration$/.test(node.type),
  );
  const sharedNames = shared.flatMap(({ names }) => names);
  return {
    first: `${replacing(code, standIns)}
      export { ${sharedNames.map((name) => `${name} as $${name}`).join()} };`,
    second: `${replacing(code, shared)}
      import { ${sharedNames.map((name) => `$${name} as ${name}`).join()} } from ${JSON.stringify(id)};
      export default [${moved.map(({ value }) => value).join()}];`,
  };
}

function spanOf({ start, end }: Span): Span {
  return { start, end };
}

function describe(whole: ESTree.Program['body'][number], textOf: (span: Span) => string): Statement {
  const exported = whole.type === 'ExportNamedDeclaration';
  const node = (exported && whole.declaration) || whole;
  const ids =
    node.type === 'VariableDeclaration' ? node.declarations.map(({ id }) => id) : 'id' in node ? [node.id] : [];
  return { ...spanOf(whole), node, exported, names: ids.flatMap((id) => (id && textOf(id).match(/\w+/g)) ?? []) };
}

/** What the exports and side effects of `code` lead to. Any mention of a name counts, which errs on the safe side. */
function neededBy(statements: Statement[], code: string): Statement[] {
  const needed = new Set(statements.filter(({ exported, names }) => exported || names.length === 0));
  for (const { start, end } of needed) {
    const words = new Set(code.slice(start, end).match(/\w+/g));
    for (const other of statements) if (other.names.some((name) => words.has(name))) needed.add(other);
  }
  return [...needed];
}

/** Puts a text, or nothing, in each span. Blanks fill it up, so that the rest keeps its place in source maps. */
function replacing(code: string, spans: (Span & { text?: string })[]): string {
  return spans
    .toSorted((a, b) => b.start - a.start)
    .reduce((rest, { start, end, text = '' }) => {
      const blanks = rest.slice(start, end).replace(/./g, ' ');
      return rest.slice(0, start) + text + (text ? blanks.replace(/^ +/, '') : blanks) + rest.slice(end);
    }, code);
}
