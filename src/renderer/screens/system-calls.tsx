import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { SystemCall } from '../../protocol/system.ts';
import { useSession } from '../session/context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ROUTE_NAMES, type Route } from './route-stack.ts';
import { SettingsDialog } from './settings.tsx';
import { useSystemCalls } from './system/use-system-calls.ts';

function routeFor(call: SystemCall): Route | 'settings' {
  if (call.type === 'go') return call.to === 'settings' ? call.to : { to: call.to };
  const file = { name: call.name, text: call.text };
  switch (call.kind) {
    case 'deck':
      return { to: 'decks', file };
    case 'army':
      return { to: 'legion', army: file };
    case 'position':
      return { to: 'sandbox', file };
    case 'replay':
      return { to: 'history', file };
  }
}

interface SystemCallsProps {
  /** Where the host has put this screen. Nobody is taken from there unasked, and a shared place is left from within. */
  readonly place: 'own' | 'shared' | null;
  readonly onOpen: (route: Route, isFile: boolean) => void;
}

/** Takes a file that was opened from the system, or an item of the window's menus, to its screen. */
export function SystemCalls({ place, onOpen }: SystemCallsProps): ReactElement | null {
  const session = useSession();
  const [held, setHeld] = useState<readonly (readonly [Route, isFile: boolean])[]>([]);
  const [asking, setAsking] = useState<{ readonly what: string; readonly isFile: boolean } | null>(null);
  const [showsSettings, setShowsSettings] = useState(false);

  useSystemCalls((call) => {
    const route = routeFor(call);
    const isFile = call.type === 'file';
    if (route === 'settings') return setShowsSettings(true);
    if (place === null) return onOpen(route, isFile);
    setHeld((before) => [...before, [route, isFile]]);
    setAsking({ what: isFile ? call.name : ROUTE_NAMES[route.to], isFile });
  });

  const release = useEffectEvent(() => {
    for (const each of held) onOpen(...each);
    setHeld([]);
    setAsking(null);
  });
  useEffect(() => {
    if (place === null) release();
  }, [place]);

  function stay(): void {
    setHeld(held.filter(([, isFile]) => isFile));
    setAsking(null);
  }

  if (showsSettings) return <SettingsDialog onClose={() => setShowsSettings(false)} />;
  if (!asking) return null;
  return (
    <Dialog title="You are at a table" size="small" role="alertdialog" onClose={stay}>
      <p className="ui-dim ui-breaks">
        {asking.what} {asking.isFile ? 'opens' : 'can be opened'} once you have left it.
      </p>
      <footer className="ui-actions">
        <Button autoFocus onPress={stay}>
          Stay
        </Button>
        {place === 'own' && (
          <Button tone="primary" onPress={() => void session.leave()}>
            Leave now
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
