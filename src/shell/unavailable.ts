/**
 * The build puts this in place of `node:zlib` and `turndown`. just-bash imports them for gzip and html-to-markdown,
 * which the shell leaves out.
 */
function unavailable(): never {
  throw new Error('not available in the playground');
}

export { unavailable as default, unavailable as gunzipSync, unavailable as gzipSync };
export const constants = {};
