import type { ReactElement } from 'react';
import emblem from '../../emblem.svg';
import { useSession } from '../../session/context.ts';
import type { Cover } from '../../session/state.ts';
import { Button } from '../../ui/button.tsx';
import { useArmed } from '../../ui/use-armed.ts';

/** Hides the table while two people change places at one screen. */
export function CoverScreen({ cover }: { readonly cover: Cover }): ReactElement {
  const session = useSession();
  const armed = useArmed();
  const { gameId, seat, name, answered } = cover;

  return (
    <main className="ui-cover ui-backdrop">
      <img src={emblem} alt="" />
      <p className="ui-label">Pass the screen to</p>
      <h1>{name}</h1>
      <p className="ui-dim">The table stays hidden until they are ready.</p>
      <Button
        tone="primary"
        icon="eye"
        autoFocus
        isPending={answered || !armed}
        onPress={() => void session.send('uncover', { gameId, seat })}
      >
        Show my cards
      </Button>
      <Button tone="quiet" isDisabled={!armed} onPress={() => void session.leave()}>
        Save and leave
      </Button>
    </main>
  );
}
