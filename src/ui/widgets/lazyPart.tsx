import { Component, type ComponentType, lazy, type ReactNode, Suspense } from 'react';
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
  const makePart = (): ComponentType<Props> => lazy(async () => ({ default: await load() }));
  const current = { Part: makePart() };
  const Part = (props: Props): ReactNode => <current.Part {...props} />;
  return (props) => (
    <Boundary onRetry={() => (current.Part = makePart())}>
      <Suspense fallback={placeholder}>
        <Part {...props} />
      </Suspense>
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
