import type { NodeView } from '../../../scenario/frame';

export const NODE_TONES: Record<NodeView['state'], 'warn' | 'bad' | undefined> = {
  ready: undefined,
  cordoned: 'warn',
  silent: 'bad',
  notReady: 'bad',
};
