import { create } from 'zustand';

export interface Toast {
  text: string;
  /** A `bad` one stays until it is dismissed. */
  tone?: 'plain' | 'bad';
  /** Something that Kubernetes printed, or a command. */
  code?: string;
  action?: { label: string; run: () => void };
}

/** One at a time: a newer one takes the place of the last. */
export const useToast = create<{ current?: Toast }>(() => ({}));

export function toast(current: Toast): void {
  useToast.setState({ current });
}

export function dismissToast(): void {
  useToast.setState({ current: undefined });
}
