import { createEngine } from './engine';
import type { EngineApi, UpdateRequest } from './engineApi';
import { loadParts, type Part, takeMissedParts } from './parts';
import { rehearseSlider } from './rehearsal';

export type PartialEngineApi = {
  [Name in keyof EngineApi]: (...args: Parameters<EngineApi[Name]>) => Promise<Awaited<ReturnType<EngineApi[Name]>>>;
};

/**
 * The engine, for a worker that may not have loaded all of it (see parts.ts). An engine that missed a part is thrown
 * away with whatever it answered. The part is loaded, a new engine is given the same runs, and it is asked again.
 */
export function createPartialEngine(): PartialEngineApi {
  let engine = createEngine();
  let renewal: Promise<void> | undefined;
  /** By key: the last update that ran, and a refused one if that came after it. */
  const held = new Map<string, { ran?: UpdateRequest; refused?: UpdateRequest }>();

  async function renew(missed: Part[]): Promise<void> {
    engine = createEngine();
    const requests = [...held.values()].flatMap(({ ran, refused }) => [ran, refused]);
    try {
      await loadParts(missed);
    } finally {
      // Each was answered before with no miss, so the runs come back even if the part cannot be fetched.
      for (const request of requests) if (request) await engine.update(request);
    }
  }

  async function ask<T>(question: (asked: EngineApi) => T | Promise<T>, onAnswer?: (answer: T) => void): Promise<T> {
    for (;;) {
      while (renewal) await renewal;
      const asked = engine;
      const [outcome] = await Promise.allSettled([(async () => question(asked))()]);
      const missed = takeMissedParts();
      if (asked !== engine) continue;
      if (missed.length > 0) {
        renewal = renew(missed).finally(() => (renewal = undefined));
      } else if (outcome.status === 'rejected') {
        throw outcome.reason;
      } else {
        onAnswer?.(outcome.value);
        return outcome.value;
      }
    }
  }

  /** For what is sure to need more than playing does. Frames keep coming while it waits. */
  async function askWithAllParts<T>(question: (asked: EngineApi) => T): Promise<T> {
    await loadParts();
    return ask(question);
  }

  return {
    async update(request) {
      const { key, focus, edits } = request;
      if (edits?.some(({ type }) => type !== 'open')) await loadParts();
      return ask(
        (asked) => asked.update(request),
        ({ status, scenario }) => {
          if (status === 'ran') held.set(key, { ran: { key, focus, scenario } });
          if (status === 'refused') held.set(key, { ...held.get(key), refused: { key, focus, scenario } });
        },
      );
    },
    cancel: (key) => ask((asked) => asked.cancel(key)),
    close: (key) =>
      ask(
        (asked) => asked.close(key),
        () => held.delete(key),
      ),
    preload: () => loadParts().then(rehearseSlider),
    overview: (...args) => ask((asked) => asked.overview(...args)),
    frame: (...args) => ask((asked) => asked.frame(...args)),
    pod: (...args) => askWithAllParts((asked) => asked.pod(...args)),
    events: (...args) => askWithAllParts((asked) => asked.events(...args)),
    history: (...args) => askWithAllParts((asked) => asked.history(...args)),
    liveYaml: (...args) => askWithAllParts((asked) => asked.liveYaml(...args)),
    previewActions: (...args) => askWithAllParts((asked) => asked.previewActions(...args)),
    reviewDraft: (...args) => askWithAllParts((asked) => asked.reviewDraft(...args)),
    setInText: (...args) => askWithAllParts((asked) => asked.setInText(...args)),
    readPaste: (...args) => askWithAllParts((asked) => asked.readPaste(...args)),
    scenarioYaml: (...args) => askWithAllParts((asked) => asked.scenarioYaml(...args)),
  };
}
