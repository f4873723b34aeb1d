import { Suspense, lazy, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { EventSummary } from '../../../protocol/events.ts';
import type { HistoryEntry, HistoryPage } from '../../../protocol/replays.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { useSavedEvents } from '../event/use-saved-events.ts';
import { stageOf, titleOf } from '../event/wording.ts';
import { useHistory } from '../history/use-history.ts';
import { HostDialog } from '../lan/host-dialog.tsx';
import { useNavigation } from '../navigation.ts';
import { SettingsDialog } from '../settings.tsx';
import { count, percent, progressOf, timeAgo } from '../wording.ts';
import { Projector } from './projector.tsx';
import { Wordmark } from './wordmark.tsx';
import './home.css';

const Hologram = lazy(async () => ({ default: (await import('./hologram.tsx')).Hologram }));

export function Home(): ReactElement {
  const { go } = useNavigation();
  const session = useSession();
  const saved = useHistory().first;
  const [events] = useSavedEvents();
  const gauntlet = useSessionState('gauntlet');
  const [dialog, setDialog] = useState<'host' | 'settings' | null>(null);
  const unfinished = saved?.unfinished;
  const going = events?.events.filter(({ stage }) => stage !== 'over') ?? [];
  const event = going.find(({ playedAt }) => playedAt > (unfinished?.playedAt ?? 0));
  const waiting = event
    ? {
        detail: describeEvent(event),
        onPress: () => void session.send('openEvent', { eventId: event.eventId }),
      }
    : unfinished && {
        detail: describeGame(unfinished),
        onPress: () => void session.send('openGame', { gameId: unfinished.gameId }),
      };

  return (
    <main className="ui-home ui-backdrop">
      <div className="ui-home-stage" aria-hidden="true">
        <Projector />
        <Suspense>
          {saved && (
            <Hologram leaders={unfinished?.game === 'unlimited' ? rivalsIn(unfinished) : undefined} />
          )}
        </Suspense>
      </div>
      <div className="ui-home-column">
        <Wordmark />
        <nav aria-label="Main menu">
          {saved && events && (
            <>
              {waiting && <Entry icon="play" label="Continue" leads isWide {...waiting} />}
              <Entry
                icon="plus"
                label="New game"
                detail="Unlimited, against a bot or a friend at this screen"
                leads={!waiting}
                isWide
                onPress={() => go({ to: 'newGame' })}
              />
              <Entry
                icon="cap"
                label="Learn"
                detail="Tutorial, puzzles, sandbox"
                onPress={() => go({ to: 'learn' })}
              />
              <Entry
                icon="dice"
                label="Legion"
                detail="The miniatures game"
                onPress={() => go({ to: 'legion' })}
              />
              <Entry
                icon="trophy"
                label="Events"
                detail={going.length > 0 ? `${going.length} unfinished` : 'Sealed, draft and matches'}
                onPress={() => go({ to: 'events' })}
              />
              <Entry
                icon="cards"
                label="Decks"
                detail={
                  gauntlet?.status === 'running'
                    ? `Testing ${gauntlet.deck.name} · ${percent(gauntlet.total.games / gauntlet.planned)}`
                    : 'Import, build and test'
                }
                onPress={() => go({ to: 'decks' })}
              />
              <Entry
                icon="host"
                label="Host a game"
                detail="A table on your network"
                onPress={() => setDialog('host')}
              />
              <Entry
                icon="join"
                label="Join a game"
                detail="Sit at a friend’s table"
                onPress={() => go({ to: 'join' })}
              />
              <Entry
                icon={saved.unreadable.length > 0 ? 'warning' : 'clock'}
                label="History"
                detail={inventory(saved)}
                onPress={() => go({ to: 'history' })}
              />
              <Entry
                icon="settings"
                label="Settings"
                detail="Name, text, motion, sound"
                onPress={() => setDialog('settings')}
              />
            </>
          )}
        </nav>
      </div>
      <p className="ui-home-note ui-hint">An unofficial fan project</p>
      {dialog === 'host' && <HostDialog onClose={() => setDialog(null)} />}
      {dialog === 'settings' && <SettingsDialog onClose={() => setDialog(null)} />}
    </main>
  );
}

/** The player's leader, and that of the next seat. */
function rivalsIn({ players, seat }: HistoryEntry): (string | undefined)[] {
  return [0, 1].map((step) => players[((seat ?? 0) + step) % players.length]?.leader);
}

function describeGame(game: HistoryEntry): string {
  const rivals = game.players.filter((_, seat) => seat !== game.seat).map(({ name }) => name);
  const who = game.seat === null ? `, ${rivals.join(' vs ')}` : ` against ${rivals.join(', ')}`;
  return [
    ...(game.game === 'legion' ? ['Legion'] : []),
    progressOf(game) + who,
    timeAgo(game.playedAt, Date.now()),
  ].join(' · ');
}

function describeEvent({ plan, stage, round, playedAt }: EventSummary): string {
  return [titleOf(plan), stageOf(plan, stage, round), timeAgo(playedAt, Date.now())].join(' · ');
}

function inventory({ total, unread, unreadable }: HistoryPage): string {
  if (unreadable.length > 0) return `${count(unreadable.length, 'save')} cannot be opened`;
  return total > 0 ? count(total + unread, 'game') : 'Saved games and replays';
}

interface EntryProps {
  readonly icon: IconName;
  readonly label: string;
  readonly detail: string;
  /** The likeliest thing to do, which Enter does. */
  readonly leads?: boolean;
  readonly isWide?: boolean;
  readonly onPress: () => void;
}

function Entry({ icon, label, detail, leads, isWide, onPress }: EntryProps): ReactElement {
  return (
    <Button
      className="ui-entry"
      data-leads={leads || undefined}
      data-wide={isWide || undefined}
      data-icon={icon}
      autoFocus={leads}
      onPress={onPress}
    >
      <Icon name={icon} />
      <span>
        <strong>{label}</strong> <small className="ui-clip">{detail}</small>
      </span>
      {isWide && <Icon name="next" />}
    </Button>
  );
}
