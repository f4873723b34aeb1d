import type { ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { Spectators } from './people.tsx';

/** The invitation, the spectators and the chat, in the lobby of a table or an event. */
export function Talk({ at }: { readonly at: Pick<Room, 'invitation' | 'spectators'> }): ReactElement {
  return (
    <>
      {at.invitation ? <Invitation {...at.invitation} /> : <h2 className="ui-label">Chat</h2>}
      <Spectators names={at.spectators} />
      <Chat />
    </>
  );
}
