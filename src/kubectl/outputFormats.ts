/** What `-o` may name. Writing verbs check it too, and must not load the printers for that. */
import { KubectlError } from './failure';

export const FORMATS = [
  'go-template',
  'go-template-file',
  'json',
  'jsonpath',
  'jsonpath-as-json',
  'jsonpath-file',
  'name',
  'template',
  'templatefile',
  'yaml',
];

export function unknownFormat(output: string, allowed: readonly string[]): KubectlError {
  return new KubectlError(
    `unable to match a printer suitable for the output format "${output}", allowed formats are: ${allowed.toSorted().join(',')}`,
  );
}
