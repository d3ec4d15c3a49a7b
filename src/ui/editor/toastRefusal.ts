import { dequal } from 'dequal/lite';
import { describeProblem } from '../../locales/describeProblem';
import type { Player } from '../../state/player';
import type { EditResult } from '../../state/runner';
import { toast } from '../widgets/toast';

/** Says why an edit was not made. One that was made and cannot run, such as 0/0, is already explained on the stage. */
export function toastRefusal(player: Player, result: EditResult): void {
  if (result.status !== 'refused' || dequal(result.problems, player.state.problems)) return;
  const [problem] = result.problems.map(describeProblem);
  if (problem) toast({ tone: 'bad', text: problem.text, code: problem.detail });
}
