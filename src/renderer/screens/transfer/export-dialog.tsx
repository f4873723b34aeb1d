import { useRef, useState, type ReactElement } from 'react';
import type { DeckDraft } from '../../../games/unlimited/decks/deck.ts';
import { fileNameFor, toMeleeText, toSwudbJson } from '../../../games/unlimited/decks/export.ts';
import { downloadText } from '../../session/download.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segments, TextBox } from '../../ui/fields.tsx';

const LAYOUTS = [
  { value: 'json', label: 'SWUDB JSON', hint: 'For SWUDB, Karabast and most deck builders.' },
  { value: 'txt', label: 'Melee text', hint: 'For tournament entry, and for people to read.' },
] as const;

export function ExportDialog({
  deck,
  onClose,
}: {
  readonly deck: DeckDraft;
  readonly onClose: () => void;
}): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [layout, setLayout] = useState<'json' | 'txt'>('json');
  const [copied, setCopied] = useState<{ layout: string; worked: boolean }>();
  const text = layout === 'json' ? toSwudbJson(deck) : toMeleeText(deck);

  function copy(): void {
    holder.current?.querySelector('textarea')?.select();
    // The window is granted no permissions, and this way of copying needs none.
    setCopied({ layout, worked: document.execCommand('copy') });
  }

  return (
    <Dialog title="Export" onClose={onClose}>
      <Segments label="Layout" segments={LAYOUTS} value={layout} onChange={setLayout} />
      <div ref={holder}>
        <TextBox label="The list" rows={14} isReadOnly value={text} />
      </div>
      <footer className="ui-actions">
        <p className="ui-footer-note ui-dim" role="status">
          {copied?.layout === layout && (copied.worked ? 'Copied.' : 'Press Ctrl+C to copy it.')}
        </p>
        <Button icon="download" onPress={() => downloadText(fileNameFor(deck, layout), text)}>
          Save file
        </Button>
        <Button tone="primary" icon="copy" onPress={copy}>
          Copy
        </Button>
      </footer>
    </Dialog>
  );
}
