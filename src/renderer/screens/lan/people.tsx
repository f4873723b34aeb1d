import { useState, type ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import './people.css';

/** Who is at the table, and who is connected. */
export function People({ room }: { readonly room: Room }): ReactElement {
  return (
    <>
      <ul className="ui-list ui-people" aria-label="Players">
        {room.seats.map(({ kind, name, connected }, seat) => {
          const presence = kind === 'person' ? (connected ? 'connected' : 'away') : kind;
          return (
            <li key={seat} data-presence={presence}>
              <strong className="ui-clip">{kind === 'open' ? 'Open seat' : name}</strong>{' '}
              {kind !== 'open' && <span className="ui-hint">{seat === room.seat ? 'you' : presence}</span>}
              {presence === 'away' && room.invitation && <FreeSeat seat={seat} name={name} />}
            </li>
          );
        })}
      </ul>
      <Spectators room={room} />
    </>
  );
}

export function Spectators({ room }: { readonly room: Room }): ReactElement | null {
  if (room.spectators.length === 0) return null;
  return <p className="ui-hint">Watching: {room.spectators.join(', ')}</p>;
}

export function FreeSeat({ seat, name }: { readonly seat: number; readonly name: string }): ReactElement {
  const session = useSession();
  const [asking, setAsking] = useState(false);

  function free(): void {
    setAsking(false);
    void session.send('setSeat', { seat, bot: null });
  }

  return (
    <>
      <Button onPress={() => setAsking(true)}>Free the seat</Button>
      {asking && (
        <Confirm
          title="Free this seat?"
          confirm="Free the seat"
          cancel="Keep it"
          onConfirm={free}
          onCancel={() => setAsking(false)}
        >
          {name} loses the seat, and whoever joins next with the code takes it.
        </Confirm>
      )}
    </>
  );
}
