import * as v from 'valibot';
import { type Area, readStored } from './storage';

/** Undefined if there is nothing under the name, or something of another shape. */
export function readStoredJson<T>(name: string, schema: v.GenericSchema<unknown, T>, area?: Area): T | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readStored(name, area));
  return success ? output : undefined;
}
