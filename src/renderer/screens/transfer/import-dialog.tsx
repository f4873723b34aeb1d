import { useMemo, useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import { deckProblems, likelyFormat, whyUnplayable } from '../../../games/unlimited/decks/check.ts';
import { DeckError, MAX_IMPORT_SIZE, countCards } from '../../../games/unlimited/decks/deck.ts';
import type { DeckDraft, Placeholder } from '../../../games/unlimited/decks/deck.ts';
import { settle } from '../../../games/unlimited/decks/edit.ts';
import type { Format } from '../../../games/unlimited/decks/formats.ts';
import { importDeck, type DeckImport } from '../../../games/unlimited/decks/import.ts';
import { useAttempt } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { AspectIcons } from '../decks/aspect-icons.tsx';
import { aspectsOf, describeIdentity } from '../decks/card-words.ts';
import { DeckView } from '../decks/deck-view.tsx';
import { Legality } from '../decks/legality.tsx';
import { usePools } from '../decks/use-library.ts';
import { count } from '../wording.ts';
import { CardFixer, type Fix } from './card-fixer.tsx';
import { readFiles, useIncoming, type Incoming } from './incoming.ts';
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

interface Entry {
  readonly text: string;
  readonly name?: string;
  readonly problem?: string;
}

/** What cannot be taken in leaves the text that was there. */
function withIncoming(entry: Entry, incoming: Incoming): Entry {
  if ('problem' in incoming) return { ...entry, problem: incoming.problem };
  if (incoming.text.length <= MAX_IMPORT_SIZE) return incoming;
  return {
    ...entry,
    problem: `That is too long: the limit is ${MAX_IMPORT_SIZE.toLocaleString('en')} characters.`,
  };
}

function read({ text, name }: Entry): { reading?: DeckImport; refusal?: string } {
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

export function ImportDialog({
  purpose,
  incoming = { text: '' },
  onTake,
  onClose,
}: ImportProps): ReactElement {
  const attempt = useAttempt();
  const pools = usePools()[0]?.pools;
  const [entry, setEntry] = useState(() => withIncoming({ text: '' }, incoming));
  const [fixes, setFixes] = useState<ReadonlyMap<string, Fix>>(new Map());
  const { reading, refusal } = useMemo(() => read(entry), [entry]);

  function receive(arrived: Incoming): void {
    attempt.clear();
    setEntry((before) => withIncoming(before, arrived));
  }
  const isOver = useIncoming(receive);

  const deck = reading && fixed(reading, fixes);
  const format = deck && pools && likelyFormat(deck, pools);
  const obstacle = deck && purpose === 'play' ? whyUnplayable(deck) : null;
  const placeholders = deck?.placeholders.length ?? 0;
  const note = placeholders > 0 ? `${count(placeholders, 'placeholder')} will stay in the list.` : null;
  const problem = entry.problem ?? refusal;

  return (
    <Dialog title="Import a deck" size="large" onClose={onClose}>
      <div className="ui-import" data-over={isOver || undefined}>
        <div className="ui-import-source">
          <TextBox
            label="Paste a list"
            rows={12}
            autoFocus
            placeholder={EXAMPLE}
            value={entry.text}
            onChange={(text) => receive({ text, name: text ? entry.name : undefined })}
          />
          <FileTrigger onSelect={(files) => files?.length && void readFiles(files).then(receive)}>
            <Button icon="file">Open a file</Button>
          </FileTrigger>
        </div>
        <div className="ui-import-result">
          {problem && (
            <p className="ui-import-problem" role="alert">
              <Icon name="warning" />
              {problem}
            </p>
          )}
          {reading && deck ? (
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
          ) : (
            <div className="ui-import-empty">
              <Icon name="download" />
              <strong>Paste a list, or drop its file here</strong>
              <p className="ui-hint">
                JSON, text or CSV from SWUDB, Karabast, Melee, SWUStats, SWUBase, SW-Unlimited-DB or Protect
                the Pod, or a list typed by hand.
              </p>
            </div>
          )}
        </div>
      </div>
      <footer className="ui-actions">
        <p
          className={`ui-footer-note ${attempt.problem || obstacle ? 'ui-problem' : 'ui-dim'}`}
          role="status"
        >
          {attempt.problem?.text ?? obstacle ?? note}
        </p>
        <Button
          tone="primary"
          isDisabled={!format || obstacle !== null}
          isPending={attempt.pending}
          onPress={() => deck && format && attempt.run(() => onTake(deck, format))}
        >
          {purpose === 'play' ? 'Use this deck' : 'Add to my decks'}
        </Button>
      </footer>
    </Dialog>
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
