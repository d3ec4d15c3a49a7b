import { Check, Play } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { type Changes, editsFor, type Measure } from '../../experiments/figures';
import { type Constraints, meets, type Tried } from '../../experiments/find/constraints';
import { PRINTED_MEASURES } from '../../experiments/sweep/rows';
import { measureOf } from '../../experiments/sweep/spread';
import { experimentMessages } from '../../locales/en/experiments';
import { sweepMessages } from '../../locales/en/sweep';
import { useMessages } from '../../locales/useMessages';
import { isSettingId } from '../../scenario/edit/settings';
import { type Scenario, versionFile, versionsOf } from '../../scenario/scenario';
import { usePlayer, usePlayerState } from '../../state/playerContext';
import { formatSetting, settingLabel } from '../controls/display';
import { useAsked } from '../experiments/useAsked';
import { useSubject } from '../experiments/useSubject';
import { ManifestDiff } from '../experiments/ManifestDiff';
import { applyInPlay } from '../experiments/toPlay';
import bench from '../experiments/Workbench.module.css';
import { formatMeasure } from '../experiments/words';
import { Button } from '../widgets/Button';
import styles from './Find.module.css';

const SHOWN: readonly Measure[] = [...PRINTED_MEASURES, 'extraCpuSeconds'];

interface BestProps {
  best: Tried;
  /** The scenario as it is. */
  now?: Tried;
  constraints: Constraints;
  onWatch: (changes: Changes) => void;
}

/** The settings that were found, set against the present ones, and the change to the YAML. */
export function Best({ best, now, constraints, onWatch }: BestProps): ReactNode {
  const t = useMessages(sweepMessages);
  const words = useMessages(experimentMessages);
  const player = usePlayer();
  const subject = useSubject();
  const controls = usePlayerState((state) => state.controls);
  const { changes } = best;
  const { answer } = useAsked<Scenario>(useCallback((api) => api.scenarioWith(subject, changes), [subject, changes]));
  const isNew = best !== now;
  const changed = isNew ? answer?.value : undefined;
  const row = (name: string, before: string | undefined, after: string): ReactNode => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td>{before}</td>
      {isNew && <td data-changed={before !== after}>{after}</td>}
    </tr>
  );
  return (
    <>
      <div className={styles.best}>
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">{t(now && !meets(now.figures, constraints) ? 'nowOutside' : 'now')}</th>
              {isNew && <th scope="col">{t('found')}</th>}
            </tr>
          </thead>
          <tbody className={styles.settings}>
            {Object.keys(changes)
              .filter(isSettingId)
              .map((id) =>
                row(
                  settingLabel(id),
                  formatSetting(id, controls[id]?.value ?? null),
                  formatSetting(id, changes[id] ?? null),
                ),
              )}
          </tbody>
          <tbody>
            {SHOWN.map((id) =>
              row(
                words(`measure.${id}`),
                now && formatMeasure(id, measureOf(now.figures, id)),
                formatMeasure(id, best.figures[id]),
              ),
            )}
          </tbody>
        </table>
        <div>
          {versionsOf(subject.scenario).map((version, index) => {
            const [file, text] = [
              versionFile(subject.scenario, version),
              changed && versionFile(changed, version)?.text,
            ];
            return file && text && text !== file.text && <ManifestDiff key={index} file={file} changed={text} />;
          })}
        </div>
      </div>
      <div className={bench.actions}>
        {isNew && (
          <Button variant="primary" icon={Check} onClick={() => void applyInPlay(player, editsFor(changes))}>
            {t('apply')}
          </Button>
        )}
        <Button icon={Play} onClick={() => onWatch(changes)}>
          {t('watch')}
        </Button>
      </div>
    </>
  );
}
