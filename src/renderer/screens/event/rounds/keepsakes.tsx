import { useState, type ReactElement } from 'react';
import type { DeckDraft } from '../../../../games/unlimited/decks/deck.ts';
import type { EventPlan } from '../../../../protocol/events.ts';
import { useSession } from '../../../session/context.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Segments } from '../../../ui/fields.tsx';
import { listKey } from '../../decks/deck-choice.ts';
import { DeckView } from '../../decks/deck-view.tsx';
import { useLibrary } from '../../decks/use-library.ts';
import { ExportDialog } from '../../transfer/export-dialog.tsx';
import { setOf } from '../wording.ts';

interface DeckProps {
  readonly plan: EventPlan;
  readonly deck: DeckDraft;
}

/** Puts a sealed or draft deck in the library. A guest in a browser has none, and exports it. */
export function KeepDeck({ plan, deck }: DeckProps): ReactElement | null {
  const session = useSession();
  const [library, refresh] = useLibrary();
  const [isSaving, setIsSaving] = useState(false);
  if (!setOf(plan) || session.role === 'guest' || !library) return null;
  const isKept = library.decks.some((entry) => listKey(entry.deck) === listKey(deck));

  async function keep(): Promise<void> {
    setIsSaving(true);
    await session.send('saveDeck', { deck, format: 'limited' });
    await refresh();
    setIsSaving(false);
  }

  return (
    <Button icon={isKept ? 'check' : 'cards'} isPending={isKept || isSaving} onPress={() => void keep()}>
      {isKept ? 'Kept in your decks' : 'Keep in my decks'}
    </Button>
  );
}

export function DecksButton({
  plan,
  decks,
}: {
  readonly plan: EventPlan;
  readonly decks: readonly DeckDraft[];
}): ReactElement {
  const [dialog, setDialog] = useState<'list' | 'export' | null>(null);
  const [shown, setShown] = useState(0);
  const deck = decks[shown]!;
  return (
    <>
      <Button icon="cards" onPress={() => setDialog('list')}>
        Your {decks.length > 1 ? 'decks' : 'deck'}
      </Button>
      {dialog === 'list' && (
        <Dialog title={deck.name} size="large" onClose={() => setDialog(null)}>
          {decks.length > 1 && (
            <Segments
              label="Deck"
              segments={decks.map(({ name }, value) => ({ value, label: name }))}
              value={shown}
              onChange={setShown}
            />
          )}
          <DeckView deck={deck} />
          <footer className="ui-actions">
            <Button icon="download" onPress={() => setDialog('export')}>
              Export
            </Button>
            <KeepDeck plan={plan} deck={deck} />
          </footer>
        </Dialog>
      )}
      {dialog === 'export' && <ExportDialog deck={deck} onClose={() => setDialog('list')} />}
    </>
  );
}
