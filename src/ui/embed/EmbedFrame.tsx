import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { actionMessages } from '../../locales/en/actions';
import { useMessages } from '../../locales/useMessages';
import type { EmbedOptions } from '../../share/embedOptions';
import type { DocumentKind } from '../share/documentKinds';
import type { Shareable } from '../share/shareStore';
import { Button } from '../widgets/Button';
import { Boundary } from '../widgets/lazyPart';
import { Toaster } from '../widgets/Toaster';
import styles from './Embed.module.css';
import { OpenInPlayground } from './OpenInPlayground';
import { ScenarioEmbed } from './ScenarioEmbed';

const NO_VIEW = {};

interface FrameProps {
  shared: Shareable;
  kind: DocumentKind;
  options: EmbedOptions;
}

/** What every embed has, whatever it shows: Reset, and the way to the full page. */
export function EmbedFrame({ shared, kind: { Embed = ScenarioEmbed }, options }: FrameProps): ReactNode {
  const t = useMessages(actionMessages);
  const [resets, setResets] = useState(0);
  return (
    <>
      <Boundary key={resets}>
        <Embed document={shared.document} view={shared.view ?? NO_VIEW} options={options} />
      </Boundary>
      <footer className={styles.footer}>
        <Button variant="quiet" size="small" icon={RotateCcw} onClick={() => setResets(resets + 1)}>
          {t('reset')}
        </Button>
        <OpenInPlayground shared={shared} />
      </footer>
      <Toaster />
    </>
  );
}
