import type { ReactElement } from 'react';
import type { EntrantView, EventView } from '../../../protocol/events.ts';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { awaitedIn, hasStandIn } from './entrants.ts';
import { EventPage } from './event-page.tsx';
import { Gathering } from './gathering.tsx';
import { TakeSeatBack } from './people.tsx';
import { namesOf, setOf } from './wording.ts';

/** Before the first round, for whoever has nothing to pick or build. */
export function WaitingRoom({ event }: { readonly event: EventView }): ReactElement {
  const session = useSession();
  const { draft, own, plan } = event;
  const awaited = awaitedIn(event);
  const [busy, done] = draft ? ['Picking', 'Picked'] : [setOf(plan) ? 'Building' : 'Choosing', 'Ready'];

  const detail = ({ awaited: isBusy, leaders }: EntrantView): ReactElement => (
    <>
      <span className="ui-hint ui-clip">{leaders.map((id) => cardInfo(id).name).join(' · ')}</span>
      <span className="ui-chip" data-tone={isBusy ? undefined : 'good'}>
        {isBusy ? busy : done}
      </span>
    </>
  );
  const footer = (
    <>
      <p className="ui-footer-note ui-dim" role="status">
        {hasStandIn(event) && 'A bot is playing your seat. '}
        {awaited.length > 0 && `Waiting for ${namesOf(awaited)}.`}
      </p>
      {hasStandIn(event) ? (
        <TakeSeatBack />
      ) : (
        own && (
          <Button icon="edit" onPress={() => void session.send('registerDecks', { decks: null })}>
            Change my {own.decks.length > 1 ? 'decks' : 'deck'}
          </Button>
        )
      )}
    </>
  );
  const title = !draft
    ? 'Before the first game'
    : draft.pack === 0
      ? 'Drafting leaders'
      : `Drafting pack ${draft.pack}`;
  return (
    <EventPage event={event} title={title} footer={footer} showsPeople>
      <Gathering event={event} detail={detail} />
    </EventPage>
  );
}
