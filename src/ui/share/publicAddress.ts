import { create } from 'zustand';
import { readSite, type Site } from '../../share/site';
import { readStored, writeStored } from '../../state/storage';
import { ownAddress } from './address';

export const usePublicAddress = create<{ typed: string }>(() => ({ typed: readStored('publicAddress') ?? '' }));

export function typePublicAddress(typed: string): void {
  usePublicAddress.setState({ typed });
  writeStored('publicAddress', typed);
}

/** Until a usable address is typed, links point at this page. */
export function useSite(): Site {
  const { address, trouble } = readSite(usePublicAddress(({ typed }) => typed.trim()) || ownAddress());
  return { address: address || ownAddress(), trouble };
}
