import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { letMessagesIn, Runs } from './runs';

const MOVES = 12;

/** Cold code makes the first moves of a slider the slowest by far, so they are made once beforehand, on a spare run. */
export async function rehearseSlider(): Promise<void> {
  const runs = new Runs();
  for (let value = 1; value <= MOVES; value++) {
    await letMessagesIn();
    await runs.update({ key: '', scenario: DEFAULT_SCENARIO, edits: [{ type: 'set', setting: 'maxSurge', value }] });
  }
}
