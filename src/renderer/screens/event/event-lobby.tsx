import { useState, type ReactElement } from 'react';
import type { EventView } from '../../../protocol/events.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/fields.tsx';
import { botSegments, count, usualBot } from '../wording.ts';
import { EventPage } from './event-page.tsx';
import { Gathering } from './gathering.tsx';

export function EventLobby({ event }: { readonly event: EventView }): ReactElement {
  const session = useSession();
  const bots = useSessionState('bots');
  const [bot, setBot] = useState(usualBot(bots));
  const open = event.entrants.filter(({ kind }) => kind === 'open').length;
  const note = open > 0 ? `If you start now, bots take ${count(open, 'open seat')}.` : 'Every seat is taken.';

  const footer = (
    <>
      {event.arranges && open > 0 && (
        <Segments label="Bots for open seats" segments={botSegments(bots)} value={bot} onChange={setBot} />
      )}
      <p className="ui-footer-note ui-dim" role="status">
        {event.arranges ? note : 'Waiting for the host to start.'}
      </p>
      {event.arranges && (
        <Button tone="primary" icon="play" onPress={() => void session.send('startEvent', { bot })}>
          Start
        </Button>
      )}
    </>
  );
  return (
    <EventPage event={event} title="Lobby" footer={footer} showsPeople>
      <Gathering event={event} bot={bot} />
    </EventPage>
  );
}
