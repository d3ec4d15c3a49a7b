import { canonicalQuantity, parseQuantity } from '../quantity';
import type { Json } from '../types';
import type { ScalarName } from './schema';

/** A value of the right JSON type that still cannot be read, such as `100mb` for a quantity. */
export class Unreadable {
  constructor(readonly text: string) {}
}

const QUANTITY_PATTERN = '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$';
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:\d\d)$/;

function readInteger(value: unknown, bits: number): number | undefined {
  const bound = 2 ** (bits - 1);
  return typeof value === 'number' && Number.isInteger(value) && value >= -bound && value < bound ? value : undefined;
}

function readQuantity(value: unknown): string | Unreadable {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  if (!Number.isNaN(parseQuantity(text))) return canonicalQuantity(text);
  return new Unreadable(
    /^[-+]?\d*(\.\d*)?[eEinumkKMGTP]+[-+]?\d*$/.test(text)
      ? "unable to parse quantity's suffix"
      : `quantities must match the regular expression '${QUANTITY_PATTERN}'`,
  );
}

function readBase64(value: string): string | Unreadable {
  const text = value.replace(/[\r\n]/g, '');
  const letters = /^[A-Za-z0-9+/]*/.exec(text)?.[0].length ?? 0;
  const spare = letters % 4;
  const padding = spare < 2 ? '' : '='.repeat(4 - spare);
  const rest = text.slice(letters);
  if (spare !== 1 && rest === padding) return text;
  const offset = rest === '' ? letters - spare : letters + (rest.startsWith(padding) ? padding.length : 0);
  return new Unreadable(`illegal base64 data at input byte ${offset}`);
}

function readTime(text: string): string | Unreadable {
  if (TIME.test(text) && !Number.isNaN(Date.parse(text))) return text;
  const quoted = JSON.stringify(text);
  return new Unreadable(`parsing time ${quoted} as "2006-01-02T15:04:05Z07:00": cannot parse ${quoted} as "2006"`);
}

/** The value as the server holds it, or undefined if it has the wrong JSON type. */
export function readScalar(name: ScalarName, value: unknown): Json | Unreadable | undefined {
  if (name === 'Quantity') return readQuantity(value);
  if (name === 'boolean') return typeof value === 'boolean' ? value : undefined;
  if (name === 'int64') return readInteger(value, 64);
  if (name === 'int32' || (name === 'IntOrString' && typeof value !== 'string')) return readInteger(value, 32);
  if (typeof value !== 'string') return undefined;
  if (name === 'bytes') return readBase64(value);
  return name === 'Time' || name === 'MicroTime' ? readTime(value) : value;
}

export function zeroScalar(name: ScalarName): Json {
  if (name === 'boolean') return false;
  if (name === 'Quantity') return '0';
  return name === 'int32' || name === 'int64' || name === 'IntOrString' ? 0 : '';
}
