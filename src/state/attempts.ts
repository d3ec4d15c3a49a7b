/**
 * Half-finished lessons and drills, by their id in the progress. A tab keeps the one that it shows, for a reload. The
 * browser keeps each that has unfinished work in it, for the next time that it is opened.
 */
import * as v from 'valibot';
import { isJsonObject } from '../kube/json';
import { readStored, removeStored, storedNames, writeStored } from './storage';
import { readStoredJson } from './storedJson';
import type { SavedWork } from './workSlots';

const IN_TAB = 'attempt';
const UNFINISHED = 'attempt:';
const VERSION = 1;

const ATTEMPT = v.object({
  stage: v.picklist(['predict', 'watch', 'explain', 'fix']),
  choice: v.optional(v.number()),
  hintsShown: v.number(),
  solutionShown: v.boolean(),
  atMs: v.number(),
  /** Missing while the scenario is as the lesson has it. The worker checks it. */
  work: v.optional(v.custom<Partial<SavedWork>>(isJsonObject)),
  passed: v.boolean(),
  drill: v.optional(v.object({ seed: v.number(), seconds: v.number() })),
});
const STORED = v.object({ version: v.literal(VERSION), id: v.string(), attempt: ATTEMPT });

export type Attempt = v.InferOutput<typeof ATTEMPT>;

export function attemptInTab(id: string): Attempt | undefined {
  const stored = readStoredJson(IN_TAB, STORED, 'sessionStorage');
  return stored?.id === id ? stored.attempt : undefined;
}

export function keepInTab(id: string, attempt: Attempt | undefined): void {
  writeStored(IN_TAB, JSON.stringify({ version: VERSION, id, attempt }), 'sessionStorage');
}

export function unfinishedAttempt(id: string): Attempt | undefined {
  return readStoredJson(UNFINISHED + id, STORED)?.attempt;
}

/** Says whether it worked. */
export function keepUnfinished(id: string, attempt: Attempt): boolean {
  return writeStored(UNFINISHED + id, JSON.stringify({ version: VERSION, id, attempt }));
}

export function dropUnfinished(id: string): void {
  removeStored(UNFINISHED + id);
}

/** The function that it returns puts them back. */
export function clearAttempts(): () => void {
  const names = storedNames().filter((name) => name.startsWith(UNFINISHED));
  const texts = new Map(names.map((name) => [name, readStored(name) ?? '']));
  for (const name of names) removeStored(name);
  return () => texts.forEach((text, name) => writeStored(name, text));
}
