/** The address at which other people reach the playground. */
export interface Site {
  /** Ready for a query or a fragment to be added. */
  address: string;
  trouble?: 'invalid' | 'local' | 'file';
}

const LOCAL_HOST = /(^|\.)(localhost|local)$|^(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[::1?\]$/;

export function readSite(text: string): Site {
  const withScheme = /^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`;
  const url = URL.canParse(withScheme) ? new URL(withScheme) : undefined;
  if (!url || !/^(https?|file):$/.test(url.protocol)) return { address: '', trouble: 'invalid' };
  // Without its slash, a folder's files would be looked for beside it.
  if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += '/';
  const address = Object.assign(url, { search: '', hash: '', username: '', password: '' }).href;
  if (url.protocol === 'file:') return { address, trouble: 'file' };
  return LOCAL_HOST.test(url.hostname) ? { address, trouble: 'local' } : { address };
}
