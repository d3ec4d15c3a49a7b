import { isServed } from '../../kube/apiVersions';
import type { KindInfo } from '../../kube/kinds';
import { type Field, fieldsOf, typeName, typeOfKind, type ValueType } from '../../kube/schema/schema';
import { fieldHelpMessages } from '../../locales/en/fieldHelp';
import { BOOL, STRING } from '../args';
import type { Command } from '../command';
import { KubectlError, notSimulated, PlainError, rewording } from '../failure';
import { KIND_NOTES } from '../help/kindNotes';
import { wrap } from '../help/wrap';
import { kindNamed } from '../targets';

/** The editor's notes for learners stand in for Kubernetes' own descriptions, in English like the rest of kubectl. */
const NOTES: Partial<Record<string, string>> = fieldHelpMessages.english;

export const explain: Command = {
  name: 'explain',
  flags: { 'api-version': STRING, output: { type: 'string', short: 'o' }, recursive: BOOL },

  *run({ args, flags, out }) {
    if (args.length > 1) throw new KubectlError('We accept only this format: explain RESOURCE');
    if (!args[0]) {
      throw new KubectlError(
        'You must specify the type of resource to explain. Use "kubectl api-resources" for a complete list of supported resources.\n',
      );
    }
    const { info, path } = splitResource(args[0]);
    const apiVersion = flags.string('api-version') || info.apiVersion;
    if (!isServed(apiVersion, info.kind))
      throw new KubectlError(`couldn't find resource for "${apiVersion}, Resource=${info.plural}"`);
    let type = typeOfKind(info.kind, apiVersion);
    if (!type) throw notSimulated(`The schema of ${info.kind}`, 'Such objects are stored and do nothing.');
    out(
      `${info.group && `GROUP:      ${info.group}\n`}KIND:       ${info.kind}\nVERSION:    ${apiVersion.replace(/.*\//, '')}\n\n`,
    );

    let description = KIND_NOTES[info.kind];
    for (const name of path) {
      const field: Field | undefined = fieldsOf(type).get(name);
      if (!field) throw new KubectlError(`field "${name}" does not exist`);
      description = noteOn(type, name);
      type = field.type;
    }
    if (path.length > 0) {
      const choices = choicesOf(type)?.map((choice) => `\n    ${choice}`);
      out(`FIELD: ${path.at(-1)} <${typeName(type)}>\n${choices ? `ENUM:${choices.join('')}` : ''}\n\n`);
    }
    out(`DESCRIPTION:\n${wrap(description ?? '<empty>', '    ')}    \n`);
    out(`${fieldsOf(type).size > 0 ? `FIELDS:\n${fieldList(type, flags.bool('recursive'), '  ')}` : ''}\n`);
  },
};

/** `deployments.apps.spec.replicas` is a resource, with or without its group, and then a path. */
function splitResource(text: string): { info: KindInfo; path: string[] } {
  const [typed = '', ...rest] = text.split('.').filter(Boolean);
  const info = rewording(
    () => kindNamed(typed),
    ({ message }) => new PlainError(message),
  );
  const group = info.group.split('.');
  return { info, path: group.every((part, index) => part === rest[index]) ? rest.slice(group.length) : rest };
}

function choicesOf(type: ValueType): string[] | undefined {
  return type.form === 'scalar' ? type.choices : undefined;
}

function noteOn(parent: ValueType, name: string): string | undefined {
  const note = NOTES[`${typeName(parent).replace('[]', '')}.${name}`];
  return note ?? (fieldsOf(parent).has('metadata') ? NOTES[`*.${name}`] : undefined);
}

function fieldList(parent: ValueType, recursive: boolean, indentation: string): string {
  const entries = [...fieldsOf(parent).values()].map(({ name, type, required }) => {
    const choices = choicesOf(type);
    const heading = `${indentation}${name}\t<${typeName(type)}>${required ? ' -required-' : ''}\n`;
    const body = recursive
      ? fieldList(type, true, `${indentation}  `)
      : `${wrap(noteOn(parent, name) ?? '', '    ')}\n`;
    return heading + (choices ? `${indentation}enum: ${choices.join(', ')}\n` : '') + body;
  });
  return entries.join('');
}
