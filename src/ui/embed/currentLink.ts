import { packLink } from '../../share/link';
import { withoutSecrets } from '../../share/secrets/withoutSecrets';
import type { Player } from '../../state/player';
import { viewOf } from '../share/sharedScenario';
import type { Shareable } from '../share/shareStore';

/** The fragment for what an embed shows now. Its content, or its reader, may have brought Secrets. */
export function currentLink(shared: Shareable, player: Player): string {
  const now =
    shared.kind === 'scenario' ? { ...shared, document: player.state.scenario, view: viewOf(player) } : shared;
  return packLink({ ...now, document: withoutSecrets(now.document).document });
}
