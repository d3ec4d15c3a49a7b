/** The runs that the worker holds, and their updates. */
import { dequal } from 'dequal/lite';
import { applyEdit } from '../scenario/edit/applyEdit';
import { readControls } from '../scenario/edit/controls';
import { checkScenario } from '../scenario/file/checkScenario';
import { problemsOf } from '../scenario/problems';
import { guardedReplay } from '../scenario/run/forecast';
import { Run, runScenario } from '../scenario/run/run';
import { playToEnd } from '../scenario/run/storyEnd';
import type { Scenario } from '../scenario/scenario';
import { overviewOf } from '../scenario/views/overview';
import type { Update, UpdateRequest } from './engineApi';

export interface Held {
  run: Run;
  /** The latest scenario. It is not the run's while the API refuses it. */
  scenario: Scenario;
}

/** A long run lets other messages in this often, so that frames keep coming and a newer scenario can cancel it. */
const SLICE_MS = 40;

export function letMessagesIn(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}

export class Runs {
  private readonly held = new Map<string, Held>();
  private readonly updates = new Map<string, UpdateRequest>();

  get(key: string): Held | undefined {
    return this.held.get(key);
  }

  cancel(key: string): void {
    this.updates.delete(key);
  }

  close(key: string): void {
    this.cancel(key);
    this.held.delete(key);
  }

  async update(request: UpdateRequest): Promise<Update> {
    const { key, focus, edits = [], atMs = 0 } = request;
    this.updates.set(key, request);
    const lastGood = this.held.get(key)?.run;
    let known = lastGood;
    const runOf = (wanted: Scenario): Run | undefined => {
      try {
        return dequal(known?.scenario, wanted) ? known : (known = runScenario(wanted));
      } catch (error) {
        problemsOf(error);
        return lastGood;
      }
    };

    // Knowing the focus saves the edits from running the scenario to find it.
    const context = { focus: lastGood?.focus(focus)?.id ?? focus, runOf };

    let checked: Scenario | undefined;
    try {
      // A new story does not depend on the old one, so even a scenario that is damaged can be replaced.
      const start = edits[0]?.type === 'open' ? request.scenario : (checked = checkScenario(request.scenario));
      const scenario = checkScenario(edits.reduce((edited, edit) => applyEdit(edited, edit, context), start));
      // Opening is all or nothing: a file that does not run replaces nobody's work.
      checked = edits.some(({ type }) => type === 'open') ? checked : scenario;
      const run = dequal(known?.scenario, scenario) ? known : await this.play(request, scenario);
      if (!run) return { status: 'superseded', scenario, controls: readControls(scenario, lastGood, focus) };
      this.held.set(key, { run, scenario });
      run.extendPast(atMs);
      return {
        status: 'ran',
        scenario,
        overview: overviewOf(run, focus),
        controls: readControls(scenario, run, focus),
      };
    } catch (error) {
      const problems = problemsOf(error);
      const shown = checked ?? this.held.get(key)?.scenario;
      if (lastGood && shown) this.held.set(key, { run: lastGood, scenario: shown });
      return {
        status: 'refused',
        problems,
        scenario: checked ?? request.scenario,
        controls: shown ? readControls(shown, lastGood, focus) : {},
      };
    }
  }

  private async play(request: UpdateRequest, scenario: Scenario): Promise<Run | undefined> {
    const replay = guardedReplay(scenario);
    let pauseAtMs = performance.now() + SLICE_MS;
    for (const _ of playToEnd(replay)) {
      if (performance.now() < pauseAtMs) continue;
      await letMessagesIn();
      if (this.updates.get(request.key) !== request) return undefined;
      pauseAtMs = performance.now() + SLICE_MS;
    }
    return new Run(replay);
  }
}
