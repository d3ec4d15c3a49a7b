import { READY_MADE, type ReadyMadeId } from '../../experiments/compare/readyMade';
import { translator } from '../../locales/catalogue';
import { compareMessages } from '../../locales/en/compare';
import type { Lineup } from '../../state/lineup';

const t = translator(compareMessages);

export function showReadyMade(lineup: Lineup, id: ReadyMadeId): void {
  const runs = READY_MADE[id].map((scenario, index) => {
    const name = t(`${id}.${index === 0 ? 'first' : 'second'}`);
    return { name, scenario: { ...scenario, title: name } };
  });
  void lineup.show({ title: t(`${id}.title`), runs });
}
