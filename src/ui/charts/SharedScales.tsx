import { createContext, type ReactNode, use, useId, useLayoutEffect, useMemo, useState } from 'react';

interface Scales {
  /** What each chart needs, by its id. */
  needs: Record<string, { title: string; top: number }>;
  setNeeds?: (change: (needs: Scales['needs']) => Scales['needs']) => void;
}

const ScalesContext = createContext<Scales>({ needs: {} });

/** Charts in here that have the same title have the same scale, so that their heights can be compared. */
export function SharedScales({ children }: { children: ReactNode }): ReactNode {
  const [needs, setNeeds] = useState<Scales['needs']>({});
  const scales = useMemo(() => ({ needs, setNeeds }), [needs]);
  return <ScalesContext value={scales}>{children}</ScalesContext>;
}

/** The top of a chart's scale: its own, or the highest among those that it shares a scale with. */
export function useSharedTop(title: string, top: number): number {
  const id = useId();
  const { needs, setNeeds } = use(ScalesContext);
  useLayoutEffect(() => {
    setNeeds?.((others) => ({ ...others, [id]: { title, top } }));
    return () => setNeeds?.((all) => Object.fromEntries(Object.entries(all).filter(([key]) => key !== id)));
  }, [setNeeds, id, title, top]);
  return Math.max(top, ...Object.values(needs).flatMap((need) => (need.title === title ? need.top : [])));
}
