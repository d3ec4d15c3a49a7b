import { kindInfo, qualifiedResource } from './kinds';

export type ApiReason =
  | 'NotFound'
  | 'AlreadyExists'
  | 'Invalid'
  | 'Forbidden'
  | 'BadRequest'
  | 'Conflict'
  | 'TooManyRequests'
  | 'MethodNotAllowed'
  | 'InternalError';

/** What is wrong with one field. The server prints it as `path: text`. */
export interface FieldError {
  path: string;
  text: string;
}

export interface ErrorDetails {
  kind: string;
  group: string;
  name: string;
  causes: FieldError[];
}

/** A refusal by the API server, in its words. */
export class ApiError extends Error {
  constructor(
    readonly reason: ApiReason,
    message: string,
    readonly details?: ErrorDetails,
  ) {
    super(message);
  }
}

export function errorDetails(kind: string, name: string, causes: FieldError[] = []): ErrorDetails {
  return { kind, group: kindInfo(kind).group, name, causes };
}

function subject(kind: string, name: string): string {
  return `${qualifiedResource(kindInfo(kind))} ${JSON.stringify(name)}`;
}

export function notFound(kind: string, name: string): ApiError {
  return new ApiError('NotFound', `${subject(kind, name)} not found`, errorDetails(kind, name));
}

export function alreadyExists(kind: string, name: string, isBeingDeleted = false): ApiError {
  const message = `${isBeingDeleted ? 'object is being deleted: ' : ''}${subject(kind, name)} already exists`;
  return new ApiError('AlreadyExists', message, errorDetails(kind, name));
}

export function forbidden(kind: string, name: string, why: string): ApiError {
  const who = name === '' ? qualifiedResource(kindInfo(kind)) : subject(kind, name);
  return new ApiError('Forbidden', `${who} is forbidden: ${why}`, errorDetails(kind, name));
}

export function conflict(kind: string, name: string, why: string): ApiError {
  const message = `Operation cannot be fulfilled on ${subject(kind, name)}: ${why}`;
  return new ApiError('Conflict', message, errorDetails(kind, name));
}

/** Several messages as the server joins them: each once, in brackets if more than one remains. */
export function joinMessages(messages: readonly string[]): string {
  const distinct = [...new Set(messages)];
  return distinct.length > 1 ? `[${distinct.join(', ')}]` : distinct.join('');
}

/** `Deployment.apps`, or `Pod` for the core group. */
export function qualifiedKind(kind: string): string {
  const { group } = kindInfo(kind);
  return group === '' ? kind : `${kind}.${group}`;
}

export function invalid(kind: string, name: string, causes: FieldError[]): ApiError {
  const details = errorDetails(kind, name, causes);
  const why = joinMessages(causes.map(({ path, text }) => `${path}: ${text}`));
  return new ApiError('Invalid', `${qualifiedKind(kind)} ${JSON.stringify(name)} is invalid: ${why}`, details);
}
