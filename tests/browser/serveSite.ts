import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { siteHandler } from '../../src/cli/siteHandler';

export const ROOT = resolve(import.meta.dirname, '../..');
export const PORT = Number(process.env.SITE_PORT ?? 4173);
export const SITE = resolve(ROOT, process.env.SITE_DIR ?? 'dist/site');

/** Serves the production build as a static host would, until the returned function is called. */
export default async function serveSite(): Promise<() => void> {
  const server = createServer(siteHandler(SITE));
  await once(server.listen(PORT, '127.0.0.1'), 'listening');
  return () => server.close();
}
