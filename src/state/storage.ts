/** The browser's storage, which may be blocked (then even naming it throws) or full. */
const PREFIX = 'rollout-playground:';

/** `sessionStorage` belongs to one tab, and lasts through its reloads. */
export type Area = 'localStorage' | 'sessionStorage';

function attempt<T>(area: Area, act: (storage: Storage) => T): T | undefined {
  try {
    return act(globalThis[area]);
  } catch {
    return undefined;
  }
}

export function readStored(name: string, area: Area = 'localStorage'): string | undefined {
  return attempt(area, (storage) => storage.getItem(PREFIX + name)) ?? undefined;
}

/** Says whether it worked. */
export function writeStored(name: string, text: string, area: Area = 'localStorage'): boolean {
  const write = (storage: Storage): boolean => {
    storage.setItem(PREFIX + name, text);
    return true;
  };
  return attempt(area, write) ?? false;
}

export function removeStored(name: string, area: Area = 'localStorage'): void {
  attempt(area, (storage) => storage.removeItem(PREFIX + name));
}

export function storedNames(): string[] {
  const keys = attempt('localStorage', Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}
