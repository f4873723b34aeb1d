import type { ReactElement } from 'react';
import type { HistoryEntry } from '../../../protocol/replays.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import type { IconName } from '../../ui/icon.tsx';
import { ReviewAndReplay } from '../game/looking-back.tsx';
import { canBeReviewed, decksOf, factsOf, stateOf, titleOf } from './entries.ts';
import { exportReplay } from './replay-files.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface RowProps {
  readonly entry: HistoryEntry;
  readonly onDelete: () => void;
}

export function HistoryRow({ entry, onDelete }: RowProps): ReactElement {
  const session = useSession();
  const { gameId, event, outcome, imported, playedAt } = entry;
  const state = stateOf(entry);
  const runningEvent = event && !event.isMatchOver ? event.eventId : null;
  const open = (): void => void session.send('openGame', { gameId });

  return (
    <div className="ui-save" data-tone={state.tone}>
      <span className="ui-save-state">{state.text}</span>
      <div className="ui-save-title">
        <strong className="ui-clip">{titleOf(entry)}</strong>
        <p className="ui-hint ui-clip">{decksOf(entry)}</p>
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
          <Button onPress={open}>{entry.lan ? 'Host again' : 'Continue'}</Button>
        )}
        <ReviewAndReplay gameId={gameId} canBeReviewed={canBeReviewed(entry)} />
        <Tool
          icon="eye"
          label="View the result"
          onPress={outcome && !imported && runningEvent === null ? open : null}
        />
        <Tool icon="download" label="Export" onPress={() => void exportReplay(session, gameId)} />
        <Tool icon="trash" label="Delete" onPress={runningEvent === null ? onDelete : null} />
      </div>
    </div>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** With null, it only keeps its place in the row. */
  readonly onPress: (() => void) | null;
}

function Tool({ icon, label, onPress }: ToolProps): ReactElement {
  return (
    <span title={label} style={{ visibility: onPress ? undefined : 'hidden' }}>
      <Button tone="quiet" icon={icon} aria-label={label} onPress={onPress ?? undefined} />
    </span>
  );
}
