import { useMemo, useState, type ReactElement } from 'react';
import { deckProblems, likelyFormat, whyUnplayable } from '../../../games/unlimited/decks/check.ts';
import { DeckError, MAX_IMPORT_SIZE, countCards } from '../../../games/unlimited/decks/deck.ts';
import type { DeckDraft, Placeholder } from '../../../games/unlimited/decks/deck.ts';
import { settle } from '../../../games/unlimited/decks/edit.ts';
import type { Format } from '../../../games/unlimited/decks/formats.ts';
import { importDeck, type DeckImport } from '../../../games/unlimited/decks/import.ts';
import { AspectIcons } from '../decks/aspect-icons.tsx';
import { aspectsOf, describeIdentity } from '../decks/card-words.ts';
import { DeckView } from '../decks/deck-view.tsx';
import { Legality } from '../decks/legality.tsx';
import { usePools } from '../decks/use-library.ts';
import { count } from '../wording.ts';
import { CardFixer, type Fix } from './card-fixer.tsx';
import { ImportFrame, useIntake, type Source } from './import-frame.tsx';
import type { Incoming } from './incoming.ts';
import './transfer.css';

/** Later ones show as those before them are corrected in the text, and in the builder. */
const MOST_DOUBTS = 30;
const EXAMPLE =
  'Leader\n1 Luke Skywalker | Faithful Friend\n\nBase\n1 Echo Base\n\nDeck\n3x Alliance X-Wing\n…';

const WHY: Readonly<Record<string, string>> = {
  unknown: 'Holotable knows no such card. It may be misspelt, or from a newer set.',
  ambiguous: 'Several cards have this name. Which is it?',
};

interface ImportProps {
  /** A deck for the library may be unfinished; one to play may not. */
  readonly purpose: 'keep' | 'play';
  readonly incoming?: Incoming;
  readonly onTake: (deck: DeckDraft, format: Format) => Promise<void>;
  readonly onClose: () => void;
}

function read({ text, name }: Source): { reading?: DeckImport; refusal?: string } {
  if (text.trim() === '') return {};
  try {
    return { reading: importDeck(text, name) };
  } catch (error) {
    if (error instanceof DeckError) return { refusal: error.message };
    throw error;
  }
}

/** A fix outlives edits to the other lines. */
const keyOf = ({ section, text }: Placeholder): string => `${section} ${text}`;

function fixed({ deck, doubts }: DeckImport, fixes: ReadonlyMap<string, Fix>): DeckDraft {
  return doubts.reduce((draft, doubt) => {
    const fix = fixes.get(keyOf(doubt));
    return fix === undefined ? draft : settle(draft, doubt, fix);
  }, deck);
}

export function ImportDialog({ purpose, incoming, onTake, onClose }: ImportProps): ReactElement {
  const pools = usePools()[0]?.pools;
  const intake = useIntake(MAX_IMPORT_SIZE, incoming);
  const [fixes, setFixes] = useState<ReadonlyMap<string, Fix>>(new Map());
  const { reading, refusal } = useMemo(() => read(intake.source), [intake.source]);

  const deck = reading && fixed(reading, fixes);
  const format = deck && pools && likelyFormat(deck, pools);
  const obstacle = deck && purpose === 'play' ? whyUnplayable(deck) : null;
  const placeholders = deck?.placeholders.length ?? 0;
  const note = placeholders > 0 ? `${count(placeholders, 'placeholder')} will stay in the list.` : null;

  return (
    <ImportFrame
      title="Import a deck"
      example={EXAMPLE}
      layouts="JSON, text or CSV from SWUDB, Karabast, Melee, SWUStats, SWUBase, SW-Unlimited-DB or Protect the Pod, or a list typed by hand."
      intake={intake}
      refusal={refusal}
      obstacle={obstacle}
      note={note}
      takeLabel={purpose === 'play' ? 'Use this deck' : 'Add to my decks'}
      onTake={deck && format ? () => onTake(deck, format) : null}
      onClose={onClose}
    >
      {reading && deck && (
        <>
          <Summary deck={deck} reading={reading} />
          {reading.doubts.slice(0, MOST_DOUBTS).map((doubt, index) => (
            <CardFixer
              key={`${index} ${keyOf(doubt)}`}
              placeholder={doubt}
              line={doubt.line}
              why={WHY[doubt.why] ?? doubt.message}
              suggestions={doubt.suggestions}
              fix={fixes.get(keyOf(doubt))}
              onFix={(fix) => setFixes(new Map(fixes).set(keyOf(doubt), fix))}
            />
          ))}
          {reading.doubts.length > MOST_DOUBTS && (
            <p className="ui-hint">{reading.doubts.length - MOST_DOUBTS} more stay as placeholders.</p>
          )}
          <DeckView deck={deck} />
          {format && (
            <Legality format={format} problems={deckProblems(deck, format, pools, { brief: true })} />
          )}
        </>
      )}
    </ImportFrame>
  );
}

function Summary({
  deck,
  reading,
}: {
  readonly deck: DeckDraft;
  readonly reading: DeckImport;
}): ReactElement {
  const sideboard = countCards(deck.sideboard);
  return (
    <div className="ui-import-summary">
      <div className="ui-spread">
        <h3 className="ui-clip">{deck.name}</h3>
        <span className="ui-chip">{reading.layout}</span>
      </div>
      <p className="ui-hint" role="status">
        <AspectIcons aspects={aspectsOf(deck)} />
        {describeIdentity(deck)} · {count(countCards(deck.cards), 'card')}
        {sideboard > 0 && `, and ${sideboard} in the sideboard`}
      </p>
      {reading.notes.map((note, index) => (
        <p key={index} className="ui-hint">
          {note}
        </p>
      ))}
    </div>
  );
}
