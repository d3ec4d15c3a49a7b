import { EPOCH_MS, parseTimestamp } from '../../engine/core/clock';
import { type LogLine, podLogs } from '../../engine/kubelet/logs';
import type { PodEntry } from '../../engine/pods/podEntry';
import { ApiError } from '../../kube/errors';
import type { ContainerStatus } from '../../kube/types';
import type { Call } from '../command';
import type { LogSource } from './logSources';

const WAITING_TEXT: Record<string, string> = {
  ErrImagePull: "image can't be pulled",
  ImagePullBackOff: 'trying and failing to pull image',
};

/** The log of one run of one container, printed as far as it has got each time that it is asked. */
export class LogStream {
  private readonly entry: PodEntry | undefined;
  private readonly restarts: number | undefined;
  /** The time of the last line dealt with, and how many lines had that time. A long log loses its start, so no index would do. */
  private seen: { atMs: number; count: number } | undefined;
  private bytesLeft: number;

  /** Throws the kubelet's refusal if the container has no log yet. */
  constructor(
    private readonly call: Call,
    private readonly source: LogSource,
  ) {
    const { metadata, spec } = source.pod;
    // A Pod that is on no node has no kubelet to ask, and its log is empty.
    this.entry = spec.nodeName
      ? call.cluster.store.table('Pod').get(metadata.namespace ?? '', metadata.name)
      : undefined;
    this.restarts = this.status?.restartCount;
    this.bytesLeft = call.flags.int('limit-bytes') || Infinity;
    const refusal = this.entry && this.refusal();
    if (refusal) throw new ApiError('BadRequest', refusal);
  }

  /** Prints what is new, and says whether more may come. */
  print(): boolean {
    const { entry, status, call } = this;
    if (!entry) return false;
    const previous = call.flags.bool('previous') || status?.restartCount !== this.restarts;
    const lines = podLogs(call.cluster, entry, this.source.container, { previous });
    const { seen } = this;
    const fresh = seen ? lines.filter(({ atMs }) => atMs >= seen.atMs).slice(seen.count) : this.backlog(lines);
    const lastMs = lines.at(-1)?.atMs ?? -Infinity;
    this.seen = { atMs: lastMs, count: lines.filter(({ atMs }) => atMs === lastMs).length };
    const bytes = new TextEncoder().encode(fresh.map((line) => this.format(line)).join('')).subarray(0, this.bytesLeft);
    this.bytesLeft -= bytes.length;
    if (bytes.length > 0) call.out(new TextDecoder().decode(bytes));
    return !previous && !entry.removed && status?.state?.running !== undefined && this.bytesLeft > 0;
  }

  private get status(): ContainerStatus | undefined {
    const { initContainerStatuses = [], containerStatuses = [] } = this.entry?.object.status ?? {};
    return [...initContainerStatuses, ...containerStatuses].find(({ name }) => name === this.source.container);
  }

  private refusal(): string | undefined {
    const subject = `container "${this.source.container}" in pod "${this.source.pod.metadata.name}"`;
    const { state = { waiting: { reason: 'ContainerCreating' } }, lastState } = this.status ?? {};
    if (lastState?.terminated) return undefined;
    if (this.call.flags.bool('previous')) return `previous terminated ${subject} not found`;
    const reason = state.waiting?.reason;
    return reason && `${subject} is waiting to start: ${WAITING_TEXT[reason] ?? reason}`;
  }

  private backlog(lines: LogLine[]): LogLine[] {
    const { flags, cluster } = this.call;
    const tail = flags.string('selector') && !flags.has('tail') ? 10 : flags.int('tail');
    const sinceMs = flags.string('since-time')
      ? parseTimestamp(flags.string('since-time'))
      : cluster.clock.nowMs - (flags.durationMs('since') || Infinity);
    return lines.slice(tail < 0 ? 0 : Math.max(0, lines.length - tail)).filter(({ atMs }) => atMs >= sinceMs);
  }

  private format({ atMs, text }: LogLine): string {
    const { flags } = this.call;
    const prefix =
      flags.bool('prefix') || flags.bool('all-pods')
        ? `[pod/${this.source.pod.metadata.name}/${this.source.container}] `
        : '';
    const time = flags.bool('timestamps') ? new Date(EPOCH_MS + atMs).toISOString().replace('Z', '000000Z ') : '';
    return `${prefix}${time}${text}\n`;
  }
}
