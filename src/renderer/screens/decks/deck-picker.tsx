import { useState, type ReactElement } from 'react';
import { countCards, type DeckDraft } from '../../../games/unlimited/decks/deck.ts';
import { FORMATS, type Format } from '../../../games/unlimited/decks/formats.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { ImportDialog } from '../transfer/import-dialog.tsx';
import { count } from '../wording.ts';
import { libraryChoice, type DeckChoice } from './deck-choice.ts';
import { DeckGallery } from './deck-gallery.tsx';
import { DeckView } from './deck-view.tsx';
import { RandomDeck } from './random-deck.tsx';

interface PickerProps {
  readonly choice: DeckChoice;
  /** The table's format, and what the deck breaks of it. With none, the problems bar nothing. */
  readonly format: Format | null;
  readonly problems: readonly string[];
  /** This player may change the format. */
  readonly canRelax: boolean;
  readonly onlyOneLeader?: boolean;
  /** Offers to leave the deck to chance. While that is on, `choice` is not shown. */
  readonly random?: { readonly isOn: boolean; readonly onChange: (isOn: boolean) => void };
  readonly onPick: (choice: DeckChoice) => void;
}

export function DeckPicker({
  choice,
  format,
  problems,
  canRelax,
  onlyOneLeader,
  random,
  onPick,
}: PickerProps): ReactElement {
  const session = useSession();
  const [dialog, setDialog] = useState<'gallery' | 'import' | null>(null);
  const { deck, source } = choice;
  const close = (): void => setDialog(null);

  function pick(picked: DeckChoice): void {
    close();
    random?.onChange(false);
    onPick(picked);
  }

  async function take(imported: DeckDraft, builtFor: Format): Promise<void> {
    if (session.role === 'guest') return pick({ source: { kind: 'list', deck: imported }, deck: imported });
    const { decks } = await session.request('listDecks', {});
    const same = decks.find((entry) => JSON.stringify(entry.deck) === JSON.stringify(imported));
    pick(libraryChoice(same ?? (await session.request('saveDeck', { deck: imported, format: builtFor }))));
  }

  return (
    <div className="ui-deck-picker">
      <header>
        <div>
          <h2 className="ui-clip" title={random?.isOn ? undefined : deck.name}>
            {random?.isOn ? 'A random deck' : deck.name}
          </h2>
          <p className="ui-hint">
            {random?.isOn
              ? 'A built-in deck, drawn as the game starts'
              : `${count(countCards(deck.cards), 'card')} · point at one to read it`}
          </p>
        </div>
        {random && !random.isOn && <Button onPress={() => random.onChange(true)}>Random</Button>}
        <Button onPress={() => setDialog('gallery')}>Change deck</Button>
        <Button icon="paste" onPress={() => setDialog('import')}>
          Import
        </Button>
      </header>
      {random?.isOn ? (
        <RandomDeck />
      ) : (
        <DeckView deck={deck}>
          {problems.length > 0 && (
            <p className="ui-problem ui-deck-problems" role="alert" tabIndex={0}>
              {format ? `Not legal in ${FORMATS[format].title}. ` : 'For casual play only. '}
              {format && canRelax && 'The format “Any deck” lets it play. '}
              <span>{problems.join(' ')}</span>
            </p>
          )}
        </DeckView>
      )}
      {dialog === 'gallery' && (
        <DeckGallery
          onlyOneLeader={onlyOneLeader}
          current={random?.isOn ? undefined : source}
          format={format}
          onPick={pick}
          onClose={close}
        />
      )}
      {dialog === 'import' && <ImportDialog purpose="play" onTake={take} onClose={close} />}
    </div>
  );
}
