/** How soon `report` refuses a file that is past a limit: whole processes, under a 512 MB heap. */
import { LIMITS } from '../../src/kube/limits';
import { PAST_LIMITS } from '../../src/worker/testLimits';
import { runCommand } from './commandLine';
import { figure, row } from './measure';

export function benchLimits(folder: string): void {
  for (const { name, limit, text } of PAST_LIMITS) {
    const { ms, stderr } = runCommand(folder, 'report', text(), 1);
    if (!stderr.includes(LIMITS[limit].toLocaleString('en'))) throw new Error(`${name} got another answer: ${stderr}`);
    row(`Refuse ${name} (${limit})`, `${figure(ms / 1000)} s`, '1 s');
  }
}
