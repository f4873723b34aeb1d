import { useState, type ReactElement } from 'react';
import type { Replay } from '../../../protocol/replays.ts';
import { useAttempt, useSession } from '../../session/context.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segments } from '../../ui/fields.tsx';
import { useIsAtSharedPlace } from '../navigation.ts';
import { botSegments, usualBot } from '../wording.ts';

interface PlayFromProps {
  readonly replay: Replay;
  readonly moment: number;
  readonly onClose: () => void;
}

/** Asks who plays on from a moment of a replay, and against which bot. */
export function PlayFrom({ replay, moment, onClose }: PlayFromProps): ReactElement {
  const session = useSession();
  const { entry, viewer, viewers, bots } = replay;
  const isShared = useIsAtSharedPlace();
  const isOpen = viewers.includes('referee');
  const seats = [...entry.players.keys()].filter((seat) => viewers.includes(seat) || viewer === 'spectator');
  const [seat, setSeat] = useState(typeof viewer === 'number' ? viewer : (entry.seat ?? 0));
  const [bot, setBot] = useState(usualBot(bots));
  const starting = useAttempt();

  const start = (): void =>
    starting.run(() =>
      session.request('playFrom', { gameId: entry.gameId, moment, seat, bot }).then(onClose),
    );

  return (
    <Dialog title="Play from here" onClose={onClose}>
      <p className="ui-dim">
        A new game begins at this moment, and the one that you are watching stays as it is.{' '}
        {isOpen
          ? 'Everything lies as it lay then, hidden cards included.'
          : 'That one still has secrets, so all that you could not see is made up afresh.'}
      </p>
      {seats.length > 1 && (
        <Segments
          label="You play"
          segments={seats.map((each) => ({
            value: each,
            label: entry.players[each]!.name,
            hint: entry.players[each]!.deck,
          }))}
          value={seat}
          onChange={setSeat}
        />
      )}
      <Segments
        label="Against"
        segments={botSegments(bots).map((each) =>
          replay.game === 'legion' ? { ...each, hint: undefined } : each,
        )}
        value={bot}
        onChange={setBot}
      />
      {isShared && <p className="ui-problem">Leave your table or your event first.</p>}
      <Alert>{starting.problem?.text}</Alert>
      <footer className="ui-actions">
        <Button onPress={onClose}>Cancel</Button>
        <Button tone="primary" autoFocus isDisabled={isShared} isPending={starting.pending} onPress={start}>
          Start
        </Button>
      </footer>
    </Dialog>
  );
}
