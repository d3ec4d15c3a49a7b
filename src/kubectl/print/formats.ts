/** What `-o` can ask of any verb. Tables and custom columns belong to `get` alone. */
import { goText } from '../../kube/goText';
import { valueAt } from '../../kube/json';
import { printYaml } from '../../kube/manifest/print';
import type { KubeObject } from '../../kube/types';
import { cut, type Flags } from '../args';
import type { Context } from '../command';
import { KubectlError, prefixing, rewording } from '../failure';
import { FORMATS, unknownFormat } from '../outputFormats';
import { qualifiedName } from '../targets';
import { parseGoTemplate } from './goTemplate/parse';
import { renderGoTemplate } from './goTemplate/render';
import { goJson, goLiteral } from './goValue';
import { evaluateJsonPath } from './jsonpath/evaluate';
import { parseJsonPath } from './jsonpath/parse';

/** Prints an object, a List or a watch event. One printer serves one command: YAML parts its documents with `---`. */
export type Printer = (value: object) => string;

export function asList(items: readonly KubeObject[]): object {
  return { apiVersion: 'v1', kind: 'List', metadata: { resourceVersion: '' }, items };
}

/** For `Context.printObject`. */
export function printObject(object: KubeObject, flags: Flags): string {
  return printerFor({ flags, readFile: () => undefined })(object);
}

export function printerFor(
  { flags, readFile }: { flags: Flags } & Pick<Context, 'readFile'>,
  allowed: readonly string[] = FORMATS,
): Printer {
  const output = flags.string('output') || 'go-template';
  const [format, attached] = cut(output, '=');
  switch (output.toLowerCase()) {
    case 'json':
      return (value) => `${goJson(value, 4)}\n`;
    case 'yaml': {
      let printed = 0;
      return (value) => (printed++ > 0 ? '---\n' : '') + printYaml(value);
    }
    case 'name':
      return (value) =>
        ((valueAt(value, ['items']) ?? [value]) as KubeObject[]).map((item) => `${qualifiedName(item)}\n`).join('');
  }
  if (!FORMATS.includes(format) || !/template|jsonpath/.test(format)) throw unknownFormat(output, allowed);
  const given = flags.string('template') || attached;
  if (!given) throw new KubectlError('template format specified but no template given');
  const template = format.endsWith('file') ? readFile(given) : given;
  if (typeof template !== 'string') {
    throw new KubectlError(`error reading --template ${given}, open ${given}: no such file or directory`);
  }
  if (!format.startsWith('jsonpath')) return goTemplatePrinter(template);
  return jsonPathPrinter(template, format.endsWith('as-json'), flags.bool('allow-missing-template-keys'));
}

function jsonPathPrinter(template: string, asJson: boolean, allowMissing: boolean): Printer {
  const parts = prefixing(`error parsing jsonpath ${template}, `, () => parseJsonPath(template));
  const text = (results: unknown[]): string =>
    asJson
      ? `${goJson(results, 4)}\n`
      : results.map((result) => (typeof result === 'object' ? goJson(result) : goText(result))).join(' ');
  return (value) =>
    rewording(
      () => evaluateJsonPath(parts, value, allowMissing).map(text).join(''),
      ({ message }) =>
        new KubectlError(
          `error executing jsonpath ${JSON.stringify(template)}: Error executing template: ${message}. ` +
            'Printing more information for debugging the template:\n' +
            `\ttemplate was:\n\t\t${template}\n\tobject given to jsonpath engine was:\n\t\t${goLiteral(value)}\n\n`,
        ),
    );
}

function goTemplatePrinter(template: string): Printer {
  const nodes = prefixing(`error parsing template ${template}, template: output:1: `, () => parseGoTemplate(template));
  return (value) =>
    prefixing(`error executing template ${JSON.stringify(template)}: `, () => renderGoTemplate(nodes, value));
}
