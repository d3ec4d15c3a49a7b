/** Whether a reload opens the Lessons view. The page asks before it has loaded anything else of lessons. */
import { readStored, removeStored, writeStored } from '../../state/storage';

const NAME = 'in-lessons';

/** It holds until the function that it returns is called. */
export function comeBackToLessons(): () => void {
  writeStored(NAME, 'true', 'sessionStorage');
  return () => removeStored(NAME, 'sessionStorage');
}

export function wasInLessons(): boolean {
  return readStored(NAME, 'sessionStorage') !== undefined;
}
