/** This stays tiny, so that the engine's worker and the interface are fetched side by side. */
import './ui/theme.css';
import { EngineClient } from './state/engineClient';
import { Player } from './state/player';
import { isEmbed } from './ui/share/address';
import EngineWorker from './worker/engine.worker?worker';

const engine = new EngineClient(() => new EngineWorker());
engine.warmUp();
const player = new Player(engine);

if (import.meta.env.MODE === 'embed' || isEmbed()) {
  void import('./ui/embed/startEmbed').then(({ startEmbed }) => startEmbed(player));
} else {
  void import('./ui/page/startPage').then(({ startPage }) => startPage(player));
}
