import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button as PlainButton } from 'react-aria-components';
import { z } from 'zod';
import { useAttempt, useSession, useSessionState } from '../../session/context.ts';
import { storedValue } from '../../session/storage.ts';
import { Button } from '../../ui/button.tsx';
import { Empty } from '../../ui/empty.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { useBack } from '../navigation.ts';
import { usePlayerName } from '../player-name.ts';
import { JoinProblem, RoleField } from './join-fields.tsx';
import './join.css';

const lastAddress = storedValue('lastAddress', z.string());

export function JoinGame(): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const name = usePlayerName('Guest');
  const codeBox = useRef<HTMLInputElement>(null);
  const [address, setAddress] = useState(() => lastAddress.read() ?? '');
  const [code, setCode] = useState('');
  const [spectate, setSpectate] = useState(false);

  async function join(): Promise<void> {
    await session.request('join', { address, code, name: name.keep(), spectate });
    // A pasted invitation holds a code that will be stale next time.
    lastAddress.write(address.replace(/#.*/, ''));
  }

  function pick(found: string): void {
    setAddress(found);
    attempt.clear();
    codeBox.current?.focus();
  }

  return (
    <Page title="Join a game" back={useBack()}>
      <div className="ui-join">
        <Nearby picked={address} onPick={pick} />
        <form
          className="ui-panel ui-stack"
          aria-label="Join a table"
          onSubmit={(event) => {
            event.preventDefault();
            attempt.run(join);
          }}
        >
          <TextBox
            label="Address"
            placeholder="192.168.1.5"
            hint="As on the host’s screen. A name, IPv6 or a pasted link works too."
            maxLength={300}
            value={address}
            onChange={setAddress}
          />
          <div className="ui-join-pair">
            <TextBox
              label="Join code"
              isCode
              inputRef={codeBox}
              maxLength={40}
              value={code}
              onChange={setCode}
            />
            <TextBox {...name.field} />
          </div>
          <RoleField spectate={spectate} onChange={setSpectate} />
          {attempt.problem && <JoinProblem problem={attempt.problem} />}
          <Button
            type="submit"
            tone="primary"
            icon="join"
            isDisabled={address.trim() === ''}
            isPending={attempt.pending}
          >
            {attempt.pending ? 'Joining…' : 'Join'}
          </Button>
        </form>
      </div>
    </Page>
  );
}

interface NearbyProps {
  readonly picked: string;
  readonly onPick: (address: string) => void;
}

function Nearby({ picked, onPick }: NearbyProps): ReactElement {
  const session = useSession();
  const tables = useSessionState('nearby');
  const connected = useSessionState('link') === 'up';

  useEffect(() => {
    if (!connected) return;
    void session.send('discover', { on: true });
    return () => void session.request('discover', { on: false }).catch(() => {});
  }, [session, connected]);

  return (
    <section className="ui-panel ui-stack ui-nearby" aria-labelledby="nearby">
      <div className="ui-spread">
        <h2 className="ui-label" id="nearby">
          Tables on your network
        </h2>
        <span className="ui-spinner" />
      </div>
      {tables.length === 0 ? (
        <Empty icon="host" title="Looking for tables">
          Many networks hide them. If your friend’s does not appear, type its address.
        </Empty>
      ) : (
        <ul className="ui-list">
          {tables.map(({ name, address, compatible }) => (
            <li key={`${name} ${address}`}>
              <PlainButton
                className="ui-entry"
                aria-pressed={address === picked}
                onPress={() => onPick(address)}
              >
                <Icon name={compatible ? 'host' : 'warning'} />
                <span>
                  <strong className="ui-clip">{name}</strong>{' '}
                  <small className="ui-clip">
                    {address}
                    {!compatible && ' · another version of Holotable'}
                  </small>
                </span>
                <Icon name="next" />
              </PlainButton>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
