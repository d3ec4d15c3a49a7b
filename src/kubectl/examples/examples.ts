import { stringify } from 'yaml';
import { CATALOGUE } from './catalogue';

/** The documentation's site under both names, and its repository in any language. */
const EXAMPLES_URL =
  /^https?:\/\/(?:(?:www\.)?(?:k8s|kubernetes)\.io(?:\/[a-z]{2}(?:-[a-z]{2})?)?|raw\.githubusercontent\.com\/kubernetes\/website\/.+\/content\/[\w-]+)\/examples\/(.+)$/s;

/** The built-in stand-in for a file that tutorials apply by its URL, if there is one. */
export function exampleAt(url: string): string | undefined {
  const path = EXAMPLES_URL.exec(url)?.[1] ?? '';
  const documents = CATALOGUE.get(path)?.map((value) => stringify(value, { aliasDuplicateObjects: false }));
  return (
    documents &&
    `# A built-in equivalent of k8s.io/examples/${path}: the playground fetches nothing.\n${documents.join('---\n')}`
  );
}
