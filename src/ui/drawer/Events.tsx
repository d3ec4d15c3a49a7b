import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { drawerMessages } from '../../locales/en/drawer';
import { formatClock } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import type { EventView } from '../../scenario/details';
import type { Engine } from '../../state/engineClient';
import { useAnswer } from '../../state/playerContext';
import type { Moment } from '../../worker/engineApi';
import { Segmented } from '../widgets/Segmented';
import tableStyles from '../widgets/table.module.css';
import drawerStyles from './Drawer.module.css';
import styles from './Events.module.css';

const MOST_READ = 1_000;
const MOST_SHOWN = 100;

const FILTERS = {
  all: () => true,
  controllers: (event) => !event.object.startsWith('pod/'),
  warnings: (event) => event.type === 'Warning',
} satisfies Record<string, (event: EventView) => boolean>;
const FILTER_IDS = ['all', 'controllers', 'warnings'] as const;

const readEvents = (engine: Engine, moment: Moment): Promise<EventView[] | undefined> =>
  engine.events(moment, MOST_READ);

/** The namespace's events up to the playhead, newest first. Those of setting the scene, before 0 s, are left out. */
export function Events(): ReactNode {
  const t = useMessages(drawerMessages);
  const [filter, setFilter] = useState<keyof typeof FILTERS>('all');
  const events = useAnswer(readEvents)?.filter(({ atMs }) => atMs >= 0);
  if (!events) return null;
  if (events.length === 0) return <p className={drawerStyles.nothing}>{t('noEvents')}</p>;
  const shown = events.filter(FILTERS[filter]).slice(-MOST_SHOWN).reverse();
  return (
    <>
      <Segmented
        size="small"
        className={styles.filter}
        label={t('filter.label')}
        value={filter}
        onChange={setFilter}
        options={FILTER_IDS.map((value) => ({ value, label: t(`filter.${value}`) }))}
      />
      <div role="region" aria-label={t('events')} tabIndex={0} className={tableStyles.scroller}>
        <table className={tableStyles.table}>
          <thead>
            <tr>
              {(['time', 'reason', 'object', 'message'] as const).map((column) => (
                <th key={column} scope="col" className={styles[column]}>
                  {t(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ atMs, type, reason, object, message, count }, index) => (
              <tr key={index}>
                <td className={styles.time}>{formatClock(atMs)}</td>
                <td className={styles.reason} data-type={type}>
                  {type === 'Warning' && <TriangleAlert role="img" aria-label={t('warning')} />}
                  {reason}
                </td>
                <td className={styles.object}>
                  <code>{object}</code>
                </td>
                <td className={styles.message}>
                  {message} {count > 1 && <strong>{t('repeats', { count })}</strong>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <p className={drawerStyles.nothing}>{t('noMatch')}</p>}
      </div>
    </>
  );
}
