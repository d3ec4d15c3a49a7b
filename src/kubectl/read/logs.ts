import { BOOL, DURATION, INT, STRING } from '../args';
import type { Call, Command } from '../command';
import { SELECTOR_FLAG } from '../commonFlags';
import { isApiError, KubectlError, usageError } from '../failure';
import { logSources } from './logSources';
import { LogStream } from './logStream';
import { sayNoneFound } from './lookUp';

/** Log lines are worked out when they are read, so following means asking again. */
const FOLLOW_POLL_MS = 500;
const USAGE =
  "expected 'logs [-f] [-p] (POD | TYPE/NAME) [-c CONTAINER]'.\nPOD or TYPE/NAME is a required argument for the logs command";

export const logs: Command = {
  name: 'logs',
  flags: {
    ...SELECTOR_FLAG,
    'all-containers': BOOL,
    'all-pods': BOOL,
    container: { type: 'string', short: 'c' },
    follow: { type: 'bool', short: 'f' },
    'ignore-errors': BOOL,
    'limit-bytes': INT,
    'max-log-requests': { type: 'int', default: '5' },
    'pod-running-timeout': { type: 'duration', default: '20s' },
    prefix: BOOL,
    previous: { type: 'bool', short: 'p' },
    since: DURATION,
    'since-time': STRING,
    tail: { type: 'int', default: '-1' },
    timestamps: BOOL,
  },

  *run(call) {
    const { flags } = call;
    const container = call.args[1] ?? flags.string('container');
    checkUsage(call, container);
    const sources = yield* logSources(call, container);
    if (sources.length === 0) return sayNoneFound(call);
    const allowed = flags.int('max-log-requests');
    if (flags.bool('follow') && sources.length > Math.max(1, allowed)) {
      throw new KubectlError(
        `you are attempting to follow ${sources.length} log streams, but maximum allowed concurrency is ${allowed}, use --max-log-requests to increase the limit`,
      );
    }

    let open: LogStream[] = [];
    for (const source of sources) {
      try {
        const stream = new LogStream(call, source);
        if (stream.print()) open.push(stream);
      } catch (error) {
        if (!flags.bool('ignore-errors') || !isApiError(error, 'BadRequest')) throw error;
        call.out(`error: ${error.message}\n`);
      }
    }
    while (flags.bool('follow') && open.length > 0) {
      yield { afterMs: FOLLOW_POLL_MS };
      open = open.filter((stream) => stream.print());
    }
  },
};

function checkUsage(call: Call, container: string): void {
  const { args, flags } = call;
  const sinceTime = flags.string('since-time');
  if (args.length > 2 || (args.length === 0 && !flags.string('selector'))) throw usageError(call, USAGE);
  if (args.length > 0 && flags.string('selector'))
    throw usageError(call, 'only a selector (-l) or a POD name is allowed');
  if (args.length === 2 && flags.has('container'))
    throw new KubectlError('only one of -c or an inline [CONTAINER] arg is allowed');
  if (container && flags.bool('all-containers')) {
    throw new KubectlError(`--all-containers=true should not be specified with container name ${container}`);
  }
  if (sinceTime && !(/^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:\d\d)$/.test(sinceTime) && Date.parse(sinceTime))) {
    throw new KubectlError(
      `parsing time "${sinceTime}" as "2006-01-02T15:04:05Z07:00": cannot parse "${sinceTime}" as "2006"`,
    );
  }
  if (sinceTime && flags.has('since'))
    throw new KubectlError('at most one of `sinceTime` or `sinceSeconds` may be specified');
  if (flags.int('tail') < -1) throw new KubectlError('--tail must be greater than or equal to -1');
  if (flags.int('limit-bytes') < 0) throw new KubectlError('--limit-bytes must be greater than 0');
}
