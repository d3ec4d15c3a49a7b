import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { inspectorMessages } from '../../locales/en/inspector';
import { formatClock } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import type { ContainerDetail, PodDetail } from '../../scenario/details';
import styles from './Inspector.module.css';

export function PodFacts({ pod }: { pod: PodDetail }): ReactNode {
  const t = useMessages(inspectorMessages);
  const when = (atMs: number): string => (atMs < 0 ? t('beforeStart') : formatClock(atMs));
  const facts = {
    owner: pod.revision?.name,
    node: pod.node,
    ip: pod.ip,
    created: when(pod.createdAtMs),
    labels: Object.entries(pod.labels)
      .map((pair) => pair.join('='))
      .join('\n'),
  };
  return (
    <>
      <p className={styles.stage} data-bad={pod.trouble !== undefined}>
        {t.rich(`stage.${pod.stage}`)} {pod.trouble && <code>{pod.trouble}</code>}
      </p>
      <ul aria-label={t('conditions')} className={styles.conditions}>
        {pod.conditions.map(({ type, status, message }) => (
          <li key={type} data-status={status} title={message}>
            {status === 'True' ? <Check role="img" aria-label={status} /> : <X role="img" aria-label={status} />}
            {type}
          </li>
        ))}
      </ul>
      {pod.containerDetails.map((container) => (
        <Container key={container.name} {...container} />
      ))}
      <dl className={styles.facts}>
        {(['owner', 'node', 'ip', 'created', 'labels'] as const).map((name) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{facts[name] ? <code>{facts[name]}</code> : t('none')}</dd>
          </div>
        ))}
      </dl>
      {pod.events.length > 0 && (
        <section>
          <h3>{t('events')}</h3>
          <dl className={styles.facts}>
            {pod.events.toReversed().map(({ atMs, type, reason, message }, index) => (
              <div key={index}>
                <dt>{when(atMs)}</dt>
                <dd>
                  <strong data-bad={type === 'Warning'}>{reason}</strong> {message}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </>
  );
}

function Container({
  name,
  image,
  init,
  state,
  reason,
  message,
  exitCode,
  restarts,
  logs,
}: ContainerDetail): ReactNode {
  const t = useMessages(inspectorMessages);
  const facts = [t(`state.${state}`, { exitCode }), reason, restarts > 0 && t('restarts', { restarts })];
  return (
    <section>
      <h3>{t.rich(init ? 'initContainer' : 'container', { name })}</h3>
      <p>
        <code>{image}</code> · {facts.filter(Boolean).join(' · ')}
      </p>
      {message && <p className={styles.message}>{message}</p>}
      {logs.length > 0 && (
        <pre role="group" aria-label={t('logs', { name })} className={styles.logs}>
          {logs.map(({ text }) => text).join('\n')}
        </pre>
      )}
    </section>
  );
}
