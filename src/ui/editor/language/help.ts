import { fieldAt, typeAt, typeName, type ValueType } from '../../../kube/schema/schema';
import { type MessageKey, translator } from '../../../locales/catalogue';
import { editorMessages } from '../../../locales/en/editor';
import { fieldHelpMessages } from '../../../locales/en/fieldHelp';

const t = translator(editorMessages);
const help = translator(fieldHelpMessages);

/** What a list holds, or the type itself. */
export function itemType(type: ValueType): ValueType {
  return type.form === 'list' ? itemType(type.item) : type;
}

/** `Probe.periodSeconds`, wherever in an object the probe is. */
export function fieldKey(kind: string, path: readonly string[]): string {
  const parent = typeAt(kind, path.slice(0, -1));
  return `${parent ? typeName(itemType(parent)) : ''}.${path.at(-1)}`;
}

const hasHelp = (key: string): key is MessageKey<typeof fieldHelpMessages> =>
  Object.hasOwn(fieldHelpMessages.english, key);

/** Our explanation of a field, in Markdown, if it has one. */
export function fieldHelp(kind: string, path: readonly string[]): string | undefined {
  const key = [fieldKey(kind, path), `*.${path.join('.')}`].find(hasHelp);
  return key && help(key);
}

export function choicesOf(type: ValueType): readonly string[] {
  const item = itemType(type);
  if (item.form !== 'scalar') return [];
  return item.name === 'boolean' ? ['true', 'false'] : (item.choices ?? []);
}

/** The paragraphs of a hover, in Markdown. A key of a map, such as a label, has none. */
export function hoverText(kind: string, path: readonly string[]): string[] {
  const field = fieldAt(kind, path);
  if (!field) return [];
  const title = `**${field.name}** \`${typeName(field.type)}\`${field.required ? ` · ${t('required')}` : ''}`;
  const choices = choicesOf(field.type).map((choice) => `\`${choice}\``);
  const body = fieldHelp(kind, path) ?? (choices.length > 0 ? t('oneOf', { choices: choices.join(', ') }) : undefined);
  return [body ? `${title}\n\n${body}` : title];
}
