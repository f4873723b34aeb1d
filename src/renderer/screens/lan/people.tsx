import type { ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { ConfirmButton } from '../../ui/dialog.tsx';
import { botName, usualBot } from '../wording.ts';
import { FreeSeat } from './free-seat.tsx';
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
                  {presence === 'away' && <FreeTableSeat seat={seat} name={name} />}
                  {isAwaited && <HandToBot seat={seat} name={name} />}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <Spectators names={room.spectators} />
    </>
  );
}

export function Spectators({ names }: { readonly names: readonly string[] }): ReactElement | null {
  return names.length > 0 ? <p className="ui-hint">Watching: {names.join(', ')}</p> : null;
}

function HandToBot({ seat, name }: { readonly seat: number; readonly name: string }): ReactElement {
  const session = useSession();
  const bots = useSessionState('bots');
  const isLegion = !!useSessionState('room')?.legion;
  const bot = isLegion ? 'normal' : usualBot(bots);
  return (
    <ConfirmButton
      title="Let a bot play on?"
      confirm="Seat a bot"
      cancel="Wait"
      onConfirm={() => void session.send('handToBot', { seat, bot })}
    >
      The {botName(bot)} plays {name}’s {isLegion ? 'army' : 'cards'} for the rest of the game, and {name}{' '}
      loses the seat.
    </ConfirmButton>
  );
}

export function FreeTableSeat({
  seat,
  name,
}: {
  readonly seat: number;
  readonly name: string;
}): ReactElement {
  const session = useSession();
  return <FreeSeat name={name} onFree={() => void session.send('setSeat', { seat, bot: null })} />;
}
