import { fieldAt, typeAt, typeName, type ValueType } from '../../../kube/schema/schema';
import { type MessageKey, translator } from '../../../locales/catalogue';
import { editorMessages } from '../../../locales/en/editor';
import { fieldHelpMessages } from '../../../locales/en/fieldHelp';
import type { Address } from './cursor';

const t = translator(editorMessages);
const help = translator(fieldHelpMessages);

/** What a list holds, or the type itself. */
export function itemType(type: ValueType): ValueType {
  return type.form === 'list' ? itemType(type.item) : type;
}

/** `Probe.periodSeconds`, wherever in an object the probe is. */
export function fieldKey({ kind = '', apiVersion, path }: Address): string {
  const parent = typeAt(kind, path.slice(0, -1), apiVersion);
  return `${parent ? typeName(itemType(parent)).replace('.v1', '') : ''}.${path.at(-1)}`;
}

const hasHelp = (key: string): key is MessageKey<typeof fieldHelpMessages> =>
  Object.hasOwn(fieldHelpMessages.english, key);

/** Our explanation of a field, in Markdown, if it has one. */
export function fieldHelp(address: Address): string | undefined {
  const key = [fieldKey(address), `*.${address.path.join('.')}`].find(hasHelp);
  return key && help(key);
}

export function choicesOf(type: ValueType): readonly string[] {
  const item = itemType(type);
  if (item.form !== 'scalar') return [];
  return item.name === 'boolean' ? ['true', 'false'] : (item.choices ?? []);
}

/** The paragraphs of a hover, in Markdown. A key of a map, such as a label, has none. */
export function hoverText(address: Address): string[] {
  const field = fieldAt(address.kind ?? '', address.path, address.apiVersion);
  if (!field) return [];
  const title = `**${field.name}** \`${typeName(field.type)}\`${field.required ? ` · ${t('required')}` : ''}`;
  const choices = choicesOf(field.type).map((choice) => `\`${choice}\``);
  const body = fieldHelp(address) ?? (choices.length > 0 ? t('oneOf', { choices: choices.join(', ') }) : undefined);
  return [body ? `${title}\n\n${body}` : title];
}
