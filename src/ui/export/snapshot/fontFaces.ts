import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import mono from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?inline';

const face = (family: string, source: string): string =>
  `@font-face{font-family:'${family}';font-weight:100 900;src:url(${source})}`;

/** A picture cannot reach the page's fonts, so it carries them. */
export const FONT_FACES = `${face('Inter Variable', inter)}${face('JetBrains Mono Variable', mono)}text{font-variant-ligatures:none}`;
