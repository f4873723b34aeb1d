import { useState, type ReactElement } from 'react';
import type { DeckSource, NewGame as NewGameRequest, NewPlayer } from '../../protocol/games.ts';
import { useAttempt, useSession, useSessionState } from '../session/context.ts';
import { Button } from '../ui/button.tsx';
import { Segments, TextBox } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import type { DeckChoice } from './decks/deck-choice.ts';
import { DeckPicker } from './decks/deck-picker.tsx';
import { FormatField } from './decks/format-field.tsx';
import { useDeckProblems } from './decks/use-deck-problems.ts';
import { useRememberedDeck } from './decks/use-remembered-deck.ts';
import { usePlayerName } from './player-name.ts';
import { RulesFields, type TableRules } from './rules-fields.tsx';
import { TermsFields } from './terms-fields.tsx';
import { botName, botSegments, usualBot } from './wording.ts';
import './new-game.css';

const SECOND_PLAYER = 'Player 2';

const OPPONENTS = [
  { value: 'bot', label: 'A bot' },
  { value: 'person', label: 'A friend' },
] as const;

function botToOffer(last: NewPlayer | undefined, bots: readonly string[]): string {
  return last?.kind === 'bot' && bots.includes(last.bot) ? last.bot : usualBot(bots);
}

const namedIn = (player: NewPlayer | undefined): DeckSource | undefined =>
  player?.deck.kind === 'random' ? undefined : player?.deck;

interface NewGameProps {
  /** The player's deck, in place of the last game's. */
  readonly deck?: DeckChoice;
  readonly onBack: () => void;
}

export function NewGame({ deck, onBack }: NewGameProps): ReactElement {
  const session = useSession();
  const bots = useSessionState('bots');
  const attempt = useAttempt();
  const [last] = useState(useSessionState('settings').lastGame);
  const [lastOwn, lastRival] = last?.players ?? [];

  const name = usePlayerName();
  const [ownDeck, setOwnDeck] = useRememberedDeck(namedIn(lastOwn), 0, deck);
  const [rivalDeck, setRivalDeck] = useRememberedDeck(namedIn(lastRival), 1);
  const [isRandom, setIsRandom] = useState(lastRival?.deck.kind === 'random');
  const [terms, setTerms] = useState({
    openLists: last?.openLists ?? false,
    tournament: last?.tournament ?? false,
  });
  const [kind, setKind] = useState(lastRival?.kind ?? 'bot');
  const [bot, setBot] = useState(botToOffer(lastRival, bots));
  const [friend, setFriend] = useState(lastRival?.kind === 'person' ? lastRival.name : SECOND_PLAYER);
  const [rules, setRules] = useState<TableRules>({
    first: last?.first ?? null,
    edition: last?.edition ?? 'current',
  });

  const [format, setFormat] = useState(last?.format ?? null);
  const ownProblems = useDeckProblems(ownDeck.source, format);
  const rivalProblems = useDeckProblems(rivalDeck.source, format);
  const drawsAtRandom = kind === 'bot' && isRandom;
  const isBarred = format !== null && ownProblems.length + (drawsAtRandom ? 0 : rivalProblems.length) > 0;

  const friendName = friend.trim() || SECOND_PLAYER;
  const rivalName = kind === 'bot' ? botName(bot) : friendName;

  async function start(): Promise<void> {
    const rival: NewPlayer =
      kind === 'person'
        ? { kind: 'person', name: friendName, deck: rivalDeck.source }
        : { kind: 'bot', bot, deck: isRandom ? { kind: 'random' } : rivalDeck.source };
    const game: NewGameRequest = {
      players: [{ kind: 'person', name: name.keep(), deck: ownDeck.source }, rival],
      ...rules,
      ...terms,
      ...(format && { format }),
    };
    // A game whose choices cannot be stored starts all the same.
    session.changeSettings({ lastGame: game }).catch(() => {});
    await session.request('newGame', game);
  }

  const footer = (
    <>
      <RulesFields names={[name.clean, rivalName]} {...rules} onChange={setRules} />
      <TermsFields terms={terms} onChange={setTerms} />
      {attempt.problem && (
        <p className="ui-problem ui-footer-note" role="alert">
          {attempt.problem.text}
        </p>
      )}
      <Button
        tone="primary"
        icon="play"
        isDisabled={isBarred}
        isPending={attempt.pending}
        onPress={() => attempt.run(start)}
      >
        Start game
      </Button>
    </>
  );

  return (
    <Page
      title="New game"
      back={{ label: 'Home', go: onBack }}
      tools={<FormatField format={format} onChange={setFormat} />}
      footer={footer}
    >
      <div className="ui-sides">
        <section className="ui-panel ui-side" aria-label="You">
          <div className="ui-side-head">
            <TextBox {...name.field} hint="Shown at the table and in your saved games." />
          </div>
          <DeckPicker choice={ownDeck} format={format} problems={ownProblems} canRelax onPick={setOwnDeck} />
        </section>
        <section className="ui-panel ui-side" aria-label="Opponent">
          <div className="ui-side-head">
            <Segments label="Opponent" segments={OPPONENTS} value={kind} onChange={setKind} />
            {kind === 'bot' ? (
              <Segments label="Which bot" segments={botSegments(bots)} value={bot} onChange={setBot} />
            ) : (
              <TextBox
                label="Their name"
                hint="You take turns at this screen."
                value={friend}
                onChange={setFriend}
                maxLength={40}
              />
            )}
          </div>
          <DeckPicker
            choice={rivalDeck}
            format={format}
            problems={rivalProblems}
            canRelax
            random={kind === 'bot' ? { isOn: isRandom, onChange: setIsRandom } : undefined}
            onPick={setRivalDeck}
          />
        </section>
      </div>
    </Page>
  );
}
