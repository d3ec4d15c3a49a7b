import { sortedEntries } from '../../../kube/order';
import type { ConfigMap, Secret, ServiceAccount } from '../../../kube/types';
import { ageOf } from '../cells';
import { events } from '../describe/events';
import { field, type Lines, listField } from '../describe/lines';
import { identity, labelsAndAnnotations } from '../describe/metadata';
import type { KindPrinter } from '../kindPrinter';

export const configMapPrinter: KindPrinter<ConfigMap> = {
  row(map, view) {
    return {
      NAME: map.metadata.name,
      DATA: Object.keys({ ...map.data, ...map.binaryData }).length,
      AGE: ageOf(map, view),
    };
  },

  describe(map, view) {
    return [
      identity(map),
      labelsAndAnnotations(map),
      heading('Data'),
      sortedEntries(map.data).map(([key, value]) => [`${key}:`, '----', value, '']),
      heading('BinaryData'),
      sortedEntries(map.binaryData).map(([key, value]) => `${key}: ${size(value)}`),
      '',
      events(map, view),
    ];
  },
};

export const secretPrinter: KindPrinter<Secret> = {
  row(secret, view) {
    const { metadata, type, data = {} } = secret;
    return { NAME: metadata.name, TYPE: type, DATA: Object.keys(data).length, AGE: ageOf(secret, view) };
  },

  describe(secret) {
    return [
      identity(secret),
      labelsAndAnnotations(secret),
      '',
      field('Type', secret.type),
      heading('Data'),
      sortedEntries(secret.data).map(([key, value]) => field(key, size(value))),
    ];
  },
};

export const serviceAccountPrinter: KindPrinter<ServiceAccount> = {
  row(account, view) {
    return { NAME: account.metadata.name, SECRETS: account.secrets?.length ?? 0, AGE: ageOf(account, view) };
  },

  describe(account, view) {
    const existing = view.list('Secret', account.metadata.namespace).map(({ metadata }) => metadata.name);
    const names = (references: { name?: string }[] = []): string[] =>
      references.map(({ name = '' }) => (existing.includes(name) ? name : `${name} (not found)`));
    return [
      identity(account),
      labelsAndAnnotations(account),
      listField('Image pull secrets', names(account.imagePullSecrets)),
      listField('Mountable secrets', names(account.secrets)),
      listField('Tokens'),
      events(account, view),
    ];
  },
};

function heading(title: string): Lines {
  return ['', title, '===='];
}

function size(base64: string): string {
  return `${atob(base64).length} bytes`;
}
