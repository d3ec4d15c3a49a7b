import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** Serves a built site. Files are looked up as they are asked for, so the folder may be built again meanwhile. */
export function siteHandler(folder: string): RequestListener {
  return sirv(folder, {
    dev: true,
    etag: true,
    // A sandboxed embed has an origin of its own, and may load scripts only with this.
    setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
  });
}
