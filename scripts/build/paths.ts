import { resolve } from 'node:path';
import { normalizePath } from 'vite';

/** With forward slashes on every system, as the bundler's ids have. */
export const ROOT = normalizePath(resolve(import.meta.dirname, '../..'));
export const SOURCE = `${ROOT}/src`;
