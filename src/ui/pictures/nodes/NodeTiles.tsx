import { memo, type ReactNode, useId } from 'react';
import { pictureMessages } from '../../../locales/en/pictures';
import { useMessages } from '../../../locales/useMessages';
import type { NodeView, PodView } from '../../../scenario/frame';
import { revisionColour } from '../../revisionColour';
import { countAll } from '../../stage/podCounts';
import { percent } from '../../timeline/timeAxis';
import shared from '../pictures.module.css';
import styles from './Nodes.module.css';
import { NODE_TONES } from './nodeTone';

const STATES = Object.keys(NODE_TONES) as NodeView['state'][];

interface NodeTilesProps {
  nodes: readonly NodeView[];
  opened: string;
  onOpen: (name: string) => void;
}

/** Hundreds of nodes at a glance. They are radio buttons, so they are one tab stop and the arrow keys move among them. */
export function NodeTiles({ nodes, opened, onOpen }: NodeTilesProps): ReactNode {
  const t = useMessages(pictureMessages);
  const group = useId();
  const tallies = STATES.map((state) => ({ state, count: nodes.filter((node) => node.state === state).length }));
  return (
    <div className={styles.overview}>
      <ul className={shared.keys}>
        {tallies.map(
          ({ state, count }) =>
            count > 0 && (
              <li key={state}>
                <strong>{t('nodeCount', { count, state: t(`node.${state}`) })}</strong>
              </li>
            ),
        )}
        <li>{t('tileHelp')}</li>
      </ul>
      <div role="radiogroup" aria-label={t('nodes')} className={styles.tiles}>
        {nodes.map(({ name, state, counts, cpu, pods }) => (
          <Tile
            key={name}
            {...{ name, state, group, onOpen }}
            pods={countAll(counts)}
            cpu={cpu.used / cpu.total}
            mix={mixOf(pods)}
            checked={name === opened}
          />
        ))}
      </div>
    </div>
  );
}

/** A stripe that is shared out among the Pods' colours. */
function mixOf(pods: readonly PodView[] = []): string {
  const colours = pods.map(({ colour }) => revisionColour(colour)).sort();
  const stops = [...new Set(colours)].map(
    (colour) => `${colour} 0 ${percent((colours.lastIndexOf(colour) + 1) / colours.length)}`,
  );
  return stops.length > 0 ? `linear-gradient(90deg, ${stops.join()})` : 'none';
}

interface TileProps extends Pick<NodeView, 'name' | 'state'>, Pick<NodeTilesProps, 'onOpen'> {
  group: string;
  pods: number;
  cpu: number;
  mix: string;
  checked: boolean;
}

const Tile = memo(function Tile({ name, state, group, pods, cpu, mix, checked, onOpen }: TileProps): ReactNode {
  const t = useMessages(pictureMessages);
  const label = t('nodeTile', { name, state: t(`node.${state}`), pods, cpu });
  return (
    <label
      className={styles.tile}
      data-tone={NODE_TONES[state]}
      title={label}
      style={{ '--cpu': percent(cpu), '--mix': mix }}
    >
      <input
        type="radio"
        className="covers-label"
        name={group}
        aria-label={label}
        checked={checked}
        onChange={() => onOpen(name)}
      />
      {pods}
    </label>
  );
});
