import type { ReactNode } from 'react';
import { pageMessages } from '../../locales/en/page';
import { useMessages } from '../../locales/useMessages';
import { useStarted } from '../page/useStarted';
import { SCENARIO_VIEWS, useView, VIEW_IDS } from '../page/views';
import { lazyPart } from '../widgets/lazyPart';
import tabStyles from '../widgets/Tabs.module.css';
import styles from './Header.module.css';

const ScenarioMenu = lazyPart(async () => (await import('../page/panels')).ScenarioMenu);
const HeaderTools = lazyPart(async () => (await import('../page/panels')).HeaderTools);

export function Header(): ReactNode {
  const t = useMessages(pageMessages);
  const started = useStarted();
  const view = useView((state) => state.view);
  return (
    <header className={styles.header}>
      <div className={styles.start}>
        <h1 className={styles.product}>
          <svg viewBox="0 0 32 32" aria-hidden>
            <circle cx="8.5" cy="8.5" r="6.5" fill="var(--revision-1)" />
            <circle cx="23.5" cy="8.5" r="5.25" fill="none" stroke="var(--revision-1)" strokeWidth="2.5" />
            <circle cx="8.5" cy="23.5" r="6.5" fill="var(--revision-0)" />
            <circle cx="23.5" cy="23.5" r="6.5" fill="var(--revision-0)" />
          </svg>
          <span>{t('product')}</span>
        </h1>
        {started && SCENARIO_VIEWS.includes(view) && <ScenarioMenu />}
      </div>
      <nav aria-label={t('views')} className={styles.views}>
        {VIEW_IDS.map((id) => (
          <button
            key={id}
            type="button"
            className={tabStyles.tab}
            aria-current={id === view ? 'page' : undefined}
            onClick={() => useView.setState({ view: id })}
          >
            {t(`view.${id}`)}
          </button>
        ))}
      </nav>
      <div className={styles.end}>{started && <HeaderTools />}</div>
    </header>
  );
}
