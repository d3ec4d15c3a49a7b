import { ApiError } from '../../kube/errors';
import type { Call } from '../command';
import { notSimulated } from '../failure';
import { findTargets, type Selection } from '../targets';
import { verbsOf } from './apiResources';

/** The objects that a reading verb is about, with the warnings that asking for them brings. */
export function lookUp(call: Call): Selection {
  const selection = findTargets(call, { allByDefault: true });
  if (/(^|,)ev($|[,/])/.test(call.args[0] ?? '')) {
    call.err('Warning: short name "ev" could also match lower priority resource events.events.k8s.io\n');
  }
  if (selection.queries.some(({ kind }) => kind.kind === 'Endpoints')) {
    call.err('Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice\n');
  }
  if (selection.queries.some(({ kind }) => !verbsOf(kind).includes('get'))) {
    throw new ApiError('MethodNotAllowed', 'the server does not allow this method on the requested resource');
  }
  if (selection.queries.some(({ kind }) => /^(ComponentStatus|APIService)$/.test(kind.kind))) {
    throw notSimulated('The health of the control plane', 'It is always up.');
  }
  return selection;
}

export function sayNoneFound(call: Call, namespaced = true): void {
  const inOne = namespaced && !call.flags.bool('all-namespaces');
  call.err(inOne ? `No resources found in ${call.namespace} namespace.\n` : 'No resources found\n');
}
