import { useState, type ReactElement } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { BUILT_IN_DECKS } from '../../../games/unlimited/decks/built-in.ts';
import { MAX_DECK_TEXT } from '../../../protocol/games.ts';
import { Refusal } from '../../../protocol/messages.ts';
import { useAttempt, useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { CardFace } from '../../unlimited/card-face.tsx';
import { count } from '../wording.ts';
import { choiceOf, type DeckChoice, type NamedDeck } from './deck-choice.ts';
import { DeckView } from './deck-view.tsx';
import { RandomDeck } from './random-deck.tsx';

interface PickerProps {
  readonly deck: NamedDeck;
  /** Offers to leave the deck to chance. While that is on, `deck` is not shown. */
  readonly random?: { readonly isOn: boolean; readonly onChange: (isOn: boolean) => void };
  readonly onPick: (choice: DeckChoice) => void;
}

export function DeckPicker({ deck, random, onPick }: PickerProps): ReactElement {
  const [dialog, setDialog] = useState<'gallery' | 'paste' | null>(null);
  const size = Object.values(deck.cards).reduce((sum, copies) => sum + copies, 0);
  const close = (): void => setDialog(null);

  function pick(choice: DeckChoice): void {
    close();
    random?.onChange(false);
    onPick(choice);
  }

  return (
    <div className="ui-deck-picker">
      <header>
        <div>
          <h2 className="ui-clip">{random?.isOn ? 'A random deck' : deck.name}</h2>
          <p className="ui-hint">
            {random?.isOn
              ? 'One of these, drawn as the game starts'
              : `${count(size, 'card')} · point at one to read it`}
          </p>
        </div>
        {random && !random.isOn && <Button onPress={() => random.onChange(true)}>Random</Button>}
        <Button onPress={() => setDialog('gallery')}>Change deck</Button>
        <Button icon="paste" onPress={() => setDialog('paste')}>
          Paste
        </Button>
      </header>
      {!random?.isOn && !!deck.problems?.length && (
        <p className="ui-problem ui-deck-problems" role="alert">
          {deck.problems.join(' ')}
        </p>
      )}
      {random?.isOn ? <RandomDeck /> : <DeckView deck={deck} />}
      {dialog === 'gallery' && (
        <DeckGallery current={random?.isOn ? undefined : deck.name} onPick={pick} onClose={close} />
      )}
      {dialog === 'paste' && <PasteDeck onPick={pick} onClose={close} />}
    </div>
  );
}

interface DialogProps {
  readonly onPick: (choice: DeckChoice) => void;
  readonly onClose: () => void;
}

export function DeckGallery({
  current,
  onPick,
  onClose,
}: DialogProps & { readonly current?: string }): ReactElement {
  const images = useSessionState('images');
  return (
    <Dialog title="Choose a deck" size="large" onClose={onClose}>
      <ListBox className="ui-gallery" aria-label="Built-in decks" layout="grid" autoFocus>
        {BUILT_IN_DECKS.map((deck) => (
          <ListBoxItem
            key={deck.id}
            className="ui-gallery-deck"
            textValue={deck.name}
            aria-label={deck.name}
            data-current={deck.name === current || undefined}
            onAction={() => onPick(choiceOf(deck))}
          >
            <CardFace id={deck.leaders[0]!} width={200} images={images} />
            <strong>{deck.name}</strong>
            <span className="ui-hint">{deck.kind === 'starter' ? 'Starter deck' : 'Tournament list'}</span>
          </ListBoxItem>
        ))}
      </ListBox>
    </Dialog>
  );
}

function PasteDeck({ onPick, onClose }: DialogProps): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const [text, setText] = useState('');

  async function read(): Promise<void> {
    if (text.length > MAX_DECK_TEXT) {
      throw new Refusal('deck', `A deck may have at most ${MAX_DECK_TEXT.toLocaleString('en')} characters.`);
    }
    const source = { kind: 'pasted', text } as const;
    onPick({ source, deck: await session.request('checkDeck', { deck: source }) });
  }

  return (
    <Dialog title="Paste a deck" onClose={onClose}>
      <TextBox
        label="SWUDB JSON"
        rows={12}
        autoFocus
        placeholder={'{ "leader": { "id": "SOR_005", "count": 1 }, "base": …, "deck": [ … ] }'}
        hint="Export a deck as JSON from SWUDB or another deck builder, and paste it here."
        value={text}
        onChange={(typed) => {
          setText(typed);
          attempt.clear();
        }}
        problem={attempt.problem?.text}
      />
      <footer className="ui-actions">
        <Button
          tone="primary"
          isDisabled={text.trim() === ''}
          isPending={attempt.pending}
          onPress={() => attempt.run(read)}
        >
          Use this deck
        </Button>
      </footer>
    </Dialog>
  );
}
