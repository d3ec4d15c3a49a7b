import type { Process } from '../../engine/core/process';
import type { Flags } from '../args';
import type { Context } from '../command';
import { clientFlags, parseClientArgs } from './clientArgs';
import { CONNECT_TIMEOUT_MS, type Exchange, explainer, fileNameOf, request, type Response } from './request';

/** Some, such as `-H` and `-k`, are accepted and change nothing: every app answers every request alike. */
const FLAGS = clientFlags(
  'silent:s show-error:S head:I include:i fail:f verbose:v remote-name:O help:h manual:M location:L insecure:k ipv4:4 no-buffer:N no-progress-meter no-keepalive compressed',
  'output:o write-out:w max-time:m connect-timeout header:H request:X data:d user-agent:A user:u retry',
);

const USAGE = `Usage: curl [options...] <url>
Sends a request to a Service or Pod of the simulated cluster. The answer is the image that served it.
 -I, --head              Show only the headers
 -i, --include           Show the headers and the body
 -s, --silent            Leave out curl's own errors (-S brings them back)
 -f, --fail              Exit with 22 on an HTTP error
 -o, --output <file>     Write the body to a file
 -w, --write-out <text>  Print text afterwards, such as '%{http_code}\\n'
 -m, --max-time <s>      Give up after this many seconds
`;

export function* runCurl(argv: readonly string[], context: Context): Process {
  const parsed = parseClientArgs(argv, FLAGS);
  if ('flags' in parsed && (parsed.flags.bool('help') || parsed.flags.bool('manual'))) {
    context.out(USAGE);
    return 0;
  }
  if ('option' in parsed || parsed.args.length === 0) {
    if ('option' in parsed)
      context.err(`curl: option ${parsed.option}: ${parsed.lacksValue ? 'requires parameter' : 'is unknown'}\n`);
    context.err("curl: try 'curl --help' or 'curl --manual' for more information\n");
    return 2;
  }
  let exitCode = 0;
  for (const url of parsed.args) exitCode = yield* transfer(url, parsed.flags, context);
  return exitCode;
}

function* transfer(url: string, flags: Flags, context: Context): Process {
  const startMs = context.cluster.clock.nowMs;
  const limits = ['max-time', 'connect-timeout']
    .map((name) => Number(flags.string(name)) * 1000)
    .filter((limitMs) => limitMs > 0);
  const isSilent = flags.bool('silent') && !flags.bool('show-error');
  // Whoever asks for silence and a report of their own wants nothing else.
  const explain = isSilent && flags.has('write-out') ? () => undefined : explainer(context);
  const exchange = yield* request(context, url, Math.min(CONNECT_TIMEOUT_MS, ...limits), explain);
  const elapsedMs = context.cluster.clock.nowMs - startMs;
  const response = 'response' in exchange ? exchange.response : undefined;
  const [exitCode, complaint] = verdict(exchange, flags, elapsedMs);
  if (exitCode !== 0 && !isSilent) context.err(`curl: (${exitCode}) ${complaint}\n`);
  if (response && exitCode === 0)
    show(response, flags.bool('remote-name') ? fileNameOf(exchange) : flags.string('output'), flags, context);
  const status = String(response?.status ?? '000');
  const variables = new Map([
    ['http_code', status],
    ['response_code', status],
    ['exitcode', String(exitCode)],
    ['time_total', (elapsedMs / 1000).toFixed(6)],
    ['size_download', String(response?.body.length ?? 0)],
    ['remote_ip', exchange.ip],
    ['url_effective', `http://${exchange.host}${exchange.path}`],
  ]);
  const report = flags.string('write-out').replace(/%\{(\w+)\}/g, (_, name: string) => variables.get(name) ?? '');
  if (report) context.out(report.replaceAll('\\n', '\n').replaceAll('\\t', '\t'));
  return exitCode;
}

function verdict(exchange: Exchange, flags: Flags, elapsedMs: number): [exitCode: number, complaint: string] {
  const { host, port } = exchange;
  if ('response' in exchange) {
    const { status } = exchange.response;
    return status >= 400 && flags.bool('fail') ? [22, `The requested URL returned error: ${status}`] : [0, ''];
  }
  switch (exchange.failure) {
    case 'malformed':
      return [3, 'URL using bad/illegal format or missing URL'];
    case 'unresolved':
      return [6, `Could not resolve host: ${host}`];
    case 'refused':
      return [7, `Failed to connect to ${host} port ${port} after 0 ms: Couldn't connect to server`];
    case 'timeout':
      return [28, `Connection timed out after ${elapsedMs} milliseconds`];
  }
}

function show({ headers, body }: Response, path: string, flags: Flags, { out, err, writeFile }: Context): void {
  if (flags.bool('verbose')) err([...headers, ''].map((line) => `< ${line}\n`).join(''));
  const head = flags.bool('head') || flags.bool('include') ? `${headers.join('\r\n')}\r\n\r\n` : '';
  const text = flags.bool('head') ? head : head + body;
  if (!path || path === '-') out(text);
  else if (path !== '/dev/null') writeFile?.(path, text);
}
