import { usePlayerState } from '../../state/playerContext';

/** The first frame is on screen, or cannot come. Nothing else is fetched before this, so that nothing delays it. */
export function useStarted(): boolean {
  return usePlayerState(
    ({ frame, failure, problems, past }) =>
      frame !== undefined || failure !== undefined || problems.length + past.length > 0,
  );
}
