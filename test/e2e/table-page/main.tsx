// The table alone, with the engine in the same page, so that a test can start from any position.
import '../../../src/renderer/theme.css';
import '../../../src/renderer/ui/base.css';
import { createRoot, type Root } from 'react-dom/client';
import { DEFAULT_SETTINGS } from '../../../src/protocol/settings.ts';
import { watchModality } from '../../../src/renderer/ui/modality.ts';
import { UnlimitedTable } from '../../../src/renderer/unlimited/unlimited-table.tsx';
import type { Board } from './boards.ts';
import { EngineLink } from './engine-link.ts';
import { tightestTexts } from './texts.ts';

declare global {
  interface Window {
    link: EngineLink;
    tightestTexts: typeof tightestTexts;
    clearTable(): void;
    setTable(board: Board, animationSpeed: number, images: Record<string, string>): void;
  }
}

let root: Root | undefined;

watchModality();
window.tightestTexts = tightestTexts;
window.clearTable = () => {
  root?.unmount();
  document.documentElement.style.fontSize = '';
};
window.setTable = (board, animationSpeed, images) => {
  root?.unmount();
  root = createRoot(document.getElementById('root')!);
  window.link = new EngineLink(board);
  root.render(
    <UnlimitedTable
      link={window.link}
      settings={{ ...DEFAULT_SETTINGS, animationSpeed }}
      images={images}
      onMenu={() => {}}
      onShown={() => {}}
    />,
  );
};
