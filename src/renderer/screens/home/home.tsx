import { Suspense, lazy, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { EventSummary } from '../../../protocol/events.ts';
import type { GameSummary, SavedGames } from '../../../protocol/games.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { stageOf, titleOf } from '../event/wording.ts';
import { HostDialog } from '../lan/host-dialog.tsx';
import { useNavigation } from '../navigation.ts';
import { SettingsDialog } from '../settings.tsx';
import { count, percent, progressOf, timeAgo } from '../wording.ts';
import { Projector } from './projector.tsx';
import { useSavedEvents, useSavedGames } from './use-saved-games.ts';
import { Wordmark } from './wordmark.tsx';
import './home.css';

const Hologram = lazy(async () => ({ default: (await import('./hologram.tsx')).Hologram }));

export function Home(): ReactElement {
  const { go } = useNavigation();
  const session = useSession();
  const [saved] = useSavedGames();
  const [events] = useSavedEvents();
  const gauntlet = useSessionState('gauntlet');
  const [dialog, setDialog] = useState<'host' | 'settings' | null>(null);
  const unfinished = saved?.games.find((game) => game.outcome === null);
  const going = events?.events.filter(({ stage }) => stage !== 'over') ?? [];
  const event = going.find(({ playedAt }) => playedAt > (unfinished?.playedAt ?? 0));

  return (
    <main className="ui-home ui-backdrop">
      <div className="ui-home-stage" aria-hidden="true">
        <Projector />
        <Suspense>
          {saved && <Hologram leaders={unfinished?.players.map(({ deck }) => deck.leaders[0])} />}
        </Suspense>
      </div>
      <div className="ui-home-column">
        <Wordmark />
        <nav aria-label="Main menu">
          {saved && events && (
            <>
              {event && (
                <Entry
                  icon="play"
                  label="Continue"
                  detail={describeEvent(event)}
                  leads
                  onPress={() => void session.send('openEvent', { eventId: event.eventId })}
                />
              )}
              {unfinished && !event && (
                <Entry
                  icon="play"
                  label="Continue"
                  detail={describe(unfinished)}
                  leads
                  onPress={() => void session.send('openGame', { gameId: unfinished.gameId })}
                />
              )}
              <Entry
                icon="plus"
                label="New game"
                detail="Against a bot, or a friend at this screen"
                leads={!unfinished && !event}
                onPress={() => go({ to: 'newGame' })}
              />
              <Entry
                icon="trophy"
                label="Events"
                detail={`Sealed, draft, best of three and Trilogy${going.length > 0 ? ` · ${going.length} unfinished` : ''}`}
                onPress={() => go({ to: 'events' })}
              />
              <Entry
                icon="cards"
                label="Decks"
                detail={
                  gauntlet?.status === 'running'
                    ? `Testing ${gauntlet.deck.name} · ${percent(gauntlet.total.games / gauntlet.planned)}`
                    : 'Import, build and test your own'
                }
                onPress={() => go({ to: 'decks' })}
              />
              <Entry
                icon="host"
                label="Host a game"
                detail="Open a table on your network"
                onPress={() => setDialog('host')}
              />
              <Entry
                icon="join"
                label="Join a game"
                detail="Sit down at a friend’s table"
                onPress={() => go({ to: 'join' })}
              />
              <Entry
                icon={saved.unreadable.length > 0 ? 'warning' : 'saves'}
                label="Saved games"
                detail={inventory(saved)}
                onPress={() => go({ to: 'history' })}
              />
              <Entry
                icon="settings"
                label="Settings"
                detail="Name, motion, sound and card images"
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

function describe(game: GameSummary): string {
  const rivals = game.players.filter((_, seat) => seat !== game.seat).map(({ name }) => name);
  const who = game.seat === null ? rivals.join(' vs ') : `against ${rivals.join(', ')}`;
  return `${progressOf(game)}${game.seat === null ? ',' : ''} ${who} · ${timeAgo(game.playedAt, Date.now())}`;
}

function describeEvent({ plan, stage, round, playedAt }: EventSummary): string {
  return [titleOf(plan), stageOf(plan, stage, round), timeAgo(playedAt, Date.now())].join(' · ');
}

function inventory({ games, unreadable }: SavedGames): string {
  if (unreadable.length > 0) return `${count(unreadable.length, 'save')} cannot be opened`;
  return games.length > 0 ? count(games.length, 'game') : 'Every game is saved as you play';
}

interface EntryProps {
  readonly icon: IconName;
  readonly label: string;
  readonly detail: string;
  /** The likeliest thing to do, which Enter does. */
  readonly leads?: boolean;
  readonly onPress: () => void;
}

function Entry({ icon, label, detail, leads, onPress }: EntryProps): ReactElement {
  return (
    <Button
      className="ui-entry"
      data-leads={leads || undefined}
      data-icon={icon}
      autoFocus={leads}
      onPress={onPress}
    >
      <Icon name={icon} />
      <span>
        <strong>{label}</strong> <small className="ui-clip">{detail}</small>
      </span>
      <Icon name="next" />
    </Button>
  );
}
