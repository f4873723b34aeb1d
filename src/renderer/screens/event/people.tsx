import { useState, type ReactElement, type ReactNode } from 'react';
import type { EntrantView, EventView } from '../../../protocol/events.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { FreeSeat } from '../lan/free-seat.tsx';
import { Talk } from '../lan/talk.tsx';
import { usualBot } from '../wording.ts';
import { nameOf } from './entrants.ts';
import './event.css';

interface Props {
  readonly event: EventView;
}

type Presence = 'open' | 'bot' | 'standIn' | 'away' | 'here';

function presenceOf({ kind, bot, connected }: EntrantView): Presence {
  if (kind !== 'person') return kind;
  return bot !== null ? 'standIn' : connected ? 'here' : 'away';
}

const PRESENCES = {
  open: { icon: 'host', words: 'For whoever joins next' },
  bot: { icon: 'bot', words: 'Bot' },
  standIn: { icon: 'bot', words: 'A bot stands in' },
  away: { icon: 'warning', words: 'Not connected' },
  here: { icon: 'person', words: 'Connected' },
} as const;

export function EntrantIcon({ entrant }: { readonly entrant: EntrantView }): ReactElement {
  return <Icon name={PRESENCES[presenceOf(entrant)].icon} />;
}

interface ListProps extends Props {
  /** The bot that a seat is given to, if not the usual one. */
  readonly bot?: string;
  /** More about an entrant, at the end of its row. */
  readonly detail?: (entrant: EntrantView) => ReactNode;
}

/** Who holds each seat, with the host's ways to change that. */
export function EntrantList({ event, bot, detail }: ListProps): ReactElement {
  const usual = usualBot(useSessionState('bots'));
  return (
    <ul className="ui-list ui-entrants" aria-label="Players">
      {event.entrants.map((entrant, index) => {
        const presence = presenceOf(entrant);
        const isOwn = index === event.own?.entrant;
        return (
          <li key={index} data-presence={presence}>
            <EntrantIcon entrant={entrant} />
            <div>
              <strong className="ui-clip">{nameOf(entrant)}</strong>
              <span className="ui-hint">
                {isOwn && presence === 'here' ? 'You' : PRESENCES[presence].words}
              </span>
            </div>
            {event.arranges && !isOwn && <SeatButtons event={event} index={index} bot={bot ?? usual} />}
            {detail?.(entrant)}
          </li>
        );
      })}
    </ul>
  );
}

function SeatButtons({
  event,
  index,
  bot,
}: Props & { readonly index: number; readonly bot: string }): ReactElement | null {
  const session = useSession();

  const entrant = event.entrants[index]!;
  const { kind, name } = entrant;
  const presence = presenceOf(entrant);
  if (!event.lan || event.stage === 'over') return null;

  const give = (to: string | null): void => void session.send('setEntrant', { entrant: index, bot: to });

  return (
    <div className="ui-tools">
      {(presence === 'open' || (entrant.bot === null && event.stage !== 'lobby')) && (
        <Button tone={presence === 'here' ? 'quiet' : 'plain'} onPress={() => give(bot)}>
          Give to a bot
        </Button>
      )}
      {kind === 'bot' && (
        <Button tone="quiet" onPress={() => give(null)}>
          Free the seat
        </Button>
      )}
      {kind === 'person' && <FreeSeat name={name} tone="quiet" onFree={() => give(null)} />}
    </div>
  );
}

/** Opens the list of players and the chat. It tells of an absent player, and of lines not yet read. */
export function PeopleButton({ event }: Props): ReactElement {
  const spoken = useSessionState('chat').filter(({ from }) => from !== null);
  const [lastRead, setLastRead] = useState(spoken.at(-1));
  const [isOpen, setIsOpen] = useState(false);
  const unread = isOpen ? 0 : spoken.length - 1 - spoken.findLastIndex((line) => line === lastRead);
  const absent = event.entrants.filter((entrant) => ['away', 'open'].includes(presenceOf(entrant))).length;
  const isMissed = absent > 0 && event.stage !== 'over';

  function close(): void {
    setLastRead(spoken.at(-1));
    setIsOpen(false);
  }

  return (
    <>
      <Button
        tone={isMissed ? 'danger' : 'plain'}
        icon={isMissed ? 'warning' : 'chat'}
        onPress={() => setIsOpen(true)}
      >
        Players{isMissed && ` · ${absent} away`}
        {unread > 0 && ` · ${unread} new`}
      </Button>
      {isOpen && (
        <Dialog title="Players and chat" size="large" onClose={close}>
          <div className="ui-gathering">
            <EntrantList event={event} />
            <div className="ui-event-talk">
              <Talk at={event} />
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function TakeSeatBack(): ReactElement {
  const session = useSession();
  return (
    <Button tone="primary" icon="person" onPress={() => void session.send('takeSeatBack', {})}>
      Take my seat back
    </Button>
  );
}
