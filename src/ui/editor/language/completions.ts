import { builtInKind, KINDS } from '../../../kube/kinds';
import { type Field, fieldsOf, typeAt, typeName } from '../../../kube/schema/schema';
import { type Address, type Place, placeBeingTyped } from './cursor';
import { choicesOf, fieldHelp, fieldKey, itemType } from './help';
import { FIELD_SNIPPETS, OBJECT_SNIPPETS } from './snippets';

export interface Completion {
  type: 'field' | 'value' | 'snippet';
  label: string;
  /** In snippet syntax. */
  insert: string;
  detail?: string;
  /** Markdown. */
  help?: string;
  /** There is more to choose from right after it. */
  continues?: boolean;
}

const value = (label: string): Completion => ({ type: 'value', label, insert: label });

/** What follows the name of a field: its colon, and the start of its value. */
function opening(field: Field, key: string, flow: boolean): Pick<Completion, 'insert' | 'continues'> {
  const snippet = FIELD_SNIPPETS.get(key);
  if (flow || field.type.form === 'scalar') return { insert: ': ', continues: choicesOf(field.type).length > 0 };
  if (snippet) return { insert: `:\n${snippet}` };
  return {
    insert: field.type.form === 'list' ? ':\n  - ' : ':\n  ',
    continues: itemType(field.type).form === 'struct',
  };
}

/** Those that are required or explained come first, because they are the ones that people look for. */
function fields(place: Place, hasColon: boolean): Completion[] {
  const parent = typeAt(place.kind ?? '', place.path.slice(0, -1), place.apiVersion);
  const addressOf = (field: Field): Address => ({ ...place, path: place.path.with(-1, field.name) });
  if (!parent) return [];
  const rank = (field: Field): number => (field.required ? 0 : fieldHelp(addressOf(field)) ? 1 : 2);
  const offered = [...fieldsOf(parent).values()]
    .filter((field) => !place.siblings.includes(field.name))
    .sort((a, b) => rank(a) - rank(b))
    .map((field): Completion => {
      const address = addressOf(field);
      const rest = hasColon ? { insert: '' } : opening(field, fieldKey(address), place.flow);
      const about = { label: field.name, detail: typeName(field.type), help: fieldHelp(address) };
      return { type: 'field', ...about, ...rest, insert: field.name + rest.insert };
    });
  // After a dash, a word may also be an item of a list of choices.
  return [...offered, ...(parent.form === 'list' ? choicesOf(parent).map(value) : [])];
}

function beforeAnyKind({ siblings, path }: Place): Completion[] {
  if (path.length > 1) return [];
  const objects = [...OBJECT_SNIPPETS].map(
    ([label, insert]): Completion => ({ type: 'snippet', label, insert, detail: builtInKind(label)?.apiVersion }),
  );
  const header = ['apiVersion', 'kind']
    .filter((label) => !siblings.includes(label))
    .map((label): Completion => ({ type: 'field', label, insert: `${label}: `, continues: true }));
  return [...(siblings.length === 0 ? objects : []), ...header];
}

function values({ kind, apiVersion, path }: Place): string[] {
  const simulated = KINDS.filter((info) => info.simulated);
  if (path.join() === 'kind') {
    const served = simulated.filter((info) => info.apiVersion === apiVersion);
    return (served.length > 0 ? served : simulated).map((info) => info.kind);
  }
  if (path.join() === 'apiVersion') {
    const info = builtInKind(kind ?? '');
    return (info ? [info] : simulated).map((candidate) => candidate.apiVersion);
  }
  const type = typeAt(kind ?? '', path, apiVersion);
  return type ? [...choicesOf(type)] : [];
}

/** What could be typed at an offset, best first, and the part of the text that it would replace. */
export function completionsAt(text: string, offset: number): { from: number; to: number; items: Completion[] } {
  const place = placeBeingTyped(text, offset);
  if (!place) return { from: offset, to: offset, items: [] };
  const { from, to, kind, on } = place;
  if (on === 'value') return { from, to, items: [...new Set(values(place))].map(value) };
  if (!kind) return { from, to, items: beforeAnyKind(place) };
  return { from, to, items: fields(place, text[to] === ':') };
}
