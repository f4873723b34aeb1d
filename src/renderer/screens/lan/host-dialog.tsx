import type { ReactElement } from 'react';
import { useAttempt, useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { usePlayerName } from '../player-name.ts';

export function HostDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const name = usePlayerName('Host');

  return (
    <Dialog title="Host a game" onClose={onClose}>
      <form
        className="ui-stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.run(() => session.request('hostTable', { name: name.keep() }));
        }}
      >
        <p className="ui-dim">
          A friend on your network joins with a code, from Holotable or from any browser. If your firewall
          asks, allow private networks.
        </p>
        <TextBox {...name.field} autoFocus />
        {attempt.problem && (
          <p className="ui-problem" role="alert">
            {attempt.problem.text}
          </p>
        )}
        <footer className="ui-actions">
          <Button type="submit" tone="primary" icon="host" isPending={attempt.pending}>
            Open the table
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
