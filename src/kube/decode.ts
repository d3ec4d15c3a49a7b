import { isServed } from './apiVersions';
import { ApiError, errorDetails, type FieldError } from './errors';
import { copyJson, formatFieldPath, isJsonObject } from './json';
import { builtInKind } from './kinds';
import { conform, type Fault } from './schema/conform';
import { faultText } from './schema/faultText';
import { typeOfKind, type ValueType } from './schema/schema';
import type { JsonObject, KubeObject } from './types';

export type DescribedFault = Fault & { text: string };

/** A function drops them too, and hears the server's warning about each. */
export type UnknownFields = 'refuse' | 'drop' | ((warning: string) => void);

/** A body that does not fit its kind. */
export class DecodeError extends ApiError {
  constructor(
    { apiVersion, kind, metadata }: KubeObject,
    /** The decoder's own words, which the server wraps differently for a patch. */
    readonly why: string,
    causes: FieldError[],
  ) {
    const message = `${kind} in version "${apiVersion.split('/').at(-1)}" cannot be handled as a ${kind}: ${why}`;
    super('BadRequest', message, errorDetails(kind, metadata.name, causes));
  }
}

const METADATA: ValueType = { form: 'struct', name: 'ObjectMeta' };

/** autoscaling/v1 has a single CPU target where v2 has a list of metrics. */
function upgradeAutoscaler(object: JsonObject): void {
  const { targetCPUUtilizationPercentage: averageUtilization, ...spec } = object.spec as JsonObject;
  if (averageUtilization !== undefined) {
    spec.metrics = [
      { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization } } },
    ];
  }
  Object.assign(object, { apiVersion: 'autoscaling/v2', spec });
  delete object.status;
}

/** Decodes all that fits and lists the rest. Of a kind outside the field table, only the metadata is looked at. */
export function decodeLeniently(
  input: JsonObject,
  apiVersion: string,
  kind: string,
): { object: KubeObject; faults: DescribedFault[] } {
  const type = typeOfKind(kind, apiVersion);
  const { value, faults } = type ? conform(input, type) : conform(input.metadata ?? {}, METADATA, ['metadata']);
  const object = type ? value : { ...(copyJson(input) as JsonObject), metadata: value };
  if (type && apiVersion === 'autoscaling/v1') upgradeAutoscaler(object);

  const metadata = object.metadata as JsonObject;
  metadata.name ??= '';
  delete metadata.managedFields;
  delete metadata.selfLink;
  const root = type ?? { form: 'struct', name: kind };
  return {
    object: object as JsonObject & KubeObject,
    faults: faults.map((fault) => ({ ...fault, text: faultText(fault, root) })),
  };
}

/**
 * A fresh copy of `input` as the server would hold it: no nulls, no zero values that it leaves out, canonical
 * quantities. A missing name reads as ''.
 */
export function decode(input: unknown, unknownFields: UnknownFields = 'refuse'): KubeObject {
  if (!isJsonObject(input)) throw new ApiError('BadRequest', 'invalid object to validate');
  const { apiVersion, kind } = input;
  if (typeof kind !== 'string' || kind === '') throw new ApiError('BadRequest', 'kind not set');
  if (typeof apiVersion !== 'string' || apiVersion === '') throw new ApiError('BadRequest', 'apiVersion not set');
  if (builtInKind(kind) && !isServed(apiVersion, kind)) {
    throw new ApiError('NotFound', `no matches for kind "${kind}" in version ${JSON.stringify(apiVersion)}`);
  }

  const { object, faults } = decodeLeniently(input, apiVersion, kind);
  const refused = faults.filter(({ code }) => code !== 'unknownField' || unknownFields === 'refuse');
  if (typeof unknownFields === 'function') for (const { text } of faults) unknownFields(text);
  if (refused.length === 0) return object;

  // The decoder stops at a value it cannot read, remembers the first of the wrong type, and lists all unknown fields.
  const worst = refused.find(({ code }) => code === 'unreadable') ?? refused.find(({ code }) => code === 'wrongType');
  const why = worst?.text ?? `strict decoding error: ${refused.map(({ text }) => text).join(', ')}`;
  const causes = refused.map(({ path, text }) => ({ path: formatFieldPath(path), text }));
  throw new DecodeError({ ...object, apiVersion }, why, causes);
}
