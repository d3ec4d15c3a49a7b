const UNIT_MS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** The milliseconds in a duration such as `1m30s`, or NaN if it is not one. */
export function parseDuration(text: string): number {
  if (/^[-+]?0$/.test(text)) return 0;
  if (!/^[-+]?((\d+(\.\d*)?|\.\d+)([nuµm]?s|m|h))+$/.test(text)) return Number.NaN;
  let totalMs = 0;
  for (const [, amount, unit = ''] of text.matchAll(/([\d.]+)([^\d.]+)/g))
    totalMs += Number(amount) * (UNIT_MS[unit] ?? 0);
  return text.startsWith('-') ? -totalMs : totalMs;
}

/** As kubectl writes a duration in its messages: `500ms`, `5s`, `1m0s`, `1h0m0s`. */
export function formatDuration(durationMs: number): string {
  if (durationMs > 0 && durationMs < 1000) return `${durationMs}ms`;
  const minutes = Math.floor(durationMs / 60_000);
  const hours = Math.floor(minutes / 60);
  return `${hours ? `${hours}h` : ''}${minutes ? `${minutes % 60}m` : ''}${(durationMs % 60_000) / 1000}s`;
}
