import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { rollsOut, runsJobs, scales } from '../../kube/workloadKinds';
import type { LessonButton } from '../../lessons/lesson';
import { toolbarMessages } from '../../locales/en/toolbar';
import { useMessages } from '../../locales/useMessages';
import { VERSION_FLAVOURS } from '../../scenario/edit/edits';
import { usePlayerState } from '../../state/playerContext';
import { Button } from '../widgets/Button';
import { Menu } from '../widgets/Menu';
import { BreakMenu } from './BreakMenu';
import { NotesButton } from './NotesButton';
import { ScaleButton } from './ScaleButton';
import { StepButton, StepItem } from './StepButton';
import styles from './Toolbar.module.css';
import { WorkloadPicker } from './WorkloadPicker';

/** Each of these buttons adds a step at the playhead. Only those that the workload's kind has are shown. */
export function Toolbar({ only }: { only?: readonly LessonButton[] }): ReactNode {
  const t = useMessages(toolbarMessages);
  const kind = usePlayerState((state) => state.frame?.workload?.kind);
  const paused = usePlayerState((state) => state.frame?.workload?.paused) ?? false;
  const pause = paused ? 'resume' : 'pause';
  const has = (button: LessonButton): boolean => only?.includes(button) ?? true;
  return (
    <div role="group" aria-label={t('toolbar')} className={styles.toolbar}>
      {rollsOut(kind) && (
        <>
          {has('ship') && (
            <Menu
              trigger={
                <Button variant="primary" iconAfter={ChevronDown}>
                  {t('ship')}
                </Button>
              }
            >
              {VERSION_FLAVOURS.map((flavour) => (
                <StepItem key={flavour} action={{ type: 'ship', flavour }}>
                  {t(`ship.${flavour}`)}
                </StepItem>
              ))}
            </Menu>
          )}
          {has('undo') && <StepButton action={{ type: 'undo' }}>{t('undo')}</StepButton>}
          {kind === 'Deployment' && has('pause') && (
            <StepButton action={{ type: pause }} className={styles.pause}>
              {t(pause)}
            </StepButton>
          )}
          {has('restart') && <StepButton action={{ type: 'restart' }}>{t('restart')}</StepButton>}
        </>
      )}
      {kind === 'CronJob' && has('ship') && (
        <StepButton variant="primary" action={{ type: 'runCronJob' }}>
          {t('runCronJob')}
        </StepButton>
      )}
      {runsJobs(kind) && has('pause') && (
        <StepButton action={{ type: 'suspend', suspend: !paused }}>{t(paused ? 'unsuspend' : 'suspend')}</StepButton>
      )}
      {scales(kind) && has('scale') && <ScaleButton />}
      {has('break') && <BreakMenu />}
      <div className={styles.end}>
        {!only && <NotesButton />}
        <WorkloadPicker />
      </div>
    </div>
  );
}
