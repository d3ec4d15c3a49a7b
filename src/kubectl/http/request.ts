import type { Cluster } from '../../engine/cluster';
import type { Process } from '../../engine/core/process';
import { type Answer, sendRequest } from '../../engine/network/request';
import { appOf } from '../../engine/network/route';
import { PodEntry } from '../../engine/pods/podEntry';
import type { Context } from '../command';
import { resolve } from './resolve';

export interface Address {
  host: string;
  port: number;
  path: string;
  /** The IP address behind the host. */
  ip: string;
}

export interface Response {
  status: number;
  /** The status line first. */
  headers: string[];
  body: string;
}

export type Exchange = Address &
  ({ response: Response } | { failure: 'malformed' | 'unresolved' | 'refused' | 'timeout' });

const STATUS_TEXT: Record<number, string> = {
  200: 'OK',
  404: 'Not Found',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** Linux gives up on a connection that nothing answers after about this long. */
export const CONNECT_TIMEOUT_MS = 130_000;

/** Tells apart the requests that a loop sends at one moment. */
const requestsSent = new WeakMap<Cluster, number>();

/** Sends a GET. If nothing answers, `explain` is told why, before any wait for the timeout. */
export function* request(
  context: Context,
  url: string,
  timeoutMs: number,
  explain: (why: string) => void,
): Process<Exchange> {
  const [, scheme, host, typedPort, path = ''] =
    /^(?:(https?):\/\/)?([\w.-]+)(?::(\d{1,5}))?([/?#]\S*)?$/i.exec(url) ?? [];
  const port = Number(typedPort ?? (scheme === 'https' ? 443 : 80));
  const address = { host: host ?? url, port, path: path.replace(/[?#].*/, '') || '/', ip: host ?? url };
  if (!host) return { ...address, failure: 'malformed' };
  const example = context.readFile(`${scheme ?? 'https'}://${host}${path}`);
  if (typeof example === 'string') return { ...address, response: respond(200, example, []) };

  const destination = resolve(context, host.toLowerCase(), port);
  address.ip = destination.address;
  if ('failure' in destination) {
    explain(destination.why);
    if (destination.failure === 'timeout') yield { afterMs: timeoutMs };
    return { ...address, failure: destination.failure };
  }
  const { cluster } = context;
  const { target } = destination;
  const serial = requestsSent.get(cluster) ?? 0;
  requestsSent.set(cluster, serial + 1);
  const answer = sendRequest(cluster, target, { path: address.path, serial });
  const ports = target instanceof PodEntry ? appOf(target).ports : [];
  const isClosed = ports.length > 0 && !ports.includes(port);
  if (answer.status && !isClosed) return { ...address, response: responseOf(answer, answer.status) };
  explain(whyRefused(answer, target.name));
  return { ...address, failure: 'refused' };
}

function whyRefused({ outcome, pod, image }: Answer, targetName: string): string {
  if (!pod) return `the Service "${targetName}" has no ready Pod`;
  const who = `the request reached the Pod ${pod.name}${image ? ` (${image})` : ''}`;
  return `${who}, which ${outcome === 'stopped' ? 'has already stopped' : 'is not listening on that port'}`;
}

/** Every app answers with the name of its image, so that one can see which version did. */
function responseOf({ outcome, pod, image = '' }: Answer, status: number): Response {
  const server = image.replace(/@.*/, '').replace(/^.*\//, '').replace(':', '/');
  const remark = outcome === 'overloaded' ? ' (overloaded)' : '';
  const body = status === 200 ? image : `${status} ${STATUS_TEXT[status]} from ${image}${remark}`;
  return respond(status, `${body}\n`, [`Server: ${server}`, `X-Pod: ${pod?.name}`]);
}

function respond(status: number, body: string, headers: string[]): Response {
  const content = ['Content-Type: text/plain', `Content-Length: ${body.length}`];
  return { status, headers: [`HTTP/1.1 ${status} ${STATUS_TEXT[status]}`, ...headers, ...content], body };
}

export function explainer({ err }: Context): (why: string) => void {
  return (why) => err(`playground: ${why}\n`);
}

/** The name under which a download is saved. */
export function fileNameOf({ path }: Address): string {
  return path.replace(/^.*\//, '') || 'index.html';
}
