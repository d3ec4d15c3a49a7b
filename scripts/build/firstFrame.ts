import type { Rolldown } from 'vite';
import { ROOT, SOURCE } from './paths.ts';

/** The modules that are imported on demand before the first moving frame. */
export const PAGE_FIRST_FRAME = [
  'src/ui/page/startPage.tsx',
  'src/ui/share/readShared.ts',
  'src/ui/share/scenarioKind.ts',
];
export const EMBED_FIRST_FRAME = ['src/ui/embed/startEmbed.tsx', 'src/ui/share/scenarioKind.ts'];

function importedBy(modules: string[], context: Rolldown.ChunkingContext): Set<string> {
  const ids = new Set(modules.map((module) => `${ROOT}/${module}`));
  for (const id of ids) {
    // A package's index leads to all of it, so what is really used of one is left to follow its first user. Only
    // React DOM has two users that are in different chunks.
    for (const other of context.getModuleInfo(id)?.importedIds ?? []) {
      if (other.startsWith(SOURCE) || other.includes('/react-dom/')) ids.add(other);
    }
  }
  return ids;
}

let reached: { page: Set<string>; embed: Set<string> } | undefined;

function usersOf(id: string, context: Rolldown.ChunkingContext): string {
  reached ??= { page: importedBy(PAGE_FIRST_FRAME, context), embed: importedBy(EMBED_FIRST_FRAME, context) };
  return Object.entries(reached)
    .flatMap(([user, ids]) => (ids.has(id) ? user : []))
    .join('-');
}

/** Left alone, the bundler cuts the first frame's code into dozens of files, which compress badly and load in waves. */
export const FIRST_FRAME_CHUNKS: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'start', tags: ['$initial'] },
    ...['page-embed', 'embed'].map((users) => ({
      debugName: users,
      name: (id: string, context: Rolldown.ChunkingContext) => (usersOf(id, context) === users ? users : null),
    })),
  ],
};
