import { useEffect, useState } from 'react';
import { usePlayerState } from '../../state/playerContext';

/** A few frames, for the picture to start moving before a slow machine is busy with the rest of the page. */
const HEAD_START_MS = 50;

/** The first frame is on screen, or cannot come. Nothing else is fetched before this, so that nothing delays it. */
export function useStarted(): boolean {
  const answered = usePlayerState(
    ({ frame, failure, problems, past }) =>
      frame !== undefined || failure !== undefined || problems.length + past.length > 0,
  );
  const [started, setStarted] = useState(answered);
  useEffect(() => {
    const timer = answered ? setTimeout(() => setStarted(true), HEAD_START_MS) : undefined;
    return () => clearTimeout(timer);
  }, [answered]);
  return answered && started;
}
