/** Edits of the list of steps. A step with a time heads a chain of those that follow it, and chains stay in time order. */
import type { StepResult } from '../run/replay';
import { type Step, toMs } from '../scenario';

function chainsOf(steps: readonly Step[]): Step[][] {
  const chains: Step[][] = [];
  for (const step of steps) {
    const chain = step.at === undefined ? chains.at(-1) : undefined;
    if (chain) chain.push(step);
    else chains.push([step]);
  }
  return chains;
}

/** The sort is stable, so of two chains at one time the one that was added later runs later. */
function inTimeOrder(steps: readonly Step[]): Step[] {
  return chainsOf(steps)
    .sort(([a], [b]) => (a?.at ?? 0) - (b?.at ?? 0))
    .flat();
}

function startingAt(step: Step, atMs: number): Step {
  const { at: _, ...rest } = step;
  return { at: Math.max(0, Math.round(atMs)) / 1000, ...rest };
}

export function addSteps(steps: readonly Step[], atMs: number, added: readonly Step[]): Step[] {
  return inTimeOrder([...steps, ...added.map((step, index) => (index === 0 ? startingAt(step, atMs) : step))]);
}

export function moveStep(steps: readonly Step[], index: number, atMs: number): Step[] {
  return inTimeOrder(steps.map((step, place) => (place === index ? startingAt(step, atMs) : step)));
}

/** The next in its chain takes over its time. */
export function deleteStep(steps: readonly Step[], index: number): Step[] {
  const at = steps[index]?.at;
  return steps
    .map((step, place) =>
      place === index + 1 && step.at === undefined && at !== undefined ? startingAt(step, toMs(at)) : step,
    )
    .filter((_, place) => place !== index);
}

/** `results` says when the steps that have no time of their own started. */
export function dropStepsAfter(steps: readonly Step[], results: readonly StepResult[], atMs: number): Step[] {
  const startMs = ({ at }: Step, index: number): number =>
    at === undefined ? (results[index]?.startMs ?? Infinity) : toMs(at);
  return steps.filter((step, index) => startMs(step, index) <= Math.round(atMs));
}
