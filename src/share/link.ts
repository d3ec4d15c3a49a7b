/**
 * A link's fragment is `v1.DATA.CHECK`. DATA is JSON, deflated with the dictionary and written in base64url. CHECK is
 * eight hex digits over DATA: it comes last, so that a link which was cut short is told from one which was altered.
 */
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { checkLimit } from '../kube/limits';
import { DICTIONARY_V1 } from './dictionary';
import { checksum, LINK_VERSION } from './linkFormat';
import type { Shared } from './shared';

/** Packs what it is given: take the Secrets out first. Throws a LimitError for what could not be opened again. */
export function packLink({ kind, document, view }: Shared): string {
  const json = strToU8(JSON.stringify({ kind, document, view }));
  checkLimit('linkBytes', json.length);
  const packed = deflateSync(json, { level: 9, dictionary: DICTIONARY_V1 });
  const data = btoa(strFromU8(packed, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `v${LINK_VERSION}.${data}.${checksum(data)}`;
}
