import { checkSubdomain, type NameCheck } from '../names';
import type { Container } from '../types';
import { checkConfigKey } from './formats';
import type { Report } from './report';

type EnvVar = NonNullable<Container['env']>[number];

const POD_FIELDS = [
  'metadata.name',
  'metadata.namespace',
  'metadata.uid',
  'spec.nodeName',
  'spec.serviceAccountName',
  'status.hostIP',
  'status.hostIPs',
  'status.podIP',
  'status.podIPs',
];
const FIELDS_NOT_FOR_ENV = /^(metadata\.(labels|annotations)|spec\.(restartPolicy|schedulerName)|status\.phase)$/;
const RESOURCES = ['limits', 'requests'].flatMap((side) =>
  ['cpu', 'ephemeral-storage', 'memory'].map((name) => `${side}.${name}`),
);
const ONE_SOURCE_ONLY = 'may not have more than one field specified at a time';

const checkVariableName: NameCheck = (name) =>
  /^[ -<>-~]+$/.test(name)
    ? []
    : ["a valid environment variable name must consist only of printable ASCII characters other than '='"];

function validateFieldPath(path: string, report: Report): void {
  if (path === '') report.required();
  else if (FIELDS_NOT_FOR_ENV.test(path)) report.unsupported(path, POD_FIELDS);
  else if (!POD_FIELDS.includes(path) && !/^(metadata\.(labels|annotations)\['.+'\]|spec\.host)$/.test(path)) {
    report.invalid(path, `error converting fieldPath: field label not supported: ${path}`);
  }
}

function validateSource({ value, valueFrom }: EnvVar, report: Report): void {
  if (!valueFrom) return;
  const { fieldRef, resourceFieldRef } = valueFrom;
  if (fieldRef) validateFieldPath(fieldRef.fieldPath, report.at('fieldRef.fieldPath'));
  const resource = resourceFieldRef?.resource;
  if (resource === '') report.at('resourceFieldRef.resource').required();
  else if (!resource?.includes('.hugepages-')) report.at('resourceFieldRef.resource').oneOf(resource, ...RESOURCES);
  for (const field of ['configMapKeyRef', 'secretKeyRef'] as const) {
    const reference = valueFrom[field];
    if (!reference) continue;
    report.at(`${field}.name`).format(reference.name ?? '', checkSubdomain);
    report.at(`${field}.key`).requiredFormat(reference.key, checkConfigKey);
  }

  const sources = Object.keys(valueFrom).length;
  if (sources === 0) {
    report.invalid('', 'must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`');
  } else if (value) report.invalid('', 'may not be specified when `value` is not empty');
  else if (sources > 1) report.invalid('', ONE_SOURCE_ONLY);
}

export function validateEnv({ env, envFrom }: Container, report: Report): void {
  report.at('env').each(env, (variable, item) => {
    item.at('name').requiredFormat(variable.name, checkVariableName);
    validateSource(variable, item.at('valueFrom'));
  });
  const list = report.at('envFrom');
  list.each(envFrom, ({ prefix, configMapRef, secretRef }, item) => {
    item.at('prefix').format(prefix, checkVariableName);
    if (configMapRef) item.at('configMapRef.name').requiredFormat(configMapRef.name, checkSubdomain);
    if (secretRef) item.at('secretRef.name').requiredFormat(secretRef.name, checkSubdomain);
    if (configMapRef && secretRef) list.invalid('', ONE_SOURCE_ONLY);
    if (!configMapRef && !secretRef) list.invalid('', 'must specify one of: `configMapRef` or `secretRef`');
  });
}
