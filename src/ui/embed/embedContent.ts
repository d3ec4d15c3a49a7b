/** An embed shows the link in its address, or else what the page around it hands over, or else the default scenario. */
import { translator } from '../../locales/catalogue';
import { embedMessages } from '../../locales/en/embed';
import { DEFAULT_SCENARIO } from '../../scenario/starters/rolling';
import { type FrameMessage, messageFrom } from '../../share/frameMessages';
import type { Player } from '../../state/player';
import { addressQuery, linkFragment } from '../share/address';
import { type Read, readFile, readLink } from '../share/readShared';

const t = translator(embedMessages);

type Content = Extract<FrameMessage, { type: 'rollout-playground:content' }>;

export function tellHost(message: FrameMessage): void {
  // Nothing in these is private, and the host may be anyone.
  parent.postMessage(message, '*');
}

function askHost(): Promise<Content> {
  return new Promise((resolve) => {
    addEventListener('message', (event) => {
      const content = messageFrom(event, parent, 'rollout-playground:content');
      if (content) resolve(content);
    });
    tellHost({ type: 'rollout-playground:waiting' });
  });
}

export async function readEmbedContent(player: Player): Promise<Read> {
  const fragment = linkFragment();
  if (fragment) return readLink(fragment, player);
  const { file } = new URLSearchParams(addressQuery()).has('hosted') ? await askHost() : { file: undefined };
  if (!file) return { shared: { kind: 'scenario', document: DEFAULT_SCENARIO } };
  const name = String(file.name);
  return typeof file.text === 'string'
    ? readFile({ name, text: file.text }, player)
    : { refusal: t('unfetched', { name }) };
}
