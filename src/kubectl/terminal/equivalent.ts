import type { KubeObject } from '../../kube/types';
import { qualifiedName } from '../targets';
import type { Writer } from '../write/writer';

/** Tells the host of the plain command that makes the write that was just made. */
export function announce({ call, dryRun }: Writer, argv: string[], files: Record<string, string> = {}): void {
  const namespace = call.flags.string('namespace');
  if (dryRun === 'none') call.onEquivalent?.([...argv, ...(namespace ? ['-n', namespace] : [])], files);
}

export function announcePatch(writer: Writer, object: KubeObject, patch: object): void {
  const { namespace } = object.metadata;
  const elsewhere = namespace && namespace !== writer.call.namespace ? ['-n', namespace] : [];
  announce(writer, ['patch', qualifiedName(object), '-p', JSON.stringify(patch), ...elsewhere]);
}
