/** Whether a reload opens the Lessons view. The page asks before it has loaded anything else of lessons. */
import { readStored, removeStored, writeStored } from '../../state/storage';

const NAME = 'in-lessons';

/** It holds until the function that it returns is called. */
export function comeBackToLessons(): () => void {
  writeStored(NAME, location.pathname, 'sessionStorage');
  return () => removeStored(NAME, 'sessionStorage');
}

/** Another copy of the playground may share the tab's storage. */
export function wasInLessons(): boolean {
  return readStored(NAME, 'sessionStorage') === location.pathname;
}
