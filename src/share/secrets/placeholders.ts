import { decodeBase64, encodeBase64 } from '../../kube/base64';
import { CopyFinder, DISTINCTIVE, SHORTEST_COPY } from './copyFinder';

const PLACEHOLDER = /^placeholder(-\d+)?$/;
/** The API refuses these keys unless they hold JSON. */
const JSON_KEYS = new Map([
  ['.dockerconfigjson', '{"auths":{}}'],
  ['.dockercfg', '{}'],
]);
const LIKE_A_NAME = /^[A-Za-z][A-Za-z.-]*\d{0,2}$|^\d{1,5}[A-Za-z%]{0,2}$/;

/** The secret values of one document, and what stands in for each. Equal values get the same placeholder. */
export class Placeholders {
  /** The names of the Secrets that were met. */
  readonly secrets = new Set<string>();
  private readonly byValue = new Map<string, string>();
  /** Every form in which a value may have been copied, and its stand-in. */
  private readonly copies = new Map<string, string>();
  private readonly names = new Set<string>();
  private finder?: CopyFinder;

  plain(value: string, key = ''): string {
    const fixed = JSON_KEYS.get(key);
    if (value === '' || value === fixed || PLACEHOLDER.test(value)) return value;
    const placeholder = this.byValue.get(value) ?? `placeholder-${this.byValue.size + 1}`;
    this.byValue.set(value, placeholder);
    const lines = value.split('\n').filter((line) => line.trim().length >= DISTINCTIVE);
    const escaped = [
      JSON.stringify(value.trim()).slice(1, -1),
      new URLSearchParams({ '': value.trim() }).toString().slice(1),
    ];
    for (const copy of [value, ...lines, ...escaped]) this.copies.set(copy.trim(), placeholder);
    // `echo` without -n is the usual way to encode one, and adds a line break.
    for (const text of [value, value.trim(), `${value.trim()}\n`]) {
      if (value.trim().length >= SHORTEST_COPY) this.copies.set(encodeBase64(text), encodeBase64(placeholder));
    }
    return fixed ?? placeholder;
  }

  /** What is not base64 gets a placeholder that is not either, so the API refuses it as it did before. */
  encoded(value: string, key = ''): string {
    const compact = value.replaceAll(/\s/g, '');
    if (compact.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(compact)) return this.plain(value);
    const placeholder = encodeBase64(this.plain(decodeBase64(compact), key));
    if (compact !== placeholder) this.copies.set(compact, placeholder);
    return placeholder;
  }

  /**
   * Notes text that the story is built of, such as a name or an image. A Secret that says `user: postgres` does not
   * make the image `postgres` a secret, and replacing it there would change the story and give the value away.
   */
  noteName(text: string): void {
    for (const word of [...text.split(/[^\w.-]+/), ...text.split(/[^A-Za-z\d]+/)]) this.names.add(word);
  }

  /** Call this only once every value and name has been met. */
  replaceCopies(text: string): string {
    const isSought = (copy: string): boolean =>
      copy.length >= SHORTEST_COPY &&
      !/^(true|false)$/i.test(copy) &&
      !(LIKE_A_NAME.test(copy) && this.names.has(copy));
    this.finder ??= new CopyFinder(new Map([...this.copies].filter(([copy]) => isSought(copy))));
    return this.finder.replace(text);
  }
}
