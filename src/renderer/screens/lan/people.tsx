import { useState, type ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { botName, usualBot } from '../wording.ts';
import './people.css';

/** Who is at the table, and who is connected. */
export function People({ room }: { readonly room: Room }): ReactElement {
  return (
    <>
      <ul className="ui-list ui-people" aria-label="Players" data-many={room.seats.length > 2 || undefined}>
        {room.seats.map(({ kind, name, connected, eliminated }, seat) => {
          const presence = kind === 'person' ? (connected ? 'connected' : 'away') : kind;
          const isAwaited =
            room.stage === 'playing' && !eliminated && (presence === 'away' || presence === 'open');
          const isPlain = presence === 'connected' || (presence === 'bot' && / bot\b/.test(name));
          const isQuiet = room.seats.length > 2 && isPlain && seat !== room.seat;
          return (
            <li key={seat} data-presence={presence}>
              <strong className="ui-clip">{kind === 'open' && !eliminated ? 'Open seat' : name}</strong>{' '}
              {kind === 'open' && eliminated && <span className="ui-hint">left</span>}
              {kind !== 'open' && !isQuiet && (
                <span className="ui-hint">{seat === room.seat ? 'you' : presence}</span>
              )}
              {room.invitation && !eliminated && (presence === 'away' || isAwaited) && (
                <span className="ui-people-actions">
                  {presence === 'away' && <FreeSeat seat={seat} name={name} />}
                  {isAwaited && <HandToBot seat={seat} name={name} />}
                </span>
              )}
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

function HandToBot({ seat, name }: { readonly seat: number; readonly name: string }): ReactElement {
  const session = useSession();
  const bots = useSessionState('bots');
  const isLegion = !!useSessionState('room')?.legion;
  const bot = isLegion ? 'normal' : usualBot(bots);
  const [asking, setAsking] = useState(false);

  function handOver(): void {
    setAsking(false);
    void session.send('handToBot', { seat, bot });
  }

  return (
    <>
      <Button onPress={() => setAsking(true)}>Seat a bot</Button>
      {asking && (
        <Confirm
          title="Let a bot play on?"
          confirm="Seat a bot"
          cancel="Wait"
          onConfirm={handOver}
          onCancel={() => setAsking(false)}
        >
          The {botName(bot)} plays {name}’s {isLegion ? 'army' : 'cards'} for the rest of the game, and {name}{' '}
          loses the seat.
        </Confirm>
      )}
    </>
  );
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
