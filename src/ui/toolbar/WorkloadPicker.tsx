import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { toolbarMessages } from '../../locales/en/toolbar';
import { useMessages } from '../../locales/useMessages';
import { useFramePart, usePlayer, usePlayerState } from '../../state/playerContext';
import { focusedWorkload } from '../focusedWorkload';
import { resourceName } from '../stage/kinds';
import { StateBadge } from '../stage/Status';
import { Button } from '../widgets/Button';
import { Menu, MenuItem } from '../widgets/Menu';
import styles from './Toolbar.module.css';

export function WorkloadPicker(): ReactNode {
  const t = useMessages(toolbarMessages);
  const overview = usePlayerState((state) => state.overview);
  const focused = focusedWorkload(overview);
  if (!overview || !focused || overview.workloads.length < 2) return null;
  const name = resourceName(focused);
  return (
    <Menu
      align="end"
      trigger={
        <Button iconAfter={ChevronDown} aria-label={t('workload', { name })}>
          <code className={styles.workload}>
            <span className={styles.kind}>{name.slice(0, -focused.name.length)}</span>
            {focused.name}
          </code>
        </Button>
      }
    >
      <Workloads />
    </Menu>
  );
}

function Workloads(): ReactNode {
  const t = useMessages(toolbarMessages);
  const player = usePlayer();
  useFramePart('workloads');
  const overview = usePlayerState((state) => state.overview);
  const statuses = usePlayerState((state) => state.frame?.workloads);
  return overview?.workloads.map((workload) => {
    const status = statuses?.find(({ id }) => id === workload.id);
    return (
      <MenuItem
        key={workload.id}
        checked={workload.id === overview.focus?.id}
        detail={
          status
            ? t('workloadDetail', {
                kind: status.kind,
                namespace: status.namespace,
                available: status.available,
                desired: status.desired,
              })
            : statuses && t('workloadAbsent')
        }
        onSelect={() => void player.setFocus(workload.id)}
      >
        <span className={styles.workloadItem}>
          <code>{resourceName(workload)}</code>
          {status && <StateBadge workload={status} />}
        </span>
      </MenuItem>
    );
  });
}
