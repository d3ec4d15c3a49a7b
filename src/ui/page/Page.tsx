import { type ReactNode, useEffect } from 'react';
import { Header } from '../header/Header';
import { ShareLayer } from '../share/ShareLayer';
import { PRESENTED_VIEWS } from '../present/presentedViews';
import { usePresenter } from '../present/presenter';
import { Boundary } from '../widgets/lazyPart';
import { Toaster } from '../widgets/Toaster';
import styles from './Page.module.css';
import { useStarted } from './useStarted';
import { useView, VIEWS } from './views';

export function Page(): ReactNode {
  const view = useView((state) => state.view);
  const Presented = usePresenter((state) => state.on) ? PRESENTED_VIEWS[view] : undefined;
  const View = Presented ?? VIEWS[view];
  const started = useStarted();
  useEffect(() => {
    // The system's fonts will do if these never come.
    if (started) import('../fonts.css').catch(() => undefined);
  }, [started]);
  return (
    <div className={styles.page}>
      {!Presented && <Header />}
      {!Presented && <ShareLayer />}
      <Boundary key={view}>
        <View />
      </Boundary>
      <Toaster />
    </div>
  );
}
