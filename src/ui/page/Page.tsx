import { type ReactNode, useEffect } from 'react';
import { Header } from '../header/Header';
import { Boundary } from '../widgets/lazyPart';
import { Toaster } from '../widgets/Toaster';
import styles from './Page.module.css';
import { useStarted } from './useStarted';
import { useView, VIEWS } from './views';

export function Page(): ReactNode {
  const view = useView((state) => state.view);
  const View = VIEWS[view];
  const started = useStarted();
  useEffect(() => {
    // The system's fonts will do if these never come.
    if (started) import('../fonts.css').catch(() => undefined);
  }, [started]);
  return (
    <div className={styles.page}>
      <Header />
      <Boundary key={view}>
        <View />
      </Boundary>

      <Toaster />
    </div>
  );
}
