import type { ReactNode } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import type { NodeView } from '../../../scenario/frame';
import { classes } from '../../widgets/classes';
import { lazyPart } from '../../widgets/lazyPart';
import { Meter } from '../Meter';
import type { PictureProps } from '../Picture';
import shared from '../pictures.module.css';
import { PodBox } from '../PodBox';
import styles from './Nodes.module.css';
import { NODE_TONES } from './nodeTone';

const NodeMenu = lazyPart(async () => (await import('./NodeMenu')).NodeMenu);

const GIBIBYTE = 2 ** 30;
/** Kubernetes puts these on a node for the state that the card names anyway. */
const STATE_TAINT = 'node.kubernetes.io/';

interface NodeCardProps extends PictureProps {
  node: NodeView;
  slots: number;
  rows: number;
}

export function NodeCard({ node, canAct, ...layout }: NodeCardProps): ReactNode {
  const t = useMessages(pictureMessages);
  const { name, zone, state, cpu, memory, counts, pods } = node;
  const taints = node.taints.filter((taint) => !taint.startsWith(STATE_TAINT));
  const tone = NODE_TONES[state];
  return (
    <div role="group" aria-label={t('node', { name })} className={classes(shared.card, styles.card)} data-tone={tone}>
      <div className={styles.title}>
        <code className={shared.name} title={name}>
          {name}
        </code>
        <span className={shared.tag} data-tone={tone} title={[t(`nodeHelp.${state}`), ...node.taints].join('\n')}>
          {state === 'ready' && zone ? zone : t(`node.${state}`)}
        </span>
        {canAct && <NodeMenu name={name} taints={taints} />}
      </div>
      <PodBox {...{ name, counts, pods }} {...layout} />
      {taints.map((taint) => (
        <p key={taint} className={styles.taint}>
          {t('taint')} <code>{taint}</code>
        </p>
      ))}
      <div className={styles.meters}>
        <Meter label={t('cpu')} text={t('cores', cpu)} share={cpu.used / cpu.total} />
        <Meter
          label={t('memory')}
          text={t('gibibytes', { used: memory.used / GIBIBYTE, total: memory.total / GIBIBYTE })}
          share={memory.used / memory.total}
        />
      </div>
    </div>
  );
}
