import type { ComponentProps, ReactElement } from 'react';
import { FORMATS } from '../../../games/unlimited/decks/formats.ts';
import { Talk } from '../lan/talk.tsx';
import { Booster } from './cards/booster.tsx';
import { EntrantList } from './people.tsx';
import { setOf, termsOf, titleOf } from './wording.ts';

/** What the event is and who is in it, beside the invitation and the chat. */
export function Gathering(props: ComponentProps<typeof EntrantList>): ReactElement {
  const { event } = props;
  const { plan } = event;
  const set = setOf(plan);
  const format =
    'format' in plan.decks ? [plan.decks.format ? FORMATS[plan.decks.format].title : 'Any deck'] : [];
  return (
    <div className="ui-gathering">
      <section className="ui-panel" aria-label="The event">
        <header className="ui-event-head">
          {set && <Booster set={set} />}
          <div>
            <h2>{titleOf(plan)}</h2>
            <p className="ui-hint">{[...format, ...termsOf(plan)].join(' · ')}</p>
          </div>
        </header>
        <EntrantList {...props} />
      </section>
      {event.lan && (
        <section className="ui-panel ui-event-talk" aria-label="Invitation and chat">
          <Talk at={event} />
        </section>
      )}
    </div>
  );
}
