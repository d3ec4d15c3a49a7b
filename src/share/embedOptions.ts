/** The options of an embed, as its address has them. Embeds stay in other people's pages for years: only add to these. */
import type { ButtonAction } from '../scenario/edit/edits';

export const EMBED_PARTS = ['lanes', 'why', 'totals', 'charts', 'playback', 'editor', 'terminal'] as const;
export const EMBED_THEMES = ['auto', 'light', 'dark'] as const;

/** `pause` becomes Resume while the rollout is paused. */
export const EMBED_BUTTONS = {
  ship: { type: 'ship', flavour: 'healthy' },
  shipSlow: { type: 'ship', flavour: 'slow' },
  shipMissing: { type: 'ship', flavour: 'missing' },
  shipNeverReady: { type: 'ship', flavour: 'neverReady' },
  shipCrashing: { type: 'ship', flavour: 'crashing' },
  shipErroring: { type: 'ship', flavour: 'erroring' },
  undo: { type: 'undo' },
  pause: { type: 'pause' },
  restart: { type: 'restart' },
  deletePod: { type: 'deletePod' },
  drainNode: { type: 'drainNode' },
  failNode: { type: 'failNode' },
  addNode: { type: 'addNode' },
  runCronJob: { type: 'runCronJob' },
} as const satisfies Record<string, ButtonAction>;

export type EmbedPart = (typeof EMBED_PARTS)[number];
export type EmbedButton = keyof typeof EMBED_BUTTONS;
export const EMBED_BUTTON_IDS = Object.keys(EMBED_BUTTONS) as EmbedButton[];

export interface EmbedOptions {
  parts: EmbedPart[];
  /** Ids of settings. One that the workload does not have is not shown. */
  sliders: string[];
  buttons: EmbedButton[];
  theme: (typeof EMBED_THEMES)[number];
  /** A BCP 47 tag, or `auto` for the reader's. */
  lang: string;
  autoplay: boolean;
  loop: boolean;
  hideFuture: boolean;
}

export const DEFAULT_EMBED: EmbedOptions = {
  parts: ['lanes', 'why', 'charts', 'playback'],
  sliders: [],
  buttons: [],
  theme: 'auto',
  lang: 'en',
  autoplay: true,
  loop: false,
  hideFuture: false,
};

const NAMES: Record<keyof EmbedOptions, string> = {
  parts: 'parts',
  sliders: 'sliders',
  buttons: 'buttons',
  theme: 'theme',
  lang: 'lang',
  autoplay: 'autoplay',
  loop: 'loop',
  hideFuture: 'hide-future',
};

/** The same in an address and as attributes of the element. */
export const EMBED_OPTION_NAMES = Object.values(NAMES);

/** What is not understood is ignored, so that a slip of the pen still gives an embed. */
export function readEmbedOptions(query: string): EmbedOptions {
  const given = new URLSearchParams(query);
  const text = (key: keyof EmbedOptions): string | null => given.get(NAMES[key]);
  const list = (key: keyof EmbedOptions): string[] => [...new Set(text(key)?.match(/\w+/g))];
  const among = <T extends string>(known: readonly T[], key: keyof EmbedOptions): T[] =>
    list(key).flatMap((name) => known.filter((id) => id.toLowerCase() === name.toLowerCase()));
  const flag = (key: 'autoplay' | 'loop' | 'hideFuture'): boolean =>
    text(key) === null ? DEFAULT_EMBED[key] : !/^(0|false|no|off)$/i.test(text(key) ?? '');
  const parts = among(EMBED_PARTS, 'parts');
  return {
    parts: parts.length > 0 ? parts : DEFAULT_EMBED.parts,
    sliders: list('sliders'),
    buttons: among(EMBED_BUTTON_IDS, 'buttons'),
    theme: among(EMBED_THEMES, 'theme')[0] ?? DEFAULT_EMBED.theme,
    lang: text('lang') ?? DEFAULT_EMBED.lang,
    autoplay: flag('autoplay'),
    loop: flag('loop'),
    hideFuture: flag('hideFuture'),
  };
}

/** The options that differ from their defaults, by name. */
export function writeEmbedOptions(options: EmbedOptions): [name: string, value: string][] {
  return (Object.keys(NAMES) as (keyof EmbedOptions)[])
    .filter((key) => String(options[key]) !== String(DEFAULT_EMBED[key]))
    .map((key) => [NAMES[key], String(options[key])]);
}

/** `?embed&parts=lanes,why&loop=true` */
export function embedQuery(options: readonly [name: string, value: string][]): string {
  const pairs = options.map(([name, value]) => `&${name}=${encodeURIComponent(value).replaceAll('%2C', ',')}`);
  return `?embed${pairs.join('')}`;
}
