import { type MessageKey, type Translate, translator } from '../../locales/catalogue';
import { embedMessages } from '../../locales/en/embed';
import type { toolbarMessages } from '../../locales/en/toolbar';
import type { EMBED_BUTTONS, EmbedButton } from '../../share/embedOptions';

export type EmbedAction = (typeof EMBED_BUTTONS)[EmbedButton] | { type: 'resume' };

const t = translator(embedMessages);

/** The toolbar's own words, but for the faulty versions: its menu names those only by their fault. */
export function buttonLabel(action: EmbedAction, toolbar: Translate<MessageKey<typeof toolbarMessages>>): string {
  return action.type === 'ship' && action.flavour !== 'healthy' ? t(`ship.${action.flavour}`) : toolbar(action.type);
}
