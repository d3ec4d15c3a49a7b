/**
 * Keyed randomness: a draw is a hash of who asks and what for, not the next number of a stream.
 * So a change to one part of a scenario leaves the names and delays of the rest as they were.
 */

export function mix(key: number, salt: number): number {
  let bits = Math.imul(key ^ Math.imul(salt + 1, 0x9e3779b1), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  // 30 bits, so that keys stay small integers to the JavaScript engine.
  return (bits ^ (bits >>> 14)) & 0x3fffffff;
}

/** 32-bit FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** From 0 up to, but not including, 1. */
export function fraction(key: number, salt: number): number {
  return mix(key, salt) / 0x40000000;
}

/** Kubernetes leaves vowels and look-alike digits out of generated names, so that they spell no words. */
const NAME_ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';

export function nameSuffix(key: number): string {
  let suffix = '';
  for (let rest = key; suffix.length < 5; rest = Math.floor(rest / NAME_ALPHABET.length)) {
    suffix += NAME_ALPHABET.charAt(rest % NAME_ALPHABET.length);
  }
  return suffix;
}

/** A hash as it appears in `pod-template-hash`: its decimal digits, each swapped for a letter of the name alphabet. */
export function hashLabel(hash: number): string {
  return String(hash).replace(/\d/g, (digit) => NAME_ALPHABET.charAt(digit.charCodeAt(0) % NAME_ALPHABET.length));
}

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function hex4(key: number, salt: number): string {
  const bits = mix(key, salt);
  return `${HEX[bits & 255]}${HEX[(bits >> 8) & 255]}`;
}

export function uid(key: number, serial: number): string {
  const own = mix(key, serial);
  const version = `4${hex4(own, 3).slice(1)}-a${hex4(own, 4).slice(1)}`;
  const tail = `${hex4(key, 5)}${hex4(serial, 6)}${hex4(own, 7)}`;
  // A template would keep its twenty pieces for as long as the object lives; `join` makes one string.
  return [`${hex4(own, 0)}${hex4(own, 1)}`, hex4(own, 2), version, tail].join('-');
}

/** Hexadecimal digits, four at a time, for container ids and image digests. */
export function hexDigits(key: number, length: number): string {
  let digits = '';
  for (let salt = 0; salt * 4 < length; salt++) digits += hex4(key, salt);
  return digits;
}
