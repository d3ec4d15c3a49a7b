/** The worker's API. It knows nothing of workers, so tests call it directly. */
import { commandLine } from '../scenario/commandLine';
import { planAction } from '../scenario/edit/buttons';
import { readControls } from '../scenario/edit/controls';
import { reviewDraft } from '../scenario/edit/draft';
import { readPaste } from '../scenario/edit/paste';
import { isManifestSetting } from '../scenario/edit/settings';
import { setInText } from '../scenario/edit/whatIf';
import { writeScenario } from '../scenario/file/scenarioYaml';
import type { Run } from '../scenario/run/run';
import type { WorkloadLog } from '../scenario/run/workloadLog';
import { isCommand, versionFile, type WorkloadId } from '../scenario/scenario';
import type { Frame } from '../scenario/frame';
import { frameAt } from '../scenario/views/frame';
import { eventsAt, historyAt, liveYamlAt, podDetailAt } from '../scenario/views/inspect';
import { overviewOf } from '../scenario/views/overview';
import { deltaOf } from './delta';
import type { EngineApi, Moment, Subject } from './engineApi';
import { loadParts } from './parts';
import { Runs } from './runs';

const EVENTS_SHOWN = 200;

export function createEngine(): EngineApi {
  const runs = new Runs();
  const sent = new Map<string, { frame: Frame; turn: number }>();
  const focusOf = ({ key, focus }: Subject): WorkloadId | undefined => runs.get(key)?.run.focus(focus)?.id ?? focus;
  const look = <T>({ key, focus, atMs }: Moment, at: (run: Run, log: WorkloadLog | undefined) => T): T | undefined => {
    const run = runs.get(key)?.run;
    run?.reach(atMs);
    return run && at(run, run.focus(focus));
  };

  return {
    update: (request) => runs.update(request),
    cancel: (key) => runs.cancel(key),
    close(key) {
      runs.close(key);
      sent.delete(key);
    },
    preload: () => loadParts(),

    overview({ key, focus, atMs }) {
      const held = runs.get(key);
      if (!held) return undefined;
      if (atMs !== undefined) held.run.extendPast(atMs);
      return { overview: overviewOf(held.run, focus), controls: readControls(held.scenario, held.run, focus) };
    },
    frame: (moment, parts, turn) =>
      look(moment, (run) => {
        const last = sent.get(moment.key);
        const frame = frameAt(run, moment.focus, moment.atMs, parts);
        sent.set(moment.key, { frame, turn });
        return deltaOf(last?.turn === turn - 1 ? last.frame : undefined, frame);
      }),
    pod: (moment, podId) => look(moment, (run) => podDetailAt(run, podId, moment.atMs)),
    events: (moment, limit = EVENTS_SHOWN) =>
      look(moment, (run, log) => eventsAt(run, { atMs: moment.atMs, namespace: log?.namespace ?? 'default', limit })),
    history: (moment) => look(moment, (run, log) => (log ? historyAt(run, log, moment.atMs) : [])),
    liveYaml: (moment) => look(moment, (_, log) => log && liveYamlAt(log, moment.atMs)),
    previewActions: (moment, actions) =>
      actions.map((action) => {
        const step = look(moment, (run, log) => planAction(run, log, moment.atMs, action)?.step);
        return step && { step, command: isCommand(step) ? commandLine(step.kubectl) : undefined };
      }),

    reviewDraft({ key, focus, atMs }, text, version) {
      const held = runs.get(key);
      const original = held && version && versionFile(held.scenario, version)?.text;
      return reviewDraft(held?.run, { text, original, focus, atMs });
    },
    setInText: (subject, text, setting, value) =>
      isManifestSetting(setting) ? setInText(text, focusOf(subject), setting, value) : text,
    readPaste: (subject, pasted, openText) => readPaste(pasted, openText, focusOf(subject)),
    scenarioYaml: writeScenario,
  };
}
