import { type FileContent, InMemoryFs } from 'just-bash/browser';

export const HOME = '/home/user';
export const TERMINAL = '/dev/tty';
const DISK_BYTES = 64_000_000;

/** Takes what is written to its path. It answers false once nothing reads from it any more. */
export type Device = (text: string) => boolean;

type WriteOptions = Parameters<InMemoryFs['appendFile']>[2];

/** The shell's files, all in memory, with devices among them. */
export class ShellFiles extends InMemoryFs {
  readonly devices = new Map<string, Device>([['/dev/null', () => true]]);

  /** Every routed command opens a device, which makes `onDevice` a place to pause a loop that never waits. */
  constructor(private readonly onDevice?: () => Promise<void> | undefined) {
    super({}, { maxTotalBytes: DISK_BYTES });
  }

  override async writeFile(path: string, content: FileContent, options?: WriteOptions): Promise<void> {
    return this.devices.has(path) ? this.appendFile(path, content, options) : super.writeFile(path, content, options);
  }

  override async appendFile(path: string, content: FileContent, options?: WriteOptions): Promise<void> {
    const device = this.devices.get(path);
    if (!device) return super.appendFile(path, content, options);
    if (content.length > 0)
      device(options === 'binary' || typeof content !== 'string' ? decodeBytes(content) : content);
    await this.onDevice?.();
  }

  /** The paths of the files in a folder and those below it. */
  async pathsBelow(folder: string): Promise<string[]> {
    const paths = this.getAllPaths().filter((path) => path.startsWith(`${folder.replace(/\/$/, '')}/`));
    const isFile = await Promise.all(paths.map(async (path) => (await this.lstat(path)).isFile));
    return paths.filter((_, index) => isFile[index]).sort();
  }
}

/** The library carries bytes in strings, one to a character. */
export function decodeBytes(bytes: string | Uint8Array): string {
  return new TextDecoder().decode(typeof bytes === 'string' ? Uint8Array.from(bytes, (c) => c.charCodeAt(0)) : bytes);
}
