/** Everything that can be linked to, embedded or saved. A new kind is one line here, and gets all three. */
import type { ComponentType } from 'react';
import type { EmbedOptions } from '../../share/embedOptions';
import type { SharedView } from '../../share/shared';
import type { Player } from '../../state/player';

export interface EmbedProps {
  /** Not yet checked. */
  document: unknown;
  options: EmbedOptions;
  view: SharedView;
}

export interface DocumentKind {
  /** Checks a document from a link or a file, and shows it in the full page or says what is wrong with it. */
  open(document: unknown, context: { player: Player; view: SharedView }): Promise<void>;
  /**
   * Mounted under an empty player, whose clock rests while the embed is out of sight. Reset mounts it anew.
   * Without this it is `ScenarioEmbed`, which the full page need not load to open a link.
   */
  Embed?: ComponentType<EmbedProps>;
  /** The document as a file. Without this, it is its JSON as YAML. */
  write?(document: unknown, player: Player): Promise<string>;
}

/** Each is fetched on first use. But for a scenario, a file is known by having its kind as a top-level key. */
export const DOCUMENT_KINDS = {
  scenario: async () => (await import('./scenarioKind')).scenarioKind,
  lesson: async () => (await import('../lessons/lessonKind')).lessonKind,
  course: async () => (await import('../lessons/lessonKind')).lessonKind,
  comparison: async () => (await import('../compare/comparisonKind')).comparisonKind,
  sweep: async () => (await import('../sweep/sweepKind')).sweepKind,
} satisfies Record<string, () => Promise<DocumentKind>>;

export type KindId = keyof typeof DOCUMENT_KINDS;

export function isKindId(kind: string): kind is KindId {
  return Object.hasOwn(DOCUMENT_KINDS, kind);
}

/** The kind of a saved file, unless it is a scenario or a manifest: the worker tells those apart. */
export function kindOfFile(text: string): KindId | undefined {
  const keys = [...text.matchAll(/^(?:\ufeff?\{\s*)?"?(\w+)"?: *\d+\b/gm)].map(([, key = '']) => key);
  return keys.filter(isKindId).find((kind) => kind !== 'scenario');
}
