import { useState, type ReactElement } from 'react';
import type { EventSummary } from '../../../../protocol/events.ts';
import { useSession } from '../../../session/context.ts';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from '../../../ui/dialog.tsx';
import { DamagedFiles } from '../../library/damaged-files.tsx';
import { count, recordOf, timeAgo } from '../../wording.ts';
import { useSavedEvents } from '../use-saved-events.ts';
import { ordinal, stageOf, titleOf } from '../wording.ts';

function stateOf({ plan, stage, round, standing, names }: EventSummary): string {
  const { rank, wins, losses } = standing;
  if (stage !== 'over') return stageOf(plan, stage, round);
  if (names.length > 2) return `${ordinal(rank)} at ${recordOf(standing)}`;
  return wins > losses ? 'Won' : wins < losses ? 'Lost' : 'Drawn';
}

/** The player's events, the unfinished ones first. */
export function SavedEvents(): ReactElement {
  const session = useSession();
  const [saved, refresh] = useSavedEvents();
  const [doomed, setDoomed] = useState<EventSummary | null>(null);
  const events = saved?.events.toSorted((a, b) => Number(a.stage === 'over') - Number(b.stage === 'over'));

  function remove({ eventId }: EventSummary): void {
    setDoomed(null);
    void session.send('deleteEvent', { eventId }).then(refresh);
  }

  return (
    <section className="ui-panel ui-saved-events" aria-label="Your events">
      <h2 className="ui-label">Your events</h2>
      <DamagedFiles files={saved?.unreadable} />
      <ul className="ui-list ui-event-list">
        {events?.map((event) => {
          const { eventId, plan, stage, lan, names, playedAt } = event;
          const facts = [
            names.length > 2 ? count(names.length, 'player') : names[1],
            lan && 'LAN',
            timeAgo(playedAt, Date.now()),
          ];
          return (
            <li key={eventId} data-over={stage === 'over' || undefined}>
              <strong className="ui-clip">{titleOf(plan)}</strong>
              <p className="ui-hint ui-clip">{facts.filter(Boolean).join(' · ')}</p>
              <div className="ui-tools">
                <span className="ui-label">{stateOf(event)}</span>
                <Button onPress={() => void session.send('openEvent', { eventId })}>
                  {stage === 'over' ? 'View' : lan ? 'Host again' : 'Continue'}
                </Button>
                <Button tone="quiet" icon="trash" aria-label="Delete" onPress={() => setDoomed(event)} />
              </div>
            </li>
          );
        })}
      </ul>
      {events?.length === 0 && (
        <p className="ui-dim">None yet. Each is saved here after every pick and every move.</p>
      )}
      {doomed && (
        <Confirm
          title="Delete this event?"
          confirm="Delete"
          cancel="Keep it"
          onConfirm={() => remove(doomed)}
          onCancel={() => setDoomed(null)}
        >
          {titleOf(doomed.plan)} will be gone for good. Your finished games, and any deck that you kept, stay.
        </Confirm>
      )}
    </section>
  );
}
