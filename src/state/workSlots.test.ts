import { beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_SCENARIO } from '../scenario/starters/rolling';
import { listLibrary } from './library';
import { OwnWork, parseWork, type SavedWork, visitSlot } from './workSlots';

/** Its items are its own keys, as in a browser. */
class MemoryStorage {
  getItem(key: string): string | null {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

function work(title: string): SavedWork {
  const scenario = { ...DEFAULT_SCENARIO, title };
  return {
    version: 1,
    scenario,
    origin: DEFAULT_SCENARIO,
    starter: 'rolling',
    drafts: { texts: {}, active: '' },
    savedAtMs: 0,
  };
}

class Tab {
  private readonly session = new MemoryStorage();
  private slot = new OwnWork();

  /** Loads the page, and gives the title of the work that it finds. */
  load(): string | undefined {
    vi.stubGlobal('sessionStorage', this.session);
    return parseWork((this.slot = new OwnWork()).read())?.scenario?.title;
  }

  write(title: string): void {
    vi.stubGlobal('sessionStorage', this.session);
    expect(this.slot.write(work(title))).toBe(true);
  }

  hearOfOthers(): void {
    this.slot.protect();
  }
}

const setAside = (): unknown[] => listLibrary().map((entry) => entry.work.scenario?.title);

beforeEach(() => void vi.stubGlobal('localStorage', new MemoryStorage()));

test('one tab goes on from its own work, and sets nothing aside', () => {
  const tab = new Tab();
  tab.load();
  tab.write('first');
  expect(tab.load()).toBe('first');
  tab.write('second');
  expect([new Tab().load(), setAside()]).toEqual(['second', []]);
});

test('two tabs that take turns each keep their own work', () => {
  const [left, right] = [new Tab(), new Tab()];
  left.load();
  right.load();
  left.write('left 1');
  right.write('right 1');
  left.write('left 2');
  expect([new Tab().load(), setAside()]).toEqual(['left 2', ['right 1']]);
  expect([left.load(), right.load()]).toEqual(['left 2', 'right 1']);
  right.write('right 2');
  expect(setAside()).toEqual(['left 2']);
});

test('a tab keeps its work when another one starts from it and goes elsewhere', () => {
  const [first, second] = [new Tab(), new Tab()];
  first.load();
  first.write('mine');
  second.load();
  second.write('theirs');
  first.hearOfOthers();
  expect([first.load(), second.load()]).toEqual(['mine', 'theirs']);
});

test('work that cannot be set aside is not written over', () => {
  const [first, second] = [new OwnWork(), new OwnWork()];
  first.write(work('mine'));
  vi.spyOn(MemoryStorage.prototype, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(second.write(work('theirs'))).toBe(false);
  expect(new Tab().load()).toBe('mine');
});

test('what is done to a link belongs to that link, in that tab', () => {
  vi.stubGlobal('sessionStorage', new MemoryStorage());
  visitSlot('v1.a').write(work('visited'));
  expect(parseWork(visitSlot('v1.a').read())?.scenario?.title).toBe('visited');
  expect([visitSlot('v1.b').read(), Object.keys(localStorage)]).toEqual([undefined, []]);
});
