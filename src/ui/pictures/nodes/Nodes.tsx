import { type ReactNode, useState } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import type { NodesView } from '../../../scenario/frame';
import { useFramePart, usePlayerState } from '../../../state/playerContext';
import { revisionColour } from '../../revisionColour';
import { countAll } from '../../stage/podCounts';
import { classes } from '../../widgets/classes';
import type { PictureProps } from '../Picture';
import shared from '../pictures.module.css';
import { PodBox } from '../PodBox';
import { RevisionKeys } from '../RevisionKeys';
import { NodeCard } from './NodeCard';
import styles from './Nodes.module.css';
import { NodeTiles } from './NodeTiles';

/** With more nodes than this, each is a tile, and one of them is opened as a card. */
const MOST_CARDS = 11;
/** With this many or fewer, a card has room for a second row of Pods. */
const MOST_TALL_CARDS = 5;

/** The Pods of every workload, grouped by the node that they are on. */
export function Nodes({ canAct }: PictureProps): ReactNode {
  const t = useMessages(pictureMessages);
  useFramePart('nodes');
  const view = usePlayerState((state) => state.frame?.nodes);
  const hideFuture = usePlayerState((state) => state.hideFuture);
  const [chosen, choose] = useState<string>();
  if (!view) return <div className={shared.picture} />;

  const { nodes, pending } = view;
  const unwell =
    nodes.find(({ state }) => state === 'silent' || state === 'notReady') ??
    nodes.find(({ state }) => state !== 'ready');
  const opened = nodes.length > MOST_CARDS && (nodes.find(({ name }) => name === chosen) ?? unwell ?? nodes[0]);
  const cards = opened ? [opened] : nodes;
  const hasOthers = cards.some(({ pods }) => pods?.some(({ colour }) => colour === undefined));
  const layout = { slots: hideFuture ? 1 : view.slots, rows: cards.length > MOST_TALL_CARDS ? 1 : 2 };
  return (
    <div className={shared.picture}>
      <div className={classes(opened && styles.crowd)}>
        {opened && <NodeTiles nodes={nodes} opened={opened.name} onOpen={choose} />}
        <div className={styles.cards} data-few={cards.length <= MOST_TALL_CARDS}>
          {cards.map((node) => (
            <NodeCard key={node.name} node={node} canAct={canAct} {...layout} />
          ))}
          <Pending {...pending} />
        </div>
      </div>
      {pending.message && (
        <p className={styles.reason}>
          <strong>{t('schedulerSays')}</strong> <code>{pending.message}</code>
        </p>
      )}
      <RevisionKeys>
        {hasOthers && (
          <li className={shared.key} style={{ '--colour': revisionColour(undefined) }}>
            {t('otherPods')}
          </li>
        )}
        {unwell && <li>{t.rich('nodeNote', { name: unwell.name, help: t(`nodeHelp.${unwell.state}`) })}</li>}
      </RevisionKeys>
    </div>
  );
}

function Pending({ message, ...place }: NodesView['pending']): ReactNode {
  const t = useMessages(pictureMessages);
  const name = t('pending');
  return (
    <div
      role="group"
      aria-label={name}
      className={classes(shared.card, styles.card, styles.pending)}
      data-tone={message ? 'bad' : 'empty'}
    >
      <strong className={styles.title}>{name}</strong>
      {countAll(place.counts) > 0 ? (
        <PodBox name={name} rows={1} {...place} />
      ) : (
        <p className={shared.note}>{t('pendingNone')}</p>
      )}
    </div>
  );
}
