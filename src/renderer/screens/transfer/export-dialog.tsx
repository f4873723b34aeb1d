import type { ReactElement } from 'react';
import type { DeckDraft } from '../../../games/unlimited/decks/deck.ts';
import { fileNameFor, toMeleeText, toSwudbJson } from '../../../games/unlimited/decks/export.ts';
import { ListDialog } from './list-dialog.tsx';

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
  return (
    <ListDialog
      layouts={LAYOUTS}
      textAs={(layout) => (layout === 'json' ? toSwudbJson(deck) : toMeleeText(deck))}
      fileNameAs={(layout) => fileNameFor(deck, layout)}
      onClose={onClose}
    />
  );
}
