import { type ESTree, parseAst } from 'vite';

interface Statement {
  text: string;
  start: number;
  end: number;
  type: string;
  exported: boolean;
  /** What it declares. */
  names: string[];
}

export interface Halves {
  first: string;
  /** Its default export lists the moved functions. */
  second: string;
}

/**
 * Moves functions out of a JavaScript module: the named ones, or for `*` all that it exports. The first half calls
 * `standIn(place)` for each. The second takes from the first any constant or class that both need, so that no state
 * exists twice. The bundler then drops from each half what it does not use.
 */
export function splitModule(code: string, id: string, wanted: string[], standIn: (place: number) => string): Halves {
  const statements = parseAst(code).body.map((node) => describe(node, code));
  const functions = statements.filter(({ type }) => type === 'FunctionDeclaration');
  const moved = functions.filter(({ exported, names }) =>
    wanted.some((name) => (name === '*' ? exported : names.includes(name))),
  );
  const needed = neededBy(statements.filter((statement) => !moved.includes(statement)));
  const shared = needed.filter((statement) => !functions.includes(statement) && statement.type !== 'ImportDeclaration');
  const sharedNames = shared.flatMap(({ names }) => names);
  return {
    first: [
      without(code, moved),
      `export { ${sharedNames.map((name) => `${name} as $${name}`).join()} };`,
      ...moved.map(({ exported, names }, place) => `${exported ? 'export ' : ''}function ${names[0]}${standIn(place)}`),
    ].join('\n'),
    second: [
      without(code, shared),
      `import { ${sharedNames.map((name) => `$${name} as ${name}`).join()} } from ${JSON.stringify(id)};`,
      `export default [${moved.flatMap(({ names }) => names).join()}];`,
    ].join('\n'),
  };
}

function describe(node: ESTree.Program['body'][number], code: string): Statement {
  const exported = node.type === 'ExportNamedDeclaration';
  const inner = (exported && node.declaration) || node;
  const ids =
    inner.type === 'VariableDeclaration' ? inner.declarations.map(({ id }) => id) : 'id' in inner ? [inner.id] : [];
  const names = ids.flatMap((id) => (id ? (code.slice(id.start, id.end).match(/\w+/g) ?? []) : []));
  return {
    text: code.slice(node.start, node.end),
    start: node.start,
    end: node.end,
    type: inner.type,
    exported,
    names,
  };
}

/** What a module's exports and side effects lead to. Any mention of a name counts, which errs on the safe side. */
function neededBy(statements: Statement[]): Statement[] {
  const needed = new Set(statements.filter(({ exported, names }) => exported || names.length === 0));
  for (const { text } of needed) {
    const words = new Set(text.match(/\w+/g));
    for (const other of statements) if (other.names.some((name) => words.has(name))) needed.add(other);
  }
  return [...needed];
}

/** Blanks statements out, so that the rest keeps its place in source maps. */
function without(code: string, statements: Statement[]): string {
  return statements.reduce(
    (rest, { text, start, end }) => rest.slice(0, start) + text.replace(/./g, ' ') + rest.slice(end),
    code,
  );
}
