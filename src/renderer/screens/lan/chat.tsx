import { useEffect, useRef, useState, type ReactElement } from 'react';
import { MAX_CHAT_TEXT, type ChatLine } from '../../../protocol/lan.ts';
import { useAttempt, useSession, useSessionState } from '../../session/context.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import './chat.css';

export function Chat(): ReactElement {
  const session = useSession();
  const lines = useSessionState('chat');
  const attempt = useAttempt();
  const log = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');

  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines]);

  async function say(): Promise<void> {
    await session.request('chat', { text: typed.trim() });
    // Only now, so that a refused line is not lost; and the player may have typed on meanwhile.
    setTyped((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
  }

  return (
    <div className="ui-chat">
      <div className="ui-chat-log" role="log" aria-label="Chat" tabIndex={0} ref={log}>
        {lines.map((line, index) => (
          <SpokenLine key={index} line={line} />
        ))}
      </div>
      <Alert>{attempt.problem?.text}</Alert>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim() !== '') attempt.run(say);
        }}
      >
        <input
          className="ui-input"
          aria-label="Message"
          placeholder="Say something"
          autoComplete="off"
          enterKeyHint="send"
          maxLength={MAX_CHAT_TEXT}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" icon="next" aria-label="Send" />
      </form>
    </div>
  );
}

function SpokenLine({ line: { from, seat, text } }: { readonly line: ChatLine }): ReactElement {
  const event = useSessionState('event');
  const own = useSessionState('room')?.seat ?? 0;
  // An event's lines have no seat, so its speakers are known by name.
  const entrant = event?.entrants.findIndex(({ name }) => name === from) ?? -1;
  const isWatching = seat === null && entrant < 0;
  const isOwn = event ? entrant === event.own?.entrant : seat === own;
  const voice = from === null ? 'table' : isWatching ? 'spectator' : isOwn ? 'near' : 'far';
  return (
    <p className="ui-chat-line" data-voice={voice}>
      {from !== null && (
        <b>
          <bdi>{from}</bdi>
          {isWatching && ' (watching)'}{' '}
        </b>
      )}
      <bdi>{text}</bdi>
    </p>
  );
}
