/**
 * Writes the field table from the OpenAPI schema of the cluster that kubectl points at: `npm run generate:schema`.
 * The notation is described in src/kube/schema/schema.ts, which reads it.
 */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { KINDS } from '../src/kube/kinds';

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  type?: string;
  format?: string;
  enum?: string[];
  default?: unknown;
  items?: Schema;
  additionalProperties?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  'x-kubernetes-patch-strategy'?: string;
  'x-kubernetes-patch-merge-key'?: string;
  'x-kubernetes-group-version-kind'?: { group: string; version: string; kind: string }[];
}

const SCALARS: Record<string, string> = { IntOrString: 'p', Quantity: 'q', Time: 't', MicroTime: 'u' };

/**
 * OpenAPI does not say which optional fields are dropped when they hold their zero value. Most strings are, and most
 * numbers and flags are not. These are the exceptions, as `Type.field`.
 */
const ZERO_EXCEPTIONS = [
  /\.(minReadySeconds|hostPort|nodePort|healthCheckNodePort|generation|paused|unschedulable)$/,
  /\.(hostNetwork|hostPID|hostIPC|stdin|stdinOnce|tty|publishNotReadyAddresses|chapAuth\w+|sslEnabled)$/,
  /^Probe\.(?!terminationGracePeriodSeconds)/,
  /^(?!CSI|AzureDisk)\w+\.readOnly$/,
  /^(StatefulSetOrdinals\.start|\w+VolumeSource\.partition)$/,
  /^(Deployment|ReplicaSet|ReplicationController|StatefulSet|DaemonSet|Job)Status\.(\w*[rR]eplicas|number\w+|updated\w+|active|succeeded|failed|observedGeneration)$/,
  /^(PersistentVolumeClaimSpec\.storageClassName|HostPathVolumeSource\.type|CronJobSpec\.timeZone)$/,
  /^(PodDNSConfigOption\.value|GRPCAction\.service|Typed\w*ObjectReference\.apiGroup|PodSpec\.runtimeClassName)$/,
];

function fetchSchemas(apiVersion: string): Record<string, Schema> {
  const path = `/openapi/v3/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}`;
  const json = execFileSync('kubectl', ['get', '--raw', path], { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return (JSON.parse(json) as { components: { schemas: Record<string, Schema> } }).components.schemas;
}

const roots = [
  ...KINDS.filter(({ simulated, group }) => simulated && group !== 'events.k8s.io'),
  { apiVersion: 'autoscaling/v1', kind: 'HorizontalPodAutoscaler' },
];
const schemas = new Map(
  [...new Set(roots.map(({ apiVersion }) => apiVersion))].flatMap((version) => Object.entries(fetchSchemas(version))),
);
const table = new Map<string, string>();
const referenceByName = new Map<string, string>();

/** Adds a struct to the table, and returns its name there. A name that is taken gets its version after it. */
function addStruct(reference: string, { properties = {}, required = [] }: Schema): string {
  const [version = '', shortName = ''] = reference.split('.').slice(-2);
  const name = (referenceByName.get(shortName) ?? reference) === reference ? shortName : `${shortName}.${version}`;
  if (!referenceByName.has(name)) {
    referenceByName.set(name, reference);
    const fields = Object.entries(properties).map(([field, schema]) => {
      const type = typeCode(schema);
      // The commonest type is left unwritten.
      return `${field}${type === 's' ? '' : `:${type}`}${flags(name, field, schema, required.includes(field))}`;
    });
    table.set(name, fields.join(' '));
  }
  return name;
}

function typeCode(schema: Schema): string {
  const reference = (schema.allOf?.[0] ?? schema).$ref?.split('/').at(-1);
  if (reference) {
    const target = schemas.get(reference);
    return SCALARS[reference.split('.').at(-1) ?? ''] ?? (target?.properties ? addStruct(reference, target) : 'a');
  }
  if (schema.items) return `[${typeCode(schema.items)}`;
  if (schema.additionalProperties) return `{${typeCode(schema.additionalProperties)}`;
  if (schema.enum) return `|${schema.enum.filter(Boolean).join('|')}`;
  if (schema.type === 'integer') return schema.format === 'int64' ? 'l' : 'i';
  if (schema.type === 'boolean') return 'b';
  return schema.format === 'byte' ? 'y' : 's';
}

function flags(struct: string, field: string, schema: Schema, required: boolean): string {
  const strategy = schema['x-kubernetes-patch-strategy'] ?? '';
  const hasZeroDefault = ['""', '0', 'false', '{}'].includes(JSON.stringify(schema.default));
  // These two declare a zero default, and are left out all the same.
  const alwaysWritten = hasZeroDefault && (required || (field !== 'name' && field !== 'minReadySeconds'));
  const isScalar = ['string', 'integer', 'boolean'].includes(schema.type ?? '');
  const isException = ZERO_EXCEPTIONS.some((pattern) => pattern.test(`${struct}.${field}`));
  return [
    required && '!',
    alwaysWritten && '=',
    isScalar && isException && !alwaysWritten && '?',
    strategy.includes('retainKeys') && '^',
    strategy.includes('merge') && `+${schema['x-kubernetes-patch-merge-key'] ?? ''}`,
  ]
    .filter(Boolean)
    .join('');
}

for (const { apiVersion, kind } of roots) {
  for (const [reference, schema] of schemas) {
    const isRoot = schema['x-kubernetes-group-version-kind']?.some(
      (served) => served.kind === kind && [served.group, served.version].filter(Boolean).join('/') === apiVersion,
    );
    if (isRoot) addStruct(reference, schema);
  }
}

/** The structs of a plain Deployment story are kept apart, because the engine worker starts with only those. */
const common = new Set(['Deployment', 'Service']);
const RARE_STRUCT =
  /^(Volume|Affinity|EphemeralContainer|TopologySpreadConstraint|ManagedFieldsEntry|LoadBalancerIngress)$/;
for (const name of common) {
  for (const [, struct = ''] of table.get(name)?.matchAll(/:[[{]*([A-Z][\w.]+)/g) ?? []) {
    if (!RARE_STRUCT.test(struct)) common.add(struct);
  }
}

function writeRows(file: string, constant: string, isCommon: boolean): void {
  const rows = [...table].flatMap(([name, fields]) =>
    common.has(name) === isCommon ? `  '${name}': '${fields}',\n` : [],
  );
  writeFileSync(
    new URL(`../src/kube/schema/${file}.generated.ts`, import.meta.url),
    `// Written by scripts/generate-schema.ts. Do not edit.\nexport const ${constant}: Record<string, string> = {\n${rows.join('')}};\n`,
  );
}

writeRows('commonRows', 'COMMON_ROWS', true);
writeRows('rareRows', 'RARE_ROWS', false);
