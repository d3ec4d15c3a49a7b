import { ApiError } from '../../kube/errors';

/** A controller reports a write that the API refuses and tries again later, so it gets the error as a value. */
export function orRefusal<T>(write: () => T): T | ApiError {
  try {
    return write();
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}
