import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { describeIdentity } from '../../decks/card-words.ts';
import { DeckView } from '../../decks/deck-view.tsx';
import type { Scouted } from './scouting.ts';

export function RivalButton({ rival }: { readonly rival: Scouted }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button icon="eye" onPress={() => setIsOpen(true)}>
        Their deck
      </Button>
      {isOpen && (
        <Dialog title={describeIdentity(rival)} onClose={() => setIsOpen(false)}>
          <p className="ui-dim">The cards that they played in the last game, and how often.</p>
          <DeckView deck={rival} />
        </Dialog>
      )}
    </>
  );
}
