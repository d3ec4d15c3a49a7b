/** BusyBox's wget, which is the one in the images that tutorials use. */
import type { Process } from '../../engine/core/process';
import type { Flags } from '../args';
import type { Context } from '../command';
import { clientFlags, parseClientArgs } from './clientArgs';
import { CONNECT_TIMEOUT_MS, explainer, fileNameOf, request } from './request';

const FLAGS = clientFlags(
  'quiet:q server-response:S spider help continue:c no-check-certificate',
  'output-document:O timeout:T tries:t header user-agent:U post-data',
);

const USAGE = 'Usage: wget [-qS] [--spider] [-O FILE] [-T SECONDS] URL...\n';

export function* runWget(argv: readonly string[], context: Context): Process {
  const parsed = parseClientArgs(argv, FLAGS);
  if ('option' in parsed || parsed.args.length === 0) {
    if ('option' in parsed)
      context.err(
        `wget: ${parsed.lacksValue ? 'option requires an argument' : 'unrecognized option'}: ${parsed.option}\n`,
      );
    context.err(USAGE);
    return 1;
  }
  for (const url of parsed.args) {
    const complaint = yield* download(url, parsed.flags, context);
    if (!complaint) continue;
    context.err(`wget: ${complaint}\n`);
    return 1;
  }
  return 0;
}

/** Returns what went wrong. */
function* download(url: string, flags: Flags, context: Context): Process<string | undefined> {
  const timeoutMs = Math.max(0, Number(flags.string('timeout')) * 1000) || undefined;
  const exchange = yield* request(context, url, timeoutMs ?? CONNECT_TIMEOUT_MS, explainer(context));
  const { host, port, ip } = exchange;
  const failure = 'failure' in exchange ? exchange.failure : undefined;
  if (failure === 'malformed' || failure === 'unresolved') return `bad address '${host}'`;
  const say = (line: string): void => (flags.bool('quiet') ? undefined : context.err(`${line}\n`));
  say(`Connecting to ${port === 80 ? host : `${host}:${port}`} (${ip}:${port})`);
  if (failure === 'timeout' && timeoutMs) return 'download timed out';
  if (!('response' in exchange))
    return `can't connect to remote host (${ip}): Connection ${failure === 'timeout' ? 'timed out' : 'refused'}`;

  const { status, headers, body } = exchange.response;
  if (flags.bool('server-response'))
    context.err((status < 400 ? [...headers, ''] : headers.slice(0, 1)).map((line) => `  ${line}\n`).join(''));
  if (status >= 400) return `server returned error: ${headers[0]}`;
  const path = flags.string('output-document') || fileNameOf(exchange);
  if (flags.bool('spider')) say('remote file exists');
  else if (path === '-') {
    say('writing to stdout');
    context.out(body);
    say('written to stdout');
  } else {
    say(`saving to '${path}'`);
    if (path !== '/dev/null') context.writeFile?.(path, body);
    say(`'${path}' saved`);
  }
  return undefined;
}
