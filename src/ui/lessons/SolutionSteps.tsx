import { diffLines } from 'diff';
import type { ReactNode } from 'react';
import type { Solution } from '../../lessons/lesson';
import { lessonMessages } from '../../locales/en/lessons';
import { useMessages } from '../../locales/useMessages';
import { commandLine } from '../../scenario/commandLine';
import { isSettingId, type SettingValue } from '../../scenario/edit/settings';
import { isCommand, type Scenario, type Step, type TextFile, versionFile, versionsOf } from '../../scenario/scenario';
import { formatDuration } from '../../locales/format';
import { settingLabel } from '../controls/display';
import { describeStep } from '../timeline/describeStep';
import styles from './Lesson.module.css';

function changesTo(scenario: Scenario, { name, text }: TextFile): string[] {
  const before = versionsOf(scenario)
    .map((version) => versionFile(scenario, version))
    .find((file) => file?.name === name);
  const changed = diffLines(before?.text ?? '', text).filter(({ added, removed }) => added || removed);
  const margin = Math.min(...changed.map(({ value }) => value.search(/\S|$/)));
  const lines = changed.flatMap(({ added, value }) =>
    value
      .trimEnd()
      .split('\n')
      .map((line) => `${added ? '+' : '-'} ${line.replace(new RegExp(`^ {0,${margin}}`), '')}`),
  );
  return [`# ${name}`, ...lines];
}

/** As they would be typed. */
function linesOf(step: Step): string[] {
  const when = step.at === undefined ? [] : [`# ${formatDuration(step.at * 1000)}`];
  if ('wait' in step) return [...when, `sleep ${step.wait}`];
  if (!isCommand(step)) return [...when, `# ${describeStep({ step })}`];
  const files = (step.files ?? []).map(
    ({ name, text }) => `cat ${name === '-' ? '' : `> ${name} `}<<'EOF'\n${text.trimEnd()}\nEOF`,
  );
  return [...when, ...files, commandLine(step.kubectl)];
}

/** What a solution does: lines of YAML, sliders and commands. */
export function SolutionSteps({ solution, scenario }: { solution: Solution; scenario: Scenario }): ReactNode {
  const t = useMessages(lessonMessages);
  const show = (value: SettingValue): string =>
    value === true ? t('settingOn') : value === false || value === null ? t('settingOff') : String(value);
  const lines = [
    ...solution.files.flatMap((file) => changesTo(scenario, file)),
    ...Object.entries(solution.settings).flatMap(([id, value]) =>
      isSettingId(id) ? `${settingLabel(id)}: ${show(value)}` : [],
    ),
    ...solution.steps.flatMap(linesOf),
  ];
  return (
    lines.length > 0 && (
      <pre className={styles.code}>
        {lines.map((line, index) => (
          <code key={index}>{`${line}\n`}</code>
        ))}
      </pre>
    )
  );
}
