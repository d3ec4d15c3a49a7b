export function median(values: number[]): number {
  return percentile(values, 50);
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

/** The CPU time of all of this process's threads, the garbage collector's too. */
export async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The mean CPU time of some runs, after others that warm the compiler up. A mean leaves no collection uncounted. */
export async function warmCpuMs(work: () => unknown, warmUps: number, runs: number): Promise<number> {
  const repeat = async (times: number): Promise<void> => {
    for (let run = 0; run < times; run++) await work();
  };
  await repeat(warmUps);
  return (await cpuMs(() => repeat(runs))) / runs;
}

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function row(measure: string, result: string, target = ''): void {
  console.log(`| ${measure} | ${result} | ${target} |`);
}
