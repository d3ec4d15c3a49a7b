import { TriangleAlert } from 'lucide-react';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { translator } from '../../locales/catalogue';
import { linkMessages } from '../../locales/en/links';
import { setLanguage } from '../../locales/language';
import { preferredLanguage } from '../../locales/languages';
import { type EmbedOptions, readEmbedOptions } from '../../share/embedOptions';
import type { Player } from '../../state/player';
import { PlayerContext } from '../../state/playerContext';
import { addressQuery } from '../share/address';
import { DOCUMENT_KINDS } from '../share/documentKinds';
import { startTheme } from '../theme';
import styles from './Embed.module.css';
import { readEmbedContent } from './embedContent';
import { EmbedFrame } from './EmbedFrame';
import { fitFrame } from './fitFrame';

const t = translator(linkMessages);

/** A pixel or so of the time axis. Pods still glide at the screen's own rate, and a post may have ten embeds. */
const LEAST_STEP_MS = 45;

/** Runs the page as an embed. Nothing that it reaches reads or writes storage. */
export function startEmbed(player: Player): void {
  const card = document.getElementById('root');
  if (!card) return;
  const asked = readEmbedOptions(addressQuery());
  const options = { ...asked, autoplay: asked.autoplay && !matchMedia('(prefers-reduced-motion: reduce)').matches };
  startTheme(options.theme === 'auto' ? 'system' : options.theme);
  card.className = styles.card ?? '';
  card.role = 'main';
  player.playback.set({ loop: options.loop, leastStepMs: LEAST_STEP_MS });
  new IntersectionObserver((entries) => player.playback.set({ resting: !entries.at(-1)?.isIntersecting })).observe(
    card,
  );
  addEventListener('hashchange', () => location.reload());

  void content(player, options)
    .catch(() => <Refusal text={t('unfetched')} />)
    .then((element) => {
      createRoot(card).render(
        <StrictMode>
          <PlayerContext value={player}>{element}</PlayerContext>
        </StrictMode>,
      );
      fitFrame(card);
    });
}

async function content(player: Player, options: EmbedOptions): Promise<ReactNode> {
  const language = preferredLanguage(options.lang === 'auto' ? navigator.languages : [options.lang]);
  await setLanguage(language).catch(() => setLanguage('en'));
  document.documentElement.lang = language;
  const { shared, refusal } = await readEmbedContent(player);
  if (!shared) return <Refusal text={refusal} />;
  return <EmbedFrame shared={shared} kind={await DOCUMENT_KINDS[shared.kind]()} options={options} />;
}

function Refusal({ text }: { text: string }): ReactNode {
  return (
    <p role="alert" className={styles.refusal}>
      <TriangleAlert aria-hidden />
      {text}
    </p>
  );
}
