/** What an embed and the page around it tell each other. The page may be anyone's, so neither believes much. */
import type { TextFile } from '../scenario/scenario';

export type FrameMessage =
  /** From the embed: its content needs this many pixels. */
  | { type: 'rollout-playground:height'; heightPx: number }
  /** From an embed with no link in its address. */
  | { type: 'rollout-playground:waiting' }
  /** The answer to that. A file with no text is one that could not be fetched. */
  | { type: 'rollout-playground:content'; file?: Partial<TextFile> };

/** The message, if it is of that type and comes from that window. */
export function messageFrom<Type extends FrameMessage['type']>(
  event: { source: unknown; data: unknown },
  source: unknown,
  type: Type,
): Extract<FrameMessage, { type: Type }> | undefined {
  const message = Object(event.data);
  return source && event.source === source && message.type === type ? message : undefined;
}
