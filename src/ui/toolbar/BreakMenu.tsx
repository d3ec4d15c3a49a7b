import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { toolbarMessages } from '../../locales/en/toolbar';
import { useMessages } from '../../locales/useMessages';
import { usePlayerState } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { Menu, MenuGroup } from '../widgets/Menu';
import { StepItem } from './StepButton';

const POD_FAULTS = ['deletePod', 'evictPod', 'relabelPod'] as const;
const NODE_FAULTS = ['cordonNode', 'drainNode', 'failNode', 'uncordonNode', 'recoverNode', 'addNode'] as const;

export function BreakMenu(): ReactNode {
  const t = useMessages(toolbarMessages);
  const load = usePlayerState(({ scenario, overview, frame }) => {
    const changes = overview?.steps.filter(
      ({ step, startMs = Infinity }) => 'load' in step && startMs <= (frame?.atMs ?? 0),
    );
    const step = changes?.at(-1)?.step;
    return step && 'load' in step ? step.load : scenario.traffic.requestsPerSecond;
  });
  const item = (type: (typeof POD_FAULTS | typeof NODE_FAULTS)[number]): ReactNode => (
    <StepItem key={type} action={{ type }}>
      {t(type)}
    </StepItem>
  );
  return (
    <Menu trigger={<Button iconAfter={ChevronDown}>{t('break')}</Button>}>
      <MenuGroup heading={t('breakPods')}>{POD_FAULTS.map(item)}</MenuGroup>
      <MenuGroup heading={t('breakNodes')}>{NODE_FAULTS.map(item)}</MenuGroup>
      {load > 0 && (
        <MenuGroup heading={t('breakTraffic')}>
          <StepItem action={{ type: 'setLoad', requestsPerSecond: load * 2 }}>{t('doubleLoad')}</StepItem>
          <StepItem action={{ type: 'setLoad', requestsPerSecond: load / 2 }}>{t('halveLoad')}</StepItem>
        </MenuGroup>
      )}
    </Menu>
  );
}
