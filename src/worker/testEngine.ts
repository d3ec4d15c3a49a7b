/** For tests: one scenario held in an engine, as the page holds it. */
import type { ButtonAction, Edit } from '../scenario/edit/edits';
import type { SettingId, SettingValue } from '../scenario/edit/settings';
import type { Scenario } from '../scenario/scenario';
import type { Frame, FramePart } from '../scenario/frame';
import type { Overview, WorkloadSummary } from '../scenario/overview';
import { applyDelta } from './delta';
import { createEngine } from './engine';
import type { Moment, Update } from './engineApi';

export class TestEngine {
  readonly api = createEngine();
  focus: string | undefined;

  constructor(public scenario: Scenario) {}

  async update(...edits: Edit[]): Promise<Update> {
    const update = await this.api.update({ key: 'test', focus: this.focus, scenario: this.scenario, edits });
    this.scenario = update.scenario;
    return update;
  }

  async run(...edits: Edit[]): Promise<Overview> {
    const update = await this.update(...edits);
    if (update.status !== 'ran')
      throw new Error(JSON.stringify(update.status === 'refused' ? update.problems : update.status));
    return update.overview;
  }

  /** Of the focused workload. */
  async summary(...edits: Edit[]): Promise<WorkloadSummary> {
    const { workloads, focus } = await this.run(...edits);
    const summary = workloads.find(({ id }) => id === focus?.id);
    if (!summary) throw new Error('no workload');
    return summary;
  }

  at(seconds: number): Moment {
    return { key: 'test', focus: this.focus, atMs: seconds * 1000 };
  }

  frame(seconds: number, parts: FramePart[] = []): Frame {
    const frame = applyDelta(undefined, this.api.frame(this.at(seconds), parts, 0)) as Frame | undefined;
    if (!frame) throw new Error('no run');
    return frame;
  }
}

export function set(values: Partial<Record<SettingId, SettingValue>>): Edit[] {
  return Object.entries(values).map(([setting, value]) => ({ type: 'set', setting: setting as SettingId, value }));
}

export function act(seconds: number, action: ButtonAction): Edit {
  return { type: 'act', atMs: seconds * 1000, action };
}

export function open(text: string): Edit {
  return { type: 'open', file: { name: 'app.yaml', text } };
}
