import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { cardInfo } from '../../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../../games/unlimited/contract/basics.ts';
import { DRAFT_PACKS, PACK_CARDS } from '../../../../games/unlimited/limited/contract.ts';
import { rarityIn } from '../../../../games/unlimited/limited/sets.ts';
import type { DraftView, OwnView } from '../../../../protocol/events.ts';
import { useSession, useSessionState } from '../../../session/context.ts';
import type { HeardEvent } from '../../../session/state.ts';
import { playSound } from '../../../table/sounds.ts';
import { Button } from '../../../ui/button.tsx';
import { CardReader } from '../cards/card-reader.tsx';
import { CardSpread } from '../cards/card-spread.tsx';
import { Countdown } from '../countdown.tsx';
import { awaitedIn } from '../entrants.ts';
import { EventPage } from '../event-page.tsx';
import { namesOf, setOf } from '../wording.ts';
import { DraftSeats } from './draft-seats.tsx';
import { Picks } from './picks.tsx';
import './draft.css';

/** A selected card is sent this long before the timer would pick another. */
const LAST_MOMENT_MS = 700;

interface DraftProps {
  readonly event: HeardEvent;
  readonly own: OwnView;
  readonly draft: DraftView;
}

/** What the player has done with one pack. It does not carry over to the next. */
interface Attention {
  readonly number: number;
  readonly selected: number | null;
  readonly read: CardId | null;
}

export function DraftScreen({ event, own, draft }: DraftProps): ReactElement {
  const session = useSession();
  const { volume } = useSessionState('settings');
  const { number, pack, pick, cards, msLeft } = draft;
  const set = setOf(event.plan)!;
  const fresh: Attention = { number, selected: null, read: null };
  const [attention, setAttention] = useState(fresh);
  const { selected, read } = attention.number === number ? attention : fresh;
  const choice = selected === null ? undefined : cards?.[selected];
  const last = own.picks.at(-1);

  const attend = (changes: Partial<Attention>): void =>
    setAttention((before) => ({ ...(before.number === number ? before : fresh), ...changes }));
  // When the pointer leaves a card, the large view goes back to the selected one, if there is one.
  const onRead = (card: CardId | null): void => void ((card || choice) && attend({ read: card }));

  function confirm(): void {
    if (!choice) return;
    playSound('card', volume);
    void session.send('pickCard', { number, card: choice });
  }

  const confirmInTime = useEffectEvent(confirm);
  const deadline = msLeft === null ? null : event.heardAt + msLeft - LAST_MOMENT_MS;
  useEffect(() => {
    if (deadline === null || !choice) return;
    const timer = setTimeout(confirmInTime, deadline - Date.now());
    return () => clearTimeout(timer);
  }, [deadline, choice]);

  const title =
    pack === 0 ? `Leaders · pick ${pick} of ${DRAFT_PACKS}` : `Pack ${pack} · pick ${pick} of ${PACK_CARDS}`;
  const timer = msLeft !== null && (
    <Countdown label="Time for this pick" msLeft={msLeft} heardAt={event.heardAt} lowAt={10_000} />
  );
  return (
    <EventPage event={event} title={title} tools={timer}>
      <div className="ui-with-reader">
        <div className="ui-draft">
          <DraftSeats event={event} own={own.entrant} passing={draft.passing} />
          {cards ? (
            <CardSpread
              key={number}
              label={pack === 0 ? 'Leaders to pick from' : 'Cards to pick from'}
              cards={cards.map((id) => ({ id, rarity: rarityIn(set, id) }))}
              choice={{ selected, onSelect: (index) => attend({ selected: index }), onConfirm: confirm }}
              autoFocus={!document.querySelector('[role=dialog]')}
              onRead={onRead}
            />
          ) : (
            <p className="ui-draft-wait" role="status">
              <span className="ui-spinner" /> Waiting for {namesOf(awaitedIn(event))}
            </p>
          )}
          <Picks
            key={pack === 0 ? 'leaders' : 'cards'}
            event={event}
            own={own}
            startsOnLeaders={pack === 0}
            onRead={onRead}
          />
        </div>
        <CardReader card={read ?? choice ?? (cards ? null : (last?.card ?? null))}>
          <p className="ui-hint ui-draft-note" role="status">
            {last?.by === 'timer' && `Time ran out: you got ${cardInfo(last.card).name}.`}
          </p>
          <Button tone="primary" isDisabled={!choice} onPress={confirm}>
            <span className="ui-clip">
              {choice ? `Pick ${cardInfo(choice).name}` : cards ? 'Select a card' : 'Picked'}
            </span>
          </Button>
        </CardReader>
      </div>
    </EventPage>
  );
}
