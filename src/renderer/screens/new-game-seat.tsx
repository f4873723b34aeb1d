import { useState, type ReactElement } from 'react';
import type { Format } from '../../games/unlimited/decks/formats.ts';
import type { NewPlayer } from '../../protocol/games.ts';
import { useSessionState } from '../session/context.ts';
import { Segments, TextBox } from '../ui/fields.tsx';
import { Select } from '../ui/select.tsx';
import type { DeckChoice } from './decks/deck-choice.ts';
import { DeckPicker } from './decks/deck-picker.tsx';
import { useDeckProblems } from './decks/use-deck-problems.ts';
import { useRememberedDeck } from './decks/use-remembered-deck.ts';
import { suitsFormat, usualDeck } from './usual-deck.ts';
import { botName, botOptions, botSegments, usualBot } from './wording.ts';

const OPPONENTS = [
  { value: 'bot', label: 'A bot' },
  { value: 'person', label: 'A friend' },
] as const;

/** What has been chosen for one seat of a new game. */
export interface SeatPlan {
  readonly seat: number;
  readonly kind: NewPlayer['kind'];
  readonly bot: string;
  /** A friend's name, as typed. */
  readonly typed: string;
  readonly deck: DeckChoice;
  readonly isRandom: boolean;
  readonly problems: readonly string[];
  change(changes: Partial<Pick<SeatPlan, 'kind' | 'bot' | 'typed' | 'isRandom'>>): void;
  pickDeck(deck: DeckChoice): void;
}

const usualName = (seat: number): string => `Player ${seat + 1}`;

/** Starts from the last game's player in the seat. `given` takes the place of their deck. */
export function useSeatPlan(
  seat: number,
  last: NewPlayer | undefined,
  format: Format | null,
  given?: DeckChoice,
): SeatPlan {
  const bots = useSessionState('bots');
  const lastDeck = last?.deck.kind === 'random' ? undefined : last?.deck;
  const [deck, pickDeck] = useRememberedDeck(
    lastDeck,
    seat,
    given ?? (lastDeck ? undefined : usualDeck(seat, format)),
  );
  const [plan, setPlan] = useState({
    kind: seat === 0 && given ? 'person' : (last?.kind ?? (seat === 0 ? 'person' : 'bot')),
    bot: last?.kind === 'bot' && bots.includes(last.bot) ? last.bot : usualBot(bots),
    typed: last?.kind === 'person' ? last.name : usualName(seat),
    isRandom: last?.deck.kind === 'random' && !(seat === 0 && given),
  });
  const problems = useDeckProblems(deck.source, format);
  return {
    ...plan,
    seat,
    deck,
    problems: plan.isRandom ? [] : problems,
    change: (changes) => setPlan((now) => ({ ...now, ...changes })),
    pickDeck,
  };
}

/** A deck with the wrong number of leaders gives way to the usual one. */
export function fitToFormat({ seat, deck, pickDeck }: SeatPlan, format: Format | null): void {
  if (!suitsFormat(deck.deck, format)) pickDeck(usualDeck(seat, format));
}

/** `ownName` is that of the person in the first seat. */
export function playerIn({ seat, kind, bot, typed, deck, isRandom }: SeatPlan, ownName: string): NewPlayer {
  const source = isRandom ? ({ kind: 'random' } as const) : deck.source;
  const name = seat === 0 ? ownName : typed.trim() || usualName(seat);
  return kind === 'bot' ? { kind, bot, deck: source } : { kind, name, deck: source };
}

export const nameOf = (player: NewPlayer): string =>
  player.kind === 'bot' ? botName(player.bot) : player.name;

interface SeatProps {
  readonly plan: SeatPlan;
  readonly seats: number;
  readonly format: Format | null;
  /** The field for the name of the person in the first seat. */
  readonly ownName: Parameters<typeof TextBox>[0];
}

function FriendsName({ plan, hint }: { readonly plan: SeatPlan; readonly hint?: string }): ReactElement {
  return (
    <TextBox
      label="Their name"
      hint={hint}
      value={plan.typed}
      onChange={(typed) => plan.change({ typed })}
      maxLength={40}
    />
  );
}

function DuelFields({ plan, ownName }: SeatProps): ReactElement {
  const bots = useSessionState('bots');
  if (plan.seat === 0) return <TextBox {...ownName} hint="Shown at the table and in your saved games." />;
  return (
    <>
      <Segments
        label="Opponent"
        segments={OPPONENTS}
        value={plan.kind}
        onChange={(kind) => plan.change({ kind })}
      />
      {plan.kind === 'bot' ? (
        <Segments
          label="Which bot"
          segments={botSegments(bots)}
          value={plan.bot}
          onChange={(bot) => plan.change({ bot })}
        />
      ) : (
        <FriendsName plan={plan} hint="You take turns at this screen." />
      )}
    </>
  );
}

function ColumnFields({ plan, ownName }: SeatProps): ReactElement {
  const bots = useSessionState('bots');
  const { seat, kind, bot } = plan;
  const person = seat === 0 ? { label: 'Me' } : { label: 'A friend', hint: 'You take turns at this screen.' };
  return (
    <>
      <Select
        label={`Seat ${seat + 1}`}
        options={[{ value: 'person', ...person }, ...botOptions(bots)]}
        value={kind === 'person' ? kind : bot}
        onChange={(who) => plan.change(who === 'person' ? { kind: who } : { kind: 'bot', bot: who })}
      />
      {kind === 'person' && (seat === 0 ? <TextBox {...ownName} /> : <FriendsName plan={plan} />)}
    </>
  );
}

/** Who sits in one seat of a new game, and with which deck. */
export function SeatFields(props: SeatProps): ReactElement {
  const { plan, seats, format } = props;
  const { seat, deck, problems, isRandom } = plan;
  const isDuel = seats === 2;
  const offersRandom = !isDuel || plan.kind === 'bot' || isRandom;
  return (
    <section
      className="ui-panel ui-side"
      aria-label={!isDuel ? `Seat ${seat + 1}` : seat === 0 ? 'You' : 'Opponent'}
    >
      <div className="ui-side-head">{isDuel ? <DuelFields {...props} /> : <ColumnFields {...props} />}</div>
      <DeckPicker
        choice={deck}
        format={format}
        problems={problems}
        canRelax
        random={
          offersRandom ? { isOn: isRandom, onChange: (isOn) => plan.change({ isRandom: isOn }) } : undefined
        }
        onPick={plan.pickDeck}
      />
    </section>
  );
}
