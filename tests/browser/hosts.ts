import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base } from './fixtures';

export interface Host {
  origin: string;
  /** Every path that was asked for, in order. */
  asked: string[];
  stop(): void;
}

/** Gives a test servers of its own, on free loopback ports. */
export const test = base.extend<{ host: (handler: RequestListener) => Promise<Host> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  otherOrigins: ({}, run) => run([]),
  host: async ({ otherOrigins }, run) => {
    const hosts: Host[] = [];
    await run(async (handler) => {
      const asked: string[] = [];
      const server = createServer((request, response) => {
        asked.push(request.url ?? '');
        handler(request, response);
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      const host = { origin, asked, stop: () => server.close().closeAllConnections() };
      otherOrigins.push(origin);
      hosts.push(host);
      return host;
    });
    for (const host of hosts) host.stop();
  },
});

export function pageOf(html: string): RequestListener {
  return (_, response) => response.setHeader('Content-Type', 'text/html').end(`<!doctype html>${html}`);
}

/** Serves something under a path, and nothing outside it. */
export function under(path: string, handler: RequestListener): RequestListener {
  return (request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    handler(request, response);
  };
}
