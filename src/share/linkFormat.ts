import { hashText } from '../engine/core/random';

export const LINK_VERSION = 1;
export const CHECKSUM_DIGITS = 8;

export function checksum(data: string): string {
  return hashText(data).toString(16).padStart(CHECKSUM_DIGITS, '0');
}
