/** The full page shows the link in its address or, if there is none, the visitor's own work. The two never mix. */
import { create } from 'zustand';
import { translator } from '../../locales/catalogue';
import { linkMessages } from '../../locales/en/links';
import { pageMessages } from '../../locales/en/page';
import type { Player } from '../../state/player';
import { keepSaving, openSavedWork, openWork, type SaveTrouble, workOf } from '../../state/savedWork';
import { OwnWork, parseWork, visitSlot, type WorkSlot } from '../../state/workSlots';
import { wasInLessons } from '../lessons/comeBack';
import { useView } from '../page/views';
import { toast } from '../widgets/toast';
import { linkFragment } from './address';
import { DOCUMENT_KINDS } from './documentKinds';

const t = translator(linkMessages);
const pageText = translator(pageMessages);

interface Visit {
  /** Given while the scenario on screen came from a link. */
  ways?: { keep(): void; leave(): void };
  /** Why the link in the address did not open. */
  refusal?: string;
}

export const useVisit = create<Visit>(() => ({}));

function tell(trouble: SaveTrouble): void {
  toast({ text: pageText(trouble.code, trouble), tone: 'bad' });
}

class AddressFollower {
  private stopSaving?: () => void;
  private turn = Promise.resolve();

  constructor(private readonly player: Player) {}

  readonly follow = (): void => {
    this.turn = this.turn.then(async () => {
      const fragment = linkFragment();
      const refusal = fragment && (await this.openLink(fragment).catch(() => t('unfetched')));
      useVisit.setState({ refusal });
      if (!fragment || !this.stopSaving) await this.openOwnWork();
    });
  };

  /** Gives the reason, if it does not open. */
  private async openLink(fragment: string): Promise<string | undefined> {
    const { player } = this;
    const { shared, refusal } = await (await import('./readShared')).readLink(fragment, player);
    if (!shared) return refusal;
    const kind = await DOCUMENT_KINDS[shared.kind]();
    const open = (): Promise<void> => kind.open(shared.document, { player, view: shared.view ?? {} });
    if (shared.kind !== 'scenario')
      return this.openOwnWork()
        .then(open)
        .then(() => undefined);

    const slot = visitSlot(fragment);
    await this.changeOver(slot, async () => {
      if (!(await openWork(player, parseWork(slot.read())))) await open();
    });
    useVisit.setState({ ways: { keep: this.keep, leave: this.leave } });
    return undefined;
  }

  private async openOwnWork(): Promise<void> {
    if (this.stopSaving && !useVisit.getState().ways) return;
    const slot = new OwnWork();
    await this.changeOver(slot, () => openSavedWork(this.player, slot, tell));
    useVisit.setState({ ways: undefined });
  }

  private async changeOver(slot: WorkSlot, open: () => Promise<void>): Promise<void> {
    this.stopSaving?.();
    this.stopSaving = undefined;
    this.player.setHideFuture(false);
    await open();
    // Undo must not lead across, or one story would be saved in the place of the other.
    this.player.store.setState({ past: [], future: [] });
    this.stopSaving = keepSaving(this.player, slot, tell);
  }

  private readonly keep = (): void => {
    // A slot that has read nothing sets aside whatever it finds.
    const slot = new OwnWork();
    if (!slot.write(workOf(this.player))) return tell({ code: 'notSaved' });
    this.stopSaving?.();
    this.stopSaving = keepSaving(this.player, slot, tell);
    history.replaceState(null, '', location.pathname + location.search);
    useVisit.setState({ ways: undefined, refusal: undefined });
    toast({ text: t('kept') });
  };

  private readonly leave = (): void => {
    history.pushState(null, '', location.pathname + location.search);
    this.follow();
  };
}

export function followAddress(player: Player): void {
  const { follow } = new AddressFollower(player);
  if (wasInLessons()) useView.setState({ view: 'lessons' });
  addEventListener('hashchange', follow);
  follow();
}
