/** A step outlives a what-if that changes the names of its Pods, because it remembers where each came from. */
import { revisionNumber } from '../../engine/revisions';
import type { Command, GeneratedName } from '../scenario';
import type { Census } from './census';
import type { LaneLog } from './workloadLog';

function revisionAt({ entry }: LaneLog, atMs: number): number | undefined {
  const object = entry?.at(atMs) ?? entry?.object;
  return (object && revisionNumber(object)) || undefined;
}

/** The Pods and ReplicaSets that a command names, as they are at a time. */
export function findGeneratedNames(census: Census, command: Command, atMs: number): GeneratedName[] {
  const words = new Set(command.kubectl.flatMap((argument) => argument.split(/[/=,]/)));
  const names: GeneratedName[] = [];
  for (const { id: owner, kind, lanes } of census.workloads.values()) {
    // The names that these kinds give depend on nothing that a what-if changes.
    if (kind === 'Pod' || kind === 'StatefulSet') continue;
    for (const lane of lanes) {
      const revision = revisionAt(lane, atMs);
      const origin = { owner, ...(revision && { revision }) };
      if (kind === 'Deployment' && lane.entry?.at(atMs) && words.has(lane.entry.name))
        names.push({ name: lane.entry.name, ...origin });
      for (const { pod, serial, fromMs, toMs } of lane.seats) {
        if (fromMs <= atMs && atMs <= toMs && words.has(pod.name)) names.push({ name: pod.name, ...origin, serial });
      }
    }
  }
  return names;
}

function presentName(census: Census, { name, owner, revision, serial }: GeneratedName, atMs: number): string {
  const lanes = census.workloads.get(owner)?.lanes.filter((lane) => revisionAt(lane, atMs) === revision) ?? [];
  if (serial === undefined) return lanes.at(-1)?.entry?.name ?? name;
  const seats = lanes.flatMap((lane) => lane.seats.filter((seat) => seat.serial === serial));
  return (seats.find((seat) => seat.pod.name === name) ?? seats.at(-1))?.pod.name ?? name;
}

/** The command with the names that its Pods have in this run. One that has no counterpart stays, and is not found. */
export function withPresentNames(census: Census, command: Command, atMs: number): Command {
  if (!command.refs?.length) return command;
  const names = new Map(command.refs.map((ref) => [ref.name, presentName(census, ref, atMs)]));
  const rename = (text: string): string => text.replace(/[a-z0-9][a-z0-9.-]*/g, (word) => names.get(word) ?? word);
  return {
    ...command,
    kubectl: command.kubectl.map(rename),
    files: command.files?.map(({ name, text }) => ({ name, text: rename(text) })),
  };
}
