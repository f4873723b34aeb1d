import { useState, type ReactElement } from 'react';
import { readPageAddress } from '../../../protocol/socket-link.ts';
import { joinAsGuest } from '../../session/connect.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { Wordmark } from '../home/wordmark.tsx';
import { usePlayerName } from '../player-name.ts';
import { JoinProblem, RoleField } from './join-fields.tsx';
import './join.css';

/** What a friend with nothing installed sees at the host's address. */
export function GuestEntry(): ReactElement {
  const session = useSession();
  const joining = useSessionState('link') !== 'idle';
  const problem = useSessionState('sentAway');
  const name = usePlayerName('Guest');
  const [invited] = useState(() => readPageAddress(location.href).code.slice(0, 40));
  const [code, setCode] = useState(invited);
  const [spectate, setSpectate] = useState(false);

  return (
    <main className="ui-guest ui-backdrop">
      <Wordmark />
      <form
        className="ui-panel ui-stack"
        aria-label="Join this table"
        onSubmit={(event) => {
          event.preventDefault();
          if (!joining) joinAsGuest(session, code, name.keep(), spectate);
        }}
      >
        <div className="ui-join-pair">
          <TextBox
            label="Join code"
            isCode
            autoFocus={!invited}
            maxLength={40}
            value={code}
            onChange={setCode}
          />
          <TextBox {...name.field} autoFocus={!!invited} />
        </div>
        <RoleField spectate={spectate} onChange={setSpectate} />
        {problem && <JoinProblem problem={problem} />}
        <Button type="submit" tone="primary" icon="join" isDisabled={code.trim() === ''} isPending={joining}>
          {joining ? 'Joining…' : 'Join'}
        </Button>
      </form>
      <p className="ui-hint">The code is on the host’s screen. There is nothing to install.</p>
    </main>
  );
}
