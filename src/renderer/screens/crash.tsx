import { Component, type ReactNode } from 'react';
import { SessionContext } from '../session/context.ts';
import { problemOf } from '../session/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

interface CrashState {
  readonly cause: string | null;
}

/** A fault in a screen loses nothing, since the game lives in the host. */
export class CrashBoundary extends Component<{ readonly children: ReactNode }, CrashState> {
  override state: CrashState = { cause: null };

  static getDerivedStateFromError(error: unknown): CrashState {
    return { cause: problemOf(error).text };
  }

  override render(): ReactNode {
    if (this.state.cause === null) return this.props.children;
    return (
      <Dialog title="This screen failed" role="alertdialog">
        <p>Your game is safe. Reload, and go on with it.</p>
        <p className="ui-problem">{this.state.cause}</p>
        <footer className="ui-actions">
          <SessionContext.Consumer>
            {(session) => (
              <Button onPress={() => void session?.leave().then(() => this.setState({ cause: null }))}>
                Leave this screen
              </Button>
            )}
          </SessionContext.Consumer>
          <Button tone="primary" autoFocus onPress={() => location.reload()}>
            Reload
          </Button>
        </footer>
      </Dialog>
    );
  }
}
