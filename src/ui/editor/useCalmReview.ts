import { useEffect, useState } from 'react';
import type { Reviewed } from '../../state/draftReview';

const PAUSE_MS = 700;

/** Half a typed line is nearly always wrong, so new problems wait for a pause. Good news comes at once. */
export function useCalmReview(review: Reviewed | undefined): Reviewed | undefined {
  const [shown, setShown] = useState(review);
  const waits = review !== undefined && review.key === shown?.key && review.problems.length > shown.problems.length;
  if (!waits && review !== shown) setShown(review);
  useEffect(() => {
    if (!waits) return undefined;
    const timer = setTimeout(() => setShown(review), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [waits, review]);
  return waits ? shown : review;
}
