/** Stores the whole site for visits without a network. A browser or sandbox that forbids it just stays online. */
export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || import.meta.env.SINGLE_FILE) return;
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Nothing else depends on it.
  }
}
