import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import type { Shared } from '../../share/shared';
import type { KindId } from './documentKinds';

/** Something to share, with its Secrets still in it. */
export interface Shareable extends Shared {
  kind: KindId;
  /** The content of the Pictures tab, if it has one. */
  pictures?: ReactNode;
}

interface ShareState {
  /** What the dialog is open for. */
  open?: Shareable;
  /** What the view on screen would have shared in place of the scenario. */
  offer?: () => Shareable;
  libraryOpen?: boolean;
}

export const useShare = create<ShareState>(() => ({}));

export function openShareDialog(open: Shareable): void {
  useShare.setState({ open });
}

/** While the component is mounted, the Share button shares this. `offer` must be memoised. */
export function useShareable(offer: (() => Shareable) | undefined): void {
  useEffect(() => {
    useShare.setState({ offer });
    return () => useShare.setState({ offer: undefined });
  }, [offer]);
}
