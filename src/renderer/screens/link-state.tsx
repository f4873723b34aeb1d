import type { ReactElement } from 'react';
import { useSession, useSessionState } from '../session/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

export function LinkLost(): ReactElement | null {
  const session = useSession();
  const link = useSessionState('link');
  const atLanTable = useSessionState('atLanTable');
  const room = useSessionState('room');
  const event = useSessionState('event');
  const hosting = !!(room ?? event)?.invitation;
  if (link !== 'down') return null;

  const isVisiting = session.role === 'guest' || (atLanTable && !hosting);
  return (
    <Dialog title="Reconnecting" size="small" role="alertdialog">
      <p className="ui-reconnecting">
        <span className="ui-spinner" />
        {isVisiting
          ? 'The host cannot be reached. Your place is kept, and play goes on by itself once the host is back.'
          : 'Holotable is not answering. If it has stopped, start it again: your game is saved.'}
      </p>
      {isVisiting && (
        <footer className="ui-actions">
          <Button onPress={() => void session.leave()}>Leave the table</Button>
        </footer>
      )}
    </Dialog>
  );
}

/** Tells the owner why their table went away, or why the host itself turned this page down. */
export function SentAway(): ReactElement | null {
  const session = useSession();
  const problem = useSessionState('sentAway');
  const hasHost = useSessionState('link') !== 'idle';
  if (!problem) return null;

  const close = hasHost ? (): void => session.acknowledgeSentAway() : undefined;
  return (
    <Dialog
      title={hasHost ? 'No longer at the table' : 'Not connected'}
      size="small"
      role="alertdialog"
      onClose={close}
    >
      <p className="ui-dim">{problem.text}</p>
      <footer className="ui-actions">
        <Button autoFocus onPress={close ?? (() => location.reload())}>
          {hasHost ? 'OK' : 'Try again'}
        </Button>
      </footer>
    </Dialog>
  );
}
