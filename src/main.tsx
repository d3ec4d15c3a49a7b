import './ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { EngineClient } from './state/engineClient';
import { Player } from './state/player';
import { PlayerContext } from './state/playerContext';
import { Page } from './ui/page/Page';
import { startPage } from './ui/page/startPage';
import EngineWorker from './worker/engine.worker?worker';

const player = new Player(new EngineClient(() => new EngineWorker()));
startPage(player);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <PlayerContext value={player}>
        <Page />
      </PlayerContext>
    </StrictMode>,
  );
}
