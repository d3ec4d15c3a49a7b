/** The browser's storage, which may be blocked (then even naming it throws) or full. */
const PREFIX = 'rollout-playground:';

export function readStored(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it worked. */
export function writeStored(name: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}
