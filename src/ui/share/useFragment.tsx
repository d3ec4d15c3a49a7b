import { type ReactNode, useMemo, useState } from 'react';
import { LimitError } from '../../kube/limits';
import { shareMessages } from '../../locales/en/share';
import { formatClock } from '../../locales/format';
import { useMessages } from '../../locales/useMessages';
import { packLink } from '../../share/link';
import type { Shared } from '../../share/shared';
import { Switch } from '../widgets/Switch';

/** The packed link, or undefined if it is too large, and the switch that says whether it has the playhead. */
export function useFragment(
  shared: Shared,
  startAtPlayhead: boolean,
): [fragment: string | undefined, toggle: ReactNode] {
  const t = useMessages(shareMessages);
  const [atPlayhead, setAtPlayhead] = useState(startAtPlayhead);
  const fragment = useMemo(() => {
    const { atMs, paused: _paused, pod: _pod, ...timeless } = shared.view ?? {};
    try {
      return packLink(atPlayhead && atMs ? shared : { ...shared, view: timeless });
    } catch (error) {
      if (error instanceof LimitError) return undefined;
      throw error;
    }
  }, [shared, atPlayhead]);
  const atMs = shared.view?.atMs;
  const toggle = atMs !== undefined && (
    <Switch checked={atPlayhead} onChange={setAtPlayhead}>
      {t('startAt', { time: formatClock(atMs) })}
    </Switch>
  );
  return [fragment, toggle];
}
