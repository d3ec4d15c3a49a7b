import { Component, type ComponentType, type ReactNode, useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import { commonMessages } from '../../locales/en/common';
import { useMessages } from '../../locales/useMessages';
import { Button } from './Button';
import styles from './lazyPart.module.css';

/**
 * A component whose code is fetched when it is first shown. If that fails, or the component throws, the rest of the
 * page goes on: `const Charts = lazyPart(async () => (await import('./Charts')).Charts)`.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder: ReactNode = null,
): ComponentType<Props> {
  // Not `lazy` and Suspense: their second try waits for React to be idle, and on a slow machine playback never lets it.
  const store = createStore<{ asked?: true; Loaded?: ComponentType<Props>; failure?: { cause: unknown } }>(() => ({}));
  const ask = (): void => {
    if (store.getState().asked) return;
    store.setState({ asked: true });
    load().then(
      (Loaded) => store.setState({ Loaded }),
      (cause: unknown) => store.setState({ failure: { cause } }),
    );
  };
  const retry = (): void => {
    if (store.getState().failure) store.setState({}, true);
  };
  function Part(props: Props): ReactNode {
    const { asked, Loaded, failure } = useStore(store);
    useEffect(ask, [asked]);
    if (failure) throw failure.cause;
    return Loaded ? <Loaded {...props} /> : placeholder;
  }
  return (props) => (
    <Boundary onRetry={retry}>
      <Part {...props} />
    </Boundary>
  );
}

/** Keeps a failure to the part of the page that it happened in. */
export class Boundary extends Component<{ onRetry?: () => void; children: ReactNode }> {
  override state = { failed: false, retried: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  private readonly retry = (): void => {
    this.props.onRetry?.();
    this.setState({ failed: false, retried: true });
  };

  override render(): ReactNode {
    return this.state.failed ? <Failure retried={this.state.retried} onRetry={this.retry} /> : this.props.children;
  }
}

/** Browsers remember a module that failed to load until the page is reloaded, so that is the second offer. */
function Failure({ retried, onRetry }: { retried: boolean; onRetry: () => void }): ReactNode {
  const t = useMessages(commonMessages);
  return (
    <div role="alert" className={styles.failure}>
      {t('partFailed')}
      <Button size="small" onClick={retried ? () => location.reload() : onRetry}>
        {t(retried ? 'reload' : 'tryAgain')}
      </Button>
    </div>
  );
}
