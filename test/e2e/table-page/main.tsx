// The table alone, with the engine in the same page, so that a test can start from any position.
import '../../../src/renderer/theme.css';
import '../../../src/renderer/ui/base.css';
import { createRoot } from 'react-dom/client';
import { DEFAULT_SETTINGS } from '../../../src/protocol/settings.ts';
import { UnlimitedTable } from '../../../src/renderer/unlimited/unlimited-table.tsx';
import type { Board } from './boards.ts';
import { EngineLink } from './engine-link.ts';

declare global {
  interface Window {
    link: EngineLink;
    setTable(board: Board, animationSpeed: number, images: Record<string, string>): void;
  }
}

window.setTable = (board, animationSpeed, images) => {
  window.link = new EngineLink(board);
  createRoot(document.getElementById('root')!).render(
    <UnlimitedTable
      link={window.link}
      settings={{ ...DEFAULT_SETTINGS, animationSpeed }}
      images={images}
      onMenu={() => {}}
      onShown={() => {}}
    />,
  );
};
