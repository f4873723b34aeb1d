import { useMemo, useState, type ReactElement } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import { CURRENT_DECKS_FIRST, TWIN_SUNS_DECKS } from '../../../games/unlimited/decks/built-in.ts';
import { deckProblems, whyUnplayable } from '../../../games/unlimited/decks/check.ts';
import { FORMATS, type Format } from '../../../games/unlimited/decks/formats.ts';
import type { DeckSource } from '../../../protocol/games.ts';
import { useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { CardFace } from '../../unlimited/card-face.tsx';
import { count } from '../wording.ts';
import { AspectIcons } from './aspect-icons.tsx';
import { aspectsOf } from './card-words.ts';
import { choiceOf, keyOf, libraryChoice, type DeckChoice } from './deck-choice.ts';
import { deckMatches } from './deck-search.ts';
import { useLibrary, usePools } from './use-library.ts';
import './gallery.css';

const KINDS: Readonly<Record<string, string>> = {
  starter: 'Starter deck',
  spotlight: 'Spotlight deck',
  intro: 'Intro deck',
  'twin-suns': 'Twin Suns deck',
  tournament: 'Tournament list',
};

interface Offer extends DeckChoice {
  readonly key: string;
  readonly note: string;
  /** What is wrong with it here, in a few words. */
  readonly flaw: string | null;
  readonly isPlayable: boolean;
}

/** The library's decks and the built-in ones. Those that the format takes come first in each. Null while waiting. */
function useOffers(format: Format | null): Offer[] | null {
  const [library] = useLibrary();
  const pools = usePools()[0]?.pools;
  return useMemo(() => {
    if (!library || !pools) return null;
    const offer = (choice: DeckChoice, note: string): Offer => {
      const isPlayable = whyUnplayable(choice.deck) === null;
      const isIllegal = format && deckProblems(choice.deck, format, pools).length > 0;
      const flaw = !isPlayable
        ? 'Cannot be played'
        : isIllegal
          ? `Not legal in ${FORMATS[format].title}`
          : null;
      return { ...choice, key: keyOf(choice.source), note, flaw, isPlayable };
    };
    return [
      ...library.decks.map((entry) => offer(libraryChoice(entry), FORMATS[entry.format].title)),
      ...[...CURRENT_DECKS_FIRST, ...TWIN_SUNS_DECKS].map((deck) =>
        offer(choiceOf(deck), `${deck.era} · ${KINDS[deck.kind]}`),
      ),
    ].sort((a, b) => Number(a.flaw !== null) - Number(b.flaw !== null));
  }, [library, pools, format]);
}

interface ShelvesProps {
  readonly offers: readonly Offer[] | null;
  readonly marked: readonly string[];
  readonly isMultiple?: boolean;
  readonly onPress: (offer: Offer) => void;
}

function Shelves({ offers, marked, isMultiple, onPress }: ShelvesProps): ReactElement {
  const [typed, setTyped] = useState('');
  const found = (offers ?? []).filter(({ deck, note }) => deckMatches(deck, typed, note));
  const shelves = [
    { title: 'Your decks', decks: found.filter(({ source }) => source.kind === 'library') },
    { title: 'Built in, newest first', decks: found.filter(({ source }) => source.kind === 'builtIn') },
  ].filter(({ decks }) => decks.length > 0);

  return (
    <>
      <div className="ui-spread">
        <SearchBox
          label="Search by leader, base or name"
          autoFocus
          value={typed}
          onChange={setTyped}
          onKeyDown={({ key }) => {
            const first = shelves[0]?.decks[0];
            if (key === 'Enter' && typed.trim() && first?.isPlayable) onPress(first);
          }}
        />
        <span className="ui-hint" role="status">
          {offers && count(found.length, 'deck')}
        </span>
      </div>
      <ListBox
        className="ui-gallery"
        aria-label="Decks"
        layout="grid"
        selectionMode={isMultiple ? 'multiple' : 'single'}
        escapeKeyBehavior="none"
        selectedKeys={marked}
        onSelectionChange={(keys) => {
          if (keys === 'all') return;
          const added = found.filter(({ key }) => keys.has(key) && !marked.includes(key));
          const dropped = found.filter(({ key }) => !keys.has(key) && marked.includes(key));
          (added.length > 0 ? added : dropped).forEach(onPress);
        }}
        renderEmptyState={() => offers && <p className="ui-dim">No deck matches.</p>}
      >
        {shelves.map(({ title, decks }) => (
          <ListBoxSection key={title} id={title}>
            <Header className="ui-label">{title}</Header>
            {decks.map((offer) => (
              <ListBoxItem
                key={offer.key}
                id={offer.key}
                className="ui-gallery-deck"
                textValue={offer.deck.name}
                aria-label={offer.flaw ? `${offer.deck.name}. ${offer.flaw}` : offer.deck.name}
                isDisabled={!offer.isPlayable}
              >
                <Cover offer={offer} />
              </ListBoxItem>
            ))}
          </ListBoxSection>
        ))}
      </ListBox>
    </>
  );
}

function Cover({ offer: { deck, note, flaw } }: { readonly offer: Offer }): ReactElement {
  const images = useSessionState('images');
  const [leader] = deck.leaders;
  return (
    <>
      <div className="ui-gallery-face">
        {leader && <CardFace id={leader} width={200} images={images} canWait />}
      </div>
      <strong>{deck.name}</strong>
      <span className="ui-spread">
        <span className={flaw ? 'ui-problem' : 'ui-hint'}>{flaw ?? note}</span>
        <AspectIcons aspects={aspectsOf(deck)} />
      </span>
    </>
  );
}

interface GalleryProps {
  /** Leaves out the library's decks. */
  readonly onlyBuiltIn?: boolean;
  /** Leaves out those of Twin Suns. */
  readonly onlyOneLeader?: boolean;
  readonly current?: DeckSource;
  readonly format?: Format | null;
  readonly onPick: (choice: DeckChoice) => void;
  readonly onClose: () => void;
}

export function DeckGallery({
  onlyBuiltIn,
  onlyOneLeader,
  current,
  format = null,
  onPick,
  onClose,
}: GalleryProps): ReactElement {
  const offers = useOffers(format)?.filter(
    ({ source, deck }) =>
      (!onlyBuiltIn || source.kind === 'builtIn') && (!onlyOneLeader || deck.leaders.length < 2),
  );
  return (
    <Dialog title={onlyBuiltIn ? 'Copy a built-in deck' : 'Choose a deck'} size="large" onClose={onClose}>
      <Shelves
        offers={offers ?? null}
        marked={current ? [keyOf(current)] : []}
        onPress={({ source, deck }) => onPick({ source, deck })}
      />
    </Dialog>
  );
}

interface SeveralProps {
  readonly title: string;
  readonly chosen: readonly DeckChoice[];
  readonly most: number;
  readonly onToggle: (choice: DeckChoice) => void;
  readonly onClear: () => void;
  readonly onClose: () => void;
}

export function SeveralDecks({
  title,
  chosen,
  most,
  onToggle,
  onClear,
  onClose,
}: SeveralProps): ReactElement {
  return (
    <Dialog title={title} size="large" onClose={onClose}>
      <Shelves
        offers={useOffers(null)?.filter(({ deck }) => deck.leaders.length < 2) ?? null}
        marked={chosen.map(({ source }) => keyOf(source))}
        isMultiple
        onPress={({ source, deck }) => onToggle({ source, deck })}
      />
      <footer className="ui-actions">
        <p className="ui-footer-note ui-dim">
          {chosen.length} chosen, of at most {most}
        </p>
        <Button onPress={onClear}>Choose none</Button>
        <Button tone="primary" onPress={onClose}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}
