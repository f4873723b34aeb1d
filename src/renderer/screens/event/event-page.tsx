import type { ReactElement, ReactNode } from 'react';
import type { EventView } from '../../../protocol/events.ts';
import { Page } from '../../ui/page.tsx';
import { PeopleButton } from './people.tsx';
import { useLeavingEvent } from './use-leaving-event.ts';
import './event.css';

interface EventPageProps {
  readonly event: EventView;
  readonly title: string;
  readonly tools?: ReactNode;
  readonly footer?: ReactNode;
  /** The page itself lists the players and has the chat. */
  readonly showsPeople?: boolean;
  readonly children: ReactNode;
}

/** A page of an event, with the way out and, on the LAN, the way to its people. */
export function EventPage({
  event,
  title,
  tools,
  footer,
  showsPeople,
  children,
}: EventPageProps): ReactElement {
  const leaving = useLeavingEvent(event);
  const allTools = (
    <>
      {tools}
      {event.lan && !showsPeople && <PeopleButton event={event} />}
    </>
  );
  return (
    <Page title={title} back={{ label: leaving.label, go: leaving.start }} tools={allTools} footer={footer}>
      {children}
      {leaving.question}
    </Page>
  );
}
