import type { ReactElement } from 'react';
import type { HistoryEntry } from '../../../protocol/replays.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { useNavigation } from '../navigation.ts';
import { canBeReviewed, factsOf, stateOf, titleOf } from './entries.ts';
import { exportReplay } from './replay-files.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface RowProps {
  readonly entry: HistoryEntry;
  readonly onDelete: () => void;
}

export function HistoryRow({ entry, onDelete }: RowProps): ReactElement {
  const session = useSession();
  const { go } = useNavigation();
  const { gameId, event, outcome, imported, playedAt } = entry;
  const state = stateOf(entry);
  const runningEvent = event && !event.isMatchOver ? event.eventId : null;

  return (
    <div className="ui-save" data-tone={state.tone}>
      <span className="ui-save-state">{state.text}</span>
      <div className="ui-save-title">
        <strong className="ui-clip">{titleOf(entry)}</strong>
        <p className="ui-hint ui-clip">{entry.players.map(({ deck }) => deck).join(' vs ')}</p>
      </div>
      <div className="ui-save-facts ui-hint">
        <span className="ui-clip">{factsOf(entry)}</span>
        <time dateTime={new Date(playedAt).toISOString()}>{DATE.format(playedAt)}</time>
      </div>
      <div className="ui-save-actions">
        {runningEvent !== null && (
          <Button onPress={() => void session.send('openEvent', { eventId: runningEvent })}>
            To the event
          </Button>
        )}
        {runningEvent === null && !outcome && !imported && (
          <Button onPress={() => void session.send('openGame', { gameId })}>
            {entry.lan ? 'Host again' : 'Continue'}
          </Button>
        )}
        {canBeReviewed(entry) && <Button onPress={() => go({ to: 'review', gameId })}>Review</Button>}
        <Button icon="play" onPress={() => go({ to: 'replay', gameId })}>
          Replay
        </Button>
        <Button
          tone="quiet"
          icon="eye"
          aria-label="View the result"
          isDisabled={!outcome || imported || runningEvent !== null}
          onPress={() => void session.send('openGame', { gameId })}
        />
        <Button
          tone="quiet"
          icon="download"
          aria-label="Export"
          onPress={() => void exportReplay(session, gameId)}
        />
        <Button
          tone="quiet"
          icon="trash"
          aria-label="Delete"
          isDisabled={runningEvent !== null}
          onPress={onDelete}
        />
      </div>
    </div>
  );
}
