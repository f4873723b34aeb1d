import { useState, type ReactElement } from 'react';
import type { DeckDraft, Placeholder } from '../../../games/unlimited/decks/deck.ts';
import { settle } from '../../../games/unlimited/decks/edit.ts';
import { suggestionsFor } from '../../../games/unlimited/decks/import.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CardFixer, type Fix } from '../transfer/card-fixer.tsx';

interface PlaceholdersProps {
  readonly placeholders: readonly Placeholder[];
  readonly onChange: (change: (deck: DeckDraft) => DeckDraft) => void;
}

/** The lines of a list that name no known card, each with a way to say which is meant. */
export function Placeholders({ placeholders, onChange }: PlaceholdersProps): ReactElement {
  const [open, setOpen] = useState<Placeholder | null>(null);
  const [fix, setFix] = useState<Fix>();

  function close(): void {
    setOpen(null);
    setFix(undefined);
  }

  function apply(): void {
    if (open && fix !== undefined) onChange((deck) => settle(deck, open, fix));
    close();
  }

  return (
    <div className="ui-placeholders">
      <p className="ui-pile-head">Placeholders</p>
      {placeholders.map((placeholder, index) => (
        <div key={index} className="ui-deck-row" data-unknown>
          <b>?</b>
          <span className="ui-clip">{placeholder.text}</span>
          <i>×{placeholder.count}</i>
          <Button aria-label={`Fix ${placeholder.text}`} onPress={() => setOpen(placeholder)}>
            Fix
          </Button>
        </div>
      ))}
      {open && (
        <Dialog title="Which card is it?" onClose={close}>
          <CardFixer
            placeholder={open}
            why="This names no one card that Holotable knows. It may be from a newer set."
            suggestions={suggestionsFor(open)}
            fix={fix}
            onFix={setFix}
          />
          <footer className="ui-actions">
            <Button tone="primary" onPress={apply}>
              Done
            </Button>
          </footer>
        </Dialog>
      )}
    </div>
  );
}
