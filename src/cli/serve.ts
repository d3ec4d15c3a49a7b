import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { siteHandler } from './siteHandler';

const HOST = '127.0.0.1';
/** Browsers keep saved work by port, so it is always the same one unless another is asked for. */
const DEFAULT_PORT = '4180';

const USAGE = `Usage: rollout-playground serve [OPTIONS]

Serves the playground to this machine, on ${HOST}, until Ctrl+C.

Options:
  -p, --port N   The port to listen on (default ${DEFAULT_PORT}; 0 takes any free one)
`;

const LISTEN_FAULTS: Record<string, string> = { EADDRINUSE: 'is already in use', EACCES: 'needs more privileges' };

export async function serve(args: string[], site: string): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string', short: 'p', default: DEFAULT_PORT }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    process.stdout.write(USAGE);
    return 0;
  }
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) {
    throw new Error(`--port takes a number from 0 to 65535, not ${JSON.stringify(values.port)}`);
  }
  if (!existsSync(join(site, 'index.html'))) throw new Error(`there is no built site in ${site}: run "npm run build"`);

  const server = createServer(siteHandler(site));
  await once(server.listen(port, HOST), 'listening').catch((error: NodeJS.ErrnoException) => {
    const fault = LISTEN_FAULTS[error.code ?? ''];
    throw fault ? new Error(`port ${port} ${fault}. Choose another with: rollout-playground serve --port N`) : error;
  });
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  process.stdout.write(`Rollout Playground is at ${address}\nPress Ctrl+C to stop.\n`);
  return 0;
}
