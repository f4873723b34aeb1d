import { Suspense, lazy, type ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';
import { askingForRematch } from '../../session/attention.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useArmed } from '../../ui/use-armed.ts';
import { together } from '../wording.ts';
import './table-news.css';

// Each brings in its game's catalogue.
const UndoneActions = lazy(async () => ({ default: (await import('./undone-actions.tsx')).UndoneActions }));
const UndoneMoves = lazy(async () => ({ default: (await import('./undone-moves.tsx')).UndoneMoves }));

/** What a LAN game is waiting for besides a move: a missing player, or consent to an undo. */
export function TableNews({ room }: { readonly room: Room }): ReactElement {
  const session = useSession();
  const { undo } = room;
  const news = room.stage === 'playing' ? waitingFor(room) : null;
  return (
    <>
      <div className="ui-table-news" role="status" data-many={room.seats.length > 2 || undefined}>
        {news && (
          <p>
            <span className="ui-spinner" />
            {news}
            {undo?.seat === room.seat && (
              <Button onPress={() => void session.send('answerUndo', { number: undo.number, agree: false })}>
                Withdraw
              </Button>
            )}
          </p>
        )}
      </div>
      {undo && room.seat !== null && judgesOf(room).includes(room.seat) && (
        <UndoRequest key={undo.number} undo={undo} room={room} />
      )}
    </>
  );
}

/** For a player who is looking at the replay or the review, and so not at the result. */
export function RematchCall({ room }: { readonly room: Room }): ReactElement {
  const names = askingForRematch(room);
  return (
    <div className="ui-table-news" role="status">
      {names.length > 0 && (
        <p>
          {together(names)} {names.length > 1 ? 'want' : 'wants'} a rematch. Answer at the table.
        </p>
      )}
    </div>
  );
}

/** The seats that have yet to answer the request to undo. */
function judgesOf({ seats, undo }: Room): number[] {
  return seats.flatMap(({ kind, eliminated }, seat) =>
    undo && kind !== 'bot' && !eliminated && seat !== undo.seat && !undo.agreed?.includes(seat) ? [seat] : [],
  );
}

function waitingFor(room: Room): string | null {
  const { seat: own, undo, invitation } = room;
  const seats = room.seats.filter(({ eliminated }) => !eliminated);
  if (seats.some(({ kind }) => kind === 'open')) {
    const how = invitation ? ` at ${invitation.addresses[0]} with the code ${invitation.code}` : '';
    return `A seat is open for whoever joins${how}.`;
  }
  const away = seats.find(({ kind, connected }) => kind === 'person' && !connected);
  if (away) return `${away.name} is not connected. The seat is kept for them.`;
  const awaited =
    room.seats.length > 2 ? together(judgesOf(room).map((seat) => room.seats[seat]!.name)) : 'an answer';
  if (undo?.seat === own) return `You have asked to undo. Waiting for ${awaited}.`;
  return own !== null && undo?.agreed?.includes(own)
    ? `You have allowed the undo. Waiting for ${awaited}.`
    : null;
}

interface UndoProps {
  readonly undo: NonNullable<Room['undo']>;
  readonly room: Room;
}

function UndoRequest({ undo: { number, seat, sawHiddenCards, events }, room }: UndoProps): ReactElement {
  const session = useSession();
  const armed = useArmed();
  const name = room.seats[seat]?.name;
  const Undone = room.legion ? UndoneMoves : UndoneActions;
  const answer = (agree: boolean): void => void session.send('answerUndo', { number, agree });
  return (
    <Dialog title="Allow an undo?" size="small" role="alertdialog">
      <p className="ui-undo-request">{name} asks to take back their last action, and all that followed it.</p>
      <Suspense>{events !== undefined && <Undone events={events} />}</Suspense>
      <p className={sawHiddenCards ? 'ui-caution' : 'ui-dim'}>
        {sawHiddenCards
          ? 'Hidden cards have been seen since then.'
          : 'No hidden cards have been seen since then.'}
      </p>
      <footer className="ui-actions" inert={!armed}>
        <Button onPress={() => answer(false)}>Decline</Button>
        <Button tone="primary" onPress={() => answer(true)}>
          Allow
        </Button>
      </footer>
    </Dialog>
  );
}
