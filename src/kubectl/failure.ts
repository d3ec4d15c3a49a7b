/** How kubectl words a failure. A command throws one of these errors, an ApiError, or an AggregateError of them. */
import { ApiError, joinMessages } from '../kube/errors';
import { LimitError } from '../kube/limits';
import type { Call } from './command';

/** Printed as `error: MESSAGE`. */
export class KubectlError extends Error {}

/** Printed as it is. */
export class PlainError extends KubectlError {}

export function usageError(call: Call, message: string): KubectlError {
  return new KubectlError(`${message}\nSee 'kubectl ${call.command.name} -h' for help and examples`);
}

export function notSimulated(what: string, advice: string): KubectlError {
  return new KubectlError(`${what} is not simulated in the playground. ${advice}`);
}

/** Whether an error is an answer for the user, and not a bug of ours. */
export function isFailure(error: unknown): error is Error {
  return [KubectlError, ApiError, LimitError, AggregateError].some((type) => error instanceof type);
}

export function isApiError(error: unknown, reason: ApiError['reason']): error is ApiError {
  return error instanceof ApiError && error.reason === reason;
}

/** Runs an action, and words any failure anew. */
export function rewording<T>(action: () => T, reword: (error: Error) => Error): T {
  try {
    return action();
  } catch (error) {
    throw isFailure(error) ? reword(error) : error;
  }
}

/** Runs an action, and puts some words before the message of any failure, which is then a plain `error:`. */
export function prefixing<T>(prefix: string, action: () => T): T {
  return rewording(action, (error) => new KubectlError(prefix + error.message));
}

/** The same failure with words before its message. One from the server stays one. */
export function withPrefix(prefix: string, error: Error): Error {
  const message = prefix + error.message;
  return error instanceof ApiError ? new ApiError(error.reason, message, error.details) : new KubectlError(message);
}

/** Runs an action, and adds any failure to a list, so that the command can go on to its next object. */
export function collecting(errors: Error[], action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!isFailure(error)) throw error;
    errors.push(error);
  }
}

export function throwAll(errors: readonly Error[]): void {
  if (errors.length > 0) throw new AggregateError(errors, joinMessages(errors.map((error) => error.message)));
}

/** What kubectl writes to standard error, without the last line end. */
export function failureText(thrown: Error): string {
  const errors = flatten(thrown);
  const [error = thrown] = errors;
  if (errors.length > 1) return errors.map((each) => serverText(each) ?? each.message).join('\n');
  if (isApiError(error, 'Invalid')) return invalidText(error);
  if (error instanceof PlainError) return error.message;
  return serverText(error) ?? `error: ${error.message.replace(/^error: /, '')}`;
}

function flatten(error: Error): Error[] {
  return error instanceof AggregateError ? error.errors.flatMap(flatten) : [error];
}

function serverText(error: Error): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  // The server gives no reason for an error that it did not expect, such as a malformed patch.
  return `Error from server${error.reason === 'InternalError' ? '' : ` (${error.reason})`}: ${error.message}`;
}

function invalidText({ details, message }: ApiError): string {
  if (!details?.causes.length) return `The request is invalid: ${message}`;
  const subject = details.kind || details.name ? `${details.kind} ${JSON.stringify(details.name)}` : 'request';
  const causes = [...new Set(details.causes.map(({ path, text }) => `${path}: ${text}`))];
  return `The ${subject} is invalid: ${causes.length > 1 ? causes.map((cause) => `\n* ${cause}`).join('') : causes.join('')}`;
}
