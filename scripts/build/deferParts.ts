import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { SOURCE } from './paths.ts';
import { splitModule } from './splitModule.ts';

/** By part, then by module under src/: the functions and methods to defer, or `*` for its exported functions. */
export type Parts = Record<string, Record<string, string>>;

/** Ends the id of a module's second half. */
const LATER = '?later';
const quote = JSON.stringify;

/** Moves functions out of one entry's first load, with all that only they use. src/worker/parts.ts loads them. */
export function deferParts(entry: string, parts: Parts): Plugin {
  const modules = Object.entries(parts).flatMap(([part, functions]) =>
    Object.entries(functions).map(([module, names], index) => {
      return { part, index, path: `${SOURCE}/${module}.ts`, names: names.split(' ') };
    }),
  );
  let isEntry = false;
  return {
    name: 'defer-parts',
    enforce: 'post',
    buildStart({ input }) {
      isEntry = Object.values(input).some((path) => path.endsWith(entry));
    },
    resolveId: { filter: { id: /^\0(handle|part)\// }, handler: (id) => id },
    load: {
      filter: { id: /^\0(handle|part)\/|\?later$/ },
      handler(id) {
        if (id.endsWith(LATER)) return readFileSync(id.slice(0, -LATER.length), 'utf8');
        const [role, name] = id.slice(1).split('/engine.');
        if (role === 'handle') {
          return `import { Part } from ${quote(`${SOURCE}/worker/parts.ts`)};
            export default new Part(async () => (await import(${quote(`\0part/engine.${name}`)})).default);`;
        }
        const inPart = modules.filter(({ part }) => `${part}.js` === name);
        const imports = inPart.map(({ path, index }) => `import m${index} from ${quote(path + LATER)};`);
        return `${imports.join('\n')} export default [${inPart.map(({ index }) => `m${index}`).join()}];`;
      },
    },
    transform: {
      filter: { id: modules.map(({ path }) => `${path}*`) },
      handler(code, id) {
        const module = modules.find(({ path }) => path === id.replace(LATER, ''));
        if (!isEntry || !module) return undefined;
        const standIn = (place: number): string => `return $part.call(${module.index}, ${place}, this, arguments)`;
        const { first, second } = splitModule(code, module.path, module.names, standIn);
        const handle = `import $part from ${quote(`\0handle/engine.${module.part}.js`)};`;
        return { code: id.endsWith(LATER) ? second : `${first}\n${handle}`, map: null };
      },
    },
  };
}
