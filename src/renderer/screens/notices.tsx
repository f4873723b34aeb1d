import { useEffect, type ReactElement } from 'react';
import { useSession, useSessionState } from '../session/context.ts';
import { downloadGame } from '../session/download.ts';
import type { ShownNotice } from '../session/state.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import './notices.css';

const PASSING_MS = 7_000;

const KINDS: Record<ShownNotice['kind'], { title: string; tone: 'bad' | 'warning' | 'good'; passes?: true }> =
  {
    notSaved: { title: 'Saving has stopped', tone: 'bad' },
    savedAgain: { title: 'Saving works again', tone: 'good', passes: true },
    event: { title: 'A file of the event', tone: 'warning' },
    rulesChanged: { title: 'The rules have been updated', tone: 'warning' },
    fault: { title: 'Something went wrong', tone: 'bad' },
    settings: { title: 'Settings', tone: 'warning' },
    network: { title: 'Network', tone: 'warning' },
    refusal: { title: 'That did not work', tone: 'warning', passes: true },
  };

export function Notices(): ReactElement {
  const notices = useSessionState('notices');
  // The attribute keeps notices in reach while a dialog is open.
  return (
    <div className="ui-notices" data-react-aria-top-layer>
      {notices.map((notice) => (
        <NoticeCard key={notice.kind} notice={notice} />
      ))}
    </div>
  );
}

function NoticeCard({ notice }: { readonly notice: ShownNotice }): ReactElement {
  const session = useSession();
  const { title, tone, passes } = KINDS[notice.kind];
  const { gameId } = notice;

  useEffect(() => {
    if (!passes) return;
    const timer = setTimeout(() => session.dismissNotice(notice.kind), PASSING_MS);
    return () => clearTimeout(timer);
  }, [session, notice, passes]);

  return (
    <div className="ui-notice" data-tone={tone} role="alert">
      <Icon name={tone === 'good' ? 'check' : 'warning'} />
      <div>
        <strong>{title}</strong>
        <p className="ui-hint">{notice.text}</p>
      </div>
      {notice.kind === 'fault' && gameId !== null && session.role === 'owner' && (
        <Button icon="download" onPress={() => void downloadGame(session, 'exportGame', gameId)}>
          Export for a bug report
        </Button>
      )}
      <Button
        tone="quiet"
        icon="close"
        aria-label="Dismiss"
        onPress={() => session.dismissNotice(notice.kind)}
      />
    </div>
  );
}
