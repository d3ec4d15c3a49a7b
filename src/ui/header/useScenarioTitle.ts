import { headerMessages } from '../../locales/en/header';
import { useMessages } from '../../locales/useMessages';
import type { StarterId } from '../../scenario/starters/ids';
import { STARTERS } from '../../scenario/starters/starters';
import { usePlayerState } from '../../state/playerContext';

/** Saved work may name one that this release does not have. */
export function useStarter(): StarterId | undefined {
  return usePlayerState(({ starter }) => (starter && Object.hasOwn(STARTERS, starter) ? starter : undefined));
}

/** A starting scenario has its title in the page's language, until it is given another. */
export function useScenarioTitle(): string {
  const t = useMessages(headerMessages);
  const starter = useStarter();
  const title = usePlayerState((state) => state.scenario.title);
  return starter && title === STARTERS[starter].title ? t(starter) : title;
}
