import type { TextFile } from '../scenario/scenario';
import { HOME, type ShellFiles } from './files';

export interface FileChange {
  name: string;
  /** Undefined if the file was removed. */
  text: string | undefined;
}

/** Keeps the shell's home folder and a list of files that lives elsewhere in step, passing on only what has changed. */
export class HomeFolder {
  /** The texts as the other side last had them, or was last told. */
  private agreed = new Map<string, string>();

  constructor(private readonly files: ShellFiles) {}

  async receive(theirs: readonly TextFile[]): Promise<void> {
    const next = new Map(theirs.map(({ name, text }) => [name, text]));
    for (const { name, text } of changesBetween(this.agreed, next)) {
      const path = this.files.resolvePath(HOME, `./${name}`);
      // A name from a link must not be able to replace a program or reach a device.
      if (!path.startsWith(`${HOME}/`)) next.delete(name);
      else if (text === undefined) await this.files.rm(path, { force: true });
      else await this.files.writeFile(path, text);
    }
    this.agreed = next;
  }

  async takeChanges(): Promise<FileChange[]> {
    const ours = new Map<string, string>();
    for (const path of await this.files.pathsBelow(HOME)) {
      ours.set(path.slice(HOME.length + 1), await this.files.readFile(path));
    }
    const changes = changesBetween(this.agreed, ours);
    this.agreed = ours;
    return changes;
  }
}

function changesBetween(before: Map<string, string>, after: Map<string, string>): FileChange[] {
  const names = [...new Set([...before.keys(), ...after.keys()])];
  return names.filter((name) => before.get(name) !== after.get(name)).map((name) => ({ name, text: after.get(name) }));
}
