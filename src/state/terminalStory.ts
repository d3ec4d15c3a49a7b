import { dequal } from 'dequal/lite';
import type { Edit } from '../scenario/edit/edits';
import type { Scenario, Step, TextFile } from '../scenario/scenario';
import type { Report, Situation } from '../worker/terminalApi';
import { draftsOf } from './draft';
import { fileKey, REQUEST_TAB } from './draftTabs';
import type { Player } from './player';
import type { EditResult } from './runner';

/** Standard input, a URL, or a path that is not a plain one below the home folder. */
const NOT_AT_HOME = /^(-$|\w+:|\.{0,2}\/)/;

const sameRun = (a: Scenario, b: Scenario): boolean =>
  a === b || dequal({ ...a, title: '', workspace: [] }, { ...b, title: '', workspace: [] });

/** Keeps the terminal's cluster and files and the player's scenario in step with each other. */
export class TerminalStory {
  /** The scenario that the terminal's cluster follows. */
  private followed: Scenario | undefined = undefined;
  /** The steps of the present line or paste that the scenario has, and where. They are replaced as they grow. */
  private chain: { steps: Step[]; index: number } = { steps: [], index: 0 };
  private chains = 0;
  private stories: number;

  constructor(private readonly player: Player) {
    this.stories = player.state.stories;
  }

  /** The next situation has the cluster replayed afresh. */
  forgetCluster(): void {
    this.followed = undefined;
  }

  /** What the worker must be told before it goes on. A new line begins at the playhead, with the editor's files. */
  situation(isNewLine: boolean): Situation {
    const { scenario, stories } = this.player.state;
    const isStale = !this.followed || !sameRun(this.followed, scenario);
    const situation: Situation = { newChain: isNewLine || isStale, newStory: stories !== this.stories };
    if (isStale) situation.scenario = scenario;
    if (isNewLine) Object.assign(situation, { atMs: this.player.moment.atMs, files: this.files() });
    if (situation.newChain) {
      this.chain = { steps: [], index: 0 };
      this.chains++;
    }
    this.followed = scenario;
    this.stories = stories;
    return situation;
  }

  get hasSteps(): boolean {
    return this.chain.steps.length > 0;
  }

  /** Puts what the shell did into the scenario, as one entry for undo. Undefined if there was nothing to put. */
  async record({ steps, changedFiles }: Pick<Report, 'steps' | 'changedFiles'>): Promise<EditResult | undefined> {
    const { scenario: before, stories } = this.player.state;
    if (stories !== this.stories) return undefined;
    const edits = changedFiles.flatMap(({ name, text }): Edit[] => {
      if (text !== undefined) return [{ type: 'writeFile', file: { name, text } }];
      return before.workspace.some((file) => file.name === name) ? [{ type: 'removeFile', name }] : [];
    });
    const isCurrent = this.followed !== undefined && sameRun(this.followed, before);
    // After someone else's edit, the chain's steps may have moved or gone, and are left as they are.
    const changesSteps = !dequal(steps, this.chain.steps) && (isCurrent || !this.hasSteps);
    if (changesSteps) edits.push(...this.replacing(steps));
    if (edits.length === 0) return undefined;

    const result = await this.player.edit(edits, { gesture: `terminal ${this.chains}` });
    const drafts = draftsOf(this.player);
    const { name } = drafts.tab;
    if (changedFiles.some((file) => file.name === name && file.text !== undefined)) drafts.show(fileKey(name));
    if (result.status === 'failed' || !changesSteps) return result;
    const after = result.scenario.steps;
    if (after.length - before.steps.length !== steps.length - this.chain.steps.length) return result;
    const index = this.hasSteps ? this.chain.index : after.findIndex((step, at) => !dequal(step, before.steps[at]));
    this.chain = { steps, index };
    if (isCurrent) this.followed = result.scenario;
    return result;
  }

  private replacing(steps: Step[]): Edit[] {
    const { index, steps: old } = this.chain;
    const removals = old.map((_, offset): Edit => ({ type: 'deleteStep', index: index + offset })).reverse();
    return [...removals, { type: 'addSteps', atMs: Math.round((steps[0]?.at ?? 0) * 1000), steps }];
  }

  /** What the editor's tabs show. Of those with one name the last counts, unless another is open and edited. */
  private files(): TextFile[] {
    const drafts = draftsOf(this.player);
    return [...drafts.tabs, ...(drafts.edited ? [drafts.tab] : [])]
      .filter((tab) => tab.key !== REQUEST_TAB && (!tab.version || (drafts.textOf(tab) && !NOT_AT_HOME.test(tab.name))))
      .map((tab) => ({ name: tab.name, text: drafts.textOf(tab) }));
  }
}
