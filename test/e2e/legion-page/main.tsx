// The Legion table alone, with the engine in the same page, so that a test can start from any position.
import '../../../src/renderer/theme.css';
import '../../../src/renderer/ui/base.css';
import { createRoot } from 'react-dom/client';
import type { Position, Setup } from '../../../src/games/legion/contract/setup.ts';
import { LegionTable } from '../../../src/renderer/legion/legion-table.tsx';
import { EngineLink } from './engine-link.ts';

declare global {
  interface Window {
    legion: EngineLink;
    setBattle(start: Position | Setup, animationSpeed: number): void;
  }
}

const root = createRoot(document.getElementById('root')!);
let battles = 0;

window.setBattle = (start, animationSpeed) => {
  window.legion = new EngineLink(start);
  const settings = { animationSpeed, volume: 0 };
  root.render(
    <LegionTable
      key={battles++}
      link={window.legion}
      settings={settings}
      onMenu={() => {}}
      onShown={() => {}}
    />,
  );
};
