import TinyQueue from 'tinyqueue';
import type { Event, Pod } from '../../kube/types';
import type { Cluster } from '../cluster';
import { EPOCH_MS, timestamp } from '../core/clock';
import type { Entry } from '../core/entry';
import { getOrAdd } from '../core/memo';
import { hashText, mix, uid } from '../core/random';
import { EVENT_LIFE_MS, type EventText, type Occurrence } from './eventLog';

export interface EventQuery {
  atMs: number;
  namespace?: string;
  about?: Entry;
  /** Only the most recent ones. */
  limit?: number;
}

interface Tally {
  about: Entry;
  text: EventText;
  firstMs: number;
  lastMs: number;
  count: number;
  order: number;
  occurrences: Occurrence[];
}

/** From its tenth different message within ten minutes, a component folds events of one reason into one. */
const COMBINE_FROM = 10;
const COMBINE_WINDOW_MS = 600_000;
/** A controller may tell 25 things of one type about an object at once, and one more every five minutes. */
const BURST = 25;
const REFILL_MS = 300_000;
const SCHEDULER = 'default-scheduler';

/** The events that the API would have listed at a time, oldest first. */
export function readEvents(cluster: Pick<Cluster, 'events'>, query: EventQuery): Event[] {
  return readTallies(cluster, query).map(toEvent);
}

/** What is still happening comes back as a new event. */
export function deleteEvent({ clock, events }: Cluster, { metadata }: Event): void {
  const { nowMs } = clock;
  const tallies = readTallies({ events }, { atMs: nowMs, namespace: metadata.namespace });
  for (const occurrence of tallies.find((each) => nameOf(each) === metadata.name)?.occurrences ?? []) {
    occurrence.deletedMs = nowMs;
  }
}

function nameOf({ about, firstMs, order }: Tally): string {
  const nanoseconds = BigInt(EPOCH_MS + firstMs) * 1_000_000n + BigInt(order % 1_000_000);
  return `${about.name}.${nanoseconds.toString(16)}`;
}

function readTallies(cluster: Pick<Cluster, 'events'>, query: EventQuery): Tally[] {
  const { atMs, namespace, about, limit = Infinity } = query;
  const { occurrences } = cluster.events;
  const byObject = new Map<Entry, { orders: number[]; lastMs: number }>();
  const nothingYet = (): { orders: number[]; lastMs: number } => ({ orders: [], lastMs: -Infinity });
  occurrences.forEach((occurrence, order) => {
    if (occurrence.firstMs > Math.min(atMs, occurrence.untilMs)) return;
    if (about && occurrence.about !== about) return;
    if (namespace !== undefined && (occurrence.about.namespace || 'default') !== namespace) return;
    const told = getOrAdd(byObject, occurrence.about, nothingYet);
    told.orders.push(order);
    told.lastMs = Math.max(told.lastMs, lastTimeOf(occurrence, atMs));
  });

  // Tallying is the costly part, so it begins with the latest news and ends once no object is left that could be listed.
  const tallies: Tally[] = [];
  const latestMs = new TinyQueue<number>();
  for (const { orders, lastMs } of [...byObject.values()].sort((a, b) => b.lastMs - a.lastMs)) {
    if (latestMs.length === limit && lastMs < (latestMs.peek() ?? Infinity)) break;
    for (const each of tally(occurrences, orders, atMs)) {
      if (each.lastMs <= atMs - EVENT_LIFE_MS) continue;
      tallies.push(each);
      latestMs.push(each.lastMs);
      if (latestMs.length > limit) latestMs.pop();
    }
  }
  tallies.sort((a, b) => a.lastMs - b.lastMs || a.order - b.order);
  return tallies.slice(Math.max(0, tallies.length - limit));
}

function lastTimeOf({ firstMs, everyMs, untilMs }: Occurrence, atMs: number): number {
  return firstMs + Math.floor((Math.min(atMs, untilMs) - firstMs) / everyMs) * everyMs;
}

/** The events of one object, from the places of its occurrences in the log. */
function tally(log: readonly Occurrence[], orders: readonly number[], atMs: number): Tally[] {
  const tallies = new Map<string, Tally>();
  const similar = new Map<string, { messages: Set<string>; lastMs: number }>();
  const spentUntilMs = new Map<string, number>();
  for (const order of orders) {
    const occurrence = log[order];
    if (!occurrence) continue;
    const { about, firstMs, everyMs, deletedMs = Infinity } = occurrence;
    const lastMs = lastTimeOf(occurrence, atMs);
    const count = (lastMs - firstMs) / everyMs + 1;
    if (lastMs <= deletedMs && deletedMs <= atMs) continue;
    let { text } = occurrence;
    let key = `${text.reason} ${text.fieldPath} ${text.message}`;

    const recent = getOrAdd(similar, text.reason, () => ({ messages: new Set<string>(), lastMs }));
    if (firstMs - recent.lastMs > COMBINE_WINDOW_MS) recent.messages.clear();
    recent.lastMs = lastMs;
    if (!recent.messages.has(text.message) && recent.messages.size >= COMBINE_FROM - 1 && text.source !== SCHEDULER) {
      key = text.reason;
      text = { ...text, message: `(combined from similar events): ${text.message}` };
    } else {
      recent.messages.add(text.message);
    }

    if (text.source !== SCHEDULER && text.source !== 'kubelet') {
      const spentMs = Math.max(firstMs, spentUntilMs.get(text.source + text.type) ?? firstMs) + REFILL_MS;
      if (spentMs > firstMs + BURST * REFILL_MS) continue;
      spentUntilMs.set(text.source + text.type, spentMs);
    }

    const sum = getOrAdd(tallies, key, () => ({ about, text, firstMs, lastMs, count: 0, order, occurrences: [] }));
    sum.occurrences.push(occurrence);
    Object.assign(sum, { text, count: sum.count + count, lastMs: Math.max(sum.lastMs, lastMs) });
  }
  return [...tallies.values()];
}

function toEvent(tallied: Tally): Event {
  const { about, text, firstMs, lastMs, count, order } = tallied;
  const { apiVersion, kind, metadata } = about.object;
  const { type, source, reason, message, fieldPath } = text;
  const common = {
    apiVersion: 'v1',
    kind: 'Event' as const,
    metadata: {
      name: nameOf(tallied),
      namespace: about.namespace || 'default',
      creationTimestamp: timestamp(firstMs),
      resourceVersion: String(order + count),
      uid: uid(mix(about.key, hashText(reason)), order),
    },
    involvedObject: {
      apiVersion,
      kind,
      name: about.name,
      namespace: metadata.namespace,
      uid: metadata.uid,
      resourceVersion: String(order),
      fieldPath,
    },
    type,
    reason,
    message,
    reportingComponent: source,
    eventTime: null,
    firstTimestamp: null,
    lastTimestamp: null,
  };
  // The scheduler alone writes the newer form of event, which has one precise time and no count.
  if (source === SCHEDULER) {
    const eventTime = new Date(EPOCH_MS + firstMs).toISOString().replace('Z', '000Z');
    const action = reason === 'Scheduled' ? 'Binding' : 'Scheduling';
    return { ...common, action, eventTime, reportingInstance: SCHEDULER, source: {} };
  }
  const host = source === 'kubelet' ? ((about.object.spec as Pod['spec']).nodeName ?? about.name) : undefined;
  return {
    ...common,
    count,
    firstTimestamp: timestamp(firstMs),
    lastTimestamp: timestamp(lastMs),
    reportingInstance: host ?? '',
    source: { component: source, host },
  };
}
