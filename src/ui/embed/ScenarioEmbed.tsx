import { type ReactNode, useEffect } from 'react';
import { usePlayer } from '../../state/playerContext';
import type { EmbedProps } from '../share/documentKinds';
import { ScenarioParts } from './ScenarioParts';
import { showScenario } from './showScenario';

export function ScenarioEmbed({ document, options, view }: EmbedProps): ReactNode {
  const player = usePlayer();
  useEffect(() => {
    const hideFuture = options.hideFuture || view.hideFuture;
    // The inspector would take the keyboard, so no Pod is selected.
    void showScenario(player, document, {
      ...view,
      hideFuture,
      paused: !options.autoplay || view.paused,
      pod: undefined,
    });
  }, [player, document, options, view]);
  return <ScenarioParts options={options} />;
}
