import type { ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { Chat } from './chat.tsx';
import { People } from './people.tsx';
import './table-talk.css';

/** Who is here and what they say, in the side bar of a LAN table. */
export function TableTalk({ room }: { readonly room: Room }): ReactElement {
  return (
    <section className="ui-talk" aria-label="Chat and players">
      <People room={room} />
      <Chat />
    </section>
  );
}
