/** The settings that are fields of a Pod template. */
import { type FieldPath, isJsonObject, valueAt } from '../../kube/json';
import { podTemplatePath } from '../../kube/podTemplate';
import { formatQuantity, parseQuantity } from '../../kube/quantity';
import type { JsonObject } from '../../kube/types';
import { runsJobs } from '../../kube/workloadKinds';
import { type Field, type FieldOf, plainField, removal } from './field';

const MEBIBYTE = 2 ** 20;
const SLEEP = /\bsleep (\d+)\b/;

function inPod(make: (object: JsonObject, spec: FieldPath, container: FieldPath) => Field | undefined): FieldOf {
  return (object) => {
    const template = typeof object.kind === 'string' ? podTemplatePath(object.kind) : undefined;
    const container = template && [...template, 'spec', 'containers', 0];
    return container && isJsonObject(valueAt(object, container))
      ? make(object, container.slice(0, -2), container)
      : undefined;
  };
}

function inServer(make: (object: JsonObject, container: FieldPath) => Field): FieldOf {
  return inPod((object, _, container) => (runsJobs(object.kind) ? undefined : make(object, container)));
}

function probeField(name: string, fallback: number): FieldOf {
  return inServer((object, container) => {
    const probe = [...container, 'readinessProbe'];
    return plainField(
      object,
      [...probe, name],
      fallback,
      valueAt(object, probe) ? {} : { inactive: true, write: () => [] },
    );
  });
}

/** A quantity as a number of thousandths or mebibytes. */
export function quantityField(
  object: JsonObject,
  path: FieldPath,
  unit: 'm' | 'Mi',
  fallback: string | number = 0,
): Field {
  const amount = parseQuantity(String(plainField(object, path, fallback).value)) || 0;
  const written = (value: number): string =>
    unit === 'm' ? formatQuantity(value / 1000, 'decimal') : formatQuantity(value * MEBIBYTE, 'binary');
  return {
    path,
    value: Math.round(unit === 'm' ? amount * 1000 : amount / MEBIBYTE),
    write: (value) => [{ path, value: written(Number(value)) }],
  };
}

function requestField(resource: string, unit: 'm' | 'Mi'): FieldOf {
  return inPod((object, _, container) => {
    // With a limit and no request, the request is the limit.
    const limit = String(plainField(object, [...container, 'resources', 'limits', resource], 0).value);
    const field = quantityField(object, [...container, 'resources', 'requests', resource], unit, limit);
    return {
      ...field,
      write: (value) => (value === 0 && limit === '0' ? [removal(object, field.path, 2)] : field.write(value)),
    };
  });
}

/** Either the `sleep` action or a command that sleeps, whichever the manifest has. */
function preStopField(object: JsonObject, container: FieldPath): Field {
  const preStop = [...container, 'lifecycle', 'preStop'];
  const commandPath = [...preStop, 'exec', 'command'];
  const command = valueAt(object, commandPath);
  const words = Array.isArray(command) ? command.map(String) : [];
  const inCommand = SLEEP.exec(words.join(' '))?.[1];
  if (inCommand !== undefined) {
    const inScript = words.findIndex((word) => SLEEP.test(word));
    const index = inScript >= 0 ? inScript : words.indexOf(inCommand);
    const path = [...commandPath, index];
    const written = (seconds: string): string =>
      inScript >= 0 ? (words[index] ?? '').replace(SLEEP, `sleep ${seconds}`) : seconds;
    return { path, value: Number(inCommand), write: (value) => [{ path, value: written(String(value)) }] };
  }
  const path = [...preStop, 'sleep', 'seconds'];
  const sleeps = valueAt(object, path) !== undefined;
  return plainField(object, path, 0, {
    write: (value) => {
      if (!value) return sleeps ? [removal(object, preStop, 1)] : [];
      return [sleeps ? { path, value } : { path: preStop, value: { sleep: { seconds: value } } }];
    },
  });
}

export const POD_FIELDS = {
  readinessProbe: inServer((object, container) => {
    const path = [...container, 'readinessProbe'];
    const port = valueAt(object, [...container, 'ports', 0, 'containerPort']) ?? 80;
    const probe = { httpGet: { path: '/', port }, periodSeconds: 1 };
    return { path, value: Boolean(valueAt(object, path)), write: (on) => [on ? { path, value: probe } : { path }] };
  }),
  readinessPeriodSeconds: probeField('periodSeconds', 10),
  readinessDelaySeconds: probeField('initialDelaySeconds', 0),
  preStopSeconds: inServer(preStopField),
  terminationGracePeriodSeconds: inPod((object, spec) =>
    plainField(object, [...spec, 'terminationGracePeriodSeconds'], 30),
  ),
  cpuRequest: requestField('cpu', 'm'),
  memoryRequest: requestField('memory', 'Mi'),
  restartPolicy: inPod((object, spec) =>
    runsJobs(object.kind)
      ? plainField(object, [...spec, 'restartPolicy'], 'Never', { choices: ['Never', 'OnFailure'] })
      : undefined,
  ),
};
