/**
 * The built engine worker starts with only what an ordinary Deployment story needs. The build moves the functions
 * listed in scripts/build/engineParts.ts into parts, and leaves stand-ins that go through `Part.call`. Anywhere else
 * (Node, the dev server, the other workers, the single file) there are no parts, and nothing is ever missed.
 */
type Modules = ((...args: unknown[]) => unknown)[][];

const parts: Part[] = [];
const missed = new Set<Part>();

export class Part {
  private modules?: Modules;

  constructor(private readonly fetch: () => Promise<Modules>) {
    parts.push(this);
  }

  async load(): Promise<void> {
    this.modules ??= await this.fetch();
  }

  /** Called too early, it notes the miss before it throws, so that no `catch` on the way can hide it. */
  call(module: number, place: number, self: unknown, args: IArguments): unknown {
    const real = this.modules?.[module]?.[place];
    if (real) return Reflect.apply(real, self, args);
    missed.add(this);
    throw new Error('A part of the engine is not loaded yet.');
  }
}

/** The parts that were called before they were loaded, since this was last asked. */
export function takeMissedParts(): Part[] {
  const taken = [...missed];
  missed.clear();
  return taken;
}

export async function loadParts(wanted: readonly Part[] = parts): Promise<void> {
  await Promise.all(wanted.map((part) => part.load()));
}
