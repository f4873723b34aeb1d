import { useState, type ReactElement } from 'react';
import type { Format } from '../../games/unlimited/decks/formats.ts';
import { MAX_SEATS, MIN_SEATS, type NewGame as NewGameRequest } from '../../protocol/games.ts';
import { useAttempt, useSession, useSessionState } from '../session/context.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import type { DeckChoice } from './decks/deck-choice.ts';
import { FormatField } from './decks/format-field.tsx';
import { lastDeck } from './decks/last-deck.ts';
import { useBack } from './navigation.ts';
import { SeatFields, fitToFormat, nameOf, playerIn, useSeatPlan } from './new-game-seat.tsx';
import { usePlayerName } from './player-name.ts';
import { RulesFields, SeatsField, type TableRules } from './rules-fields.tsx';
import { TermsFields } from './terms-fields.tsx';
import './new-game.css';

interface NewGameProps {
  /** The player's deck, in place of the last game's. */
  readonly deck?: DeckChoice;
}

/** The last game's seats and format, unless the given deck is for another kind of game. */
function tableFor(
  last: NewGameRequest | undefined,
  given: DeckChoice | undefined,
): Partial<NewGameRequest> & { seats: number } {
  const isTwinSuns = given?.deck.leaders.length === 2;
  if (given && isTwinSuns !== (last?.format === 'twin-suns'))
    return isTwinSuns ? { seats: MAX_SEATS, format: 'twin-suns' } : { seats: MIN_SEATS };
  return { ...last, seats: last?.players.length ?? MIN_SEATS };
}

export function NewGame({ deck }: NewGameProps): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const [last] = useState(useSessionState('settings').lastGame);
  const [table] = useState(() => tableFor(last, deck));

  const name = usePlayerName();
  const [format, setFormat] = useState(table.format ?? null);
  const [seats, setSeats] = useState(table.seats);
  const everyPlan = [
    useSeatPlan(0, table.players?.[0], format, deck),
    useSeatPlan(1, table.players?.[1], format),
    useSeatPlan(2, table.players?.[2], format),
    useSeatPlan(3, table.players?.[3], format),
  ];
  const plans = everyPlan.slice(0, seats);
  const [terms, setTerms] = useState({
    openLists: last?.openLists ?? false,
    tournament: last?.tournament ?? false,
  });
  const [rules, setRules] = useState<TableRules>({
    first: table.first ?? null,
    edition: table.edition ?? 'current',
  });
  const isBarred = format !== null && plans.some(({ problems }) => problems.length > 0);

  function changeSeats(count: number): void {
    setSeats(count);
    if (count === MIN_SEATS) plans[0]!.change({ kind: 'person' });
    if (rules.first !== null && rules.first >= count) setRules({ ...rules, first: null });
  }

  function changeFormat(picked: Format | null): void {
    setFormat(picked);
    for (const plan of everyPlan) fitToFormat(plan, picked);
    if (picked === 'twin-suns' && seats === MIN_SEATS) setSeats(MAX_SEATS);
  }

  async function start(): Promise<void> {
    const ownName = name.keep();
    const game: NewGameRequest = {
      players: plans.map((plan) => playerIn(plan, ownName)),
      ...rules,
      ...terms,
      ...(format && { format }),
    };
    // A game whose choices cannot be stored starts all the same.
    session.changeSettings({ lastGame: game }).catch(() => {});
    const { kind, isRandom, deck: own } = plans[0]!;
    if (kind === 'person' && !isRandom && own.deck.leaders.length === 1) lastDeck.write(own.source);
    await session.request('newGame', game);
  }

  const footer = (
    <>
      <RulesFields
        names={plans.map((plan) => nameOf(playerIn(plan, name.clean)))}
        {...rules}
        onChange={setRules}
      />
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

  const tools = (
    <>
      <SeatsField seats={seats} onChange={changeSeats} />
      <FormatField format={format} onChange={changeFormat} />
    </>
  );

  return (
    <Page title="New game" back={useBack()} tools={tools} footer={footer}>
      <div className="ui-sides" data-columns={seats > MIN_SEATS ? seats : undefined}>
        {plans.map((plan) => (
          <SeatFields key={plan.seat} plan={plan} seats={seats} format={format} ownName={name.field} />
        ))}
      </div>
    </Page>
  );
}
