import { useState, type ReactElement } from 'react';
import type { Army } from '../../../games/legion/content/index.ts';
import type { OpenedFile } from '../navigation.ts';
import { lastPlan, USUAL_PLAN, withArmy, withMode } from './battle-plan.ts';
import { ArmyBuilder } from './builder.tsx';
import { ArmyLibrary } from './library.tsx';
import { NewBattle } from './new-battle.tsx';
import type { Entry } from './use-armies.ts';

type View =
  | { readonly is: 'battle' }
  | { readonly is: 'library'; readonly startAt?: string; readonly file?: OpenedFile }
  | { readonly is: 'builder'; readonly army: Army; readonly from?: Entry };

interface LegionProps {
  /** A list to import. */
  readonly army?: OpenedFile;
}

/** A new game of Legion, with the library of armies and the builder behind it. */
export function LegionScreen({ army: file }: LegionProps): ReactElement {
  const [view, setView] = useState<View>(file ? { is: 'library', file } : { is: 'battle' });
  const [plan, setPlan] = useState(() => lastPlan.read() ?? USUAL_PLAN);

  function play({ key, army }: Entry): void {
    setPlan(withArmy(withMode(plan, army.mode), 0, key));
    setView({ is: 'battle' });
  }

  switch (view.is) {
    case 'battle':
      return <NewBattle plan={plan} onChange={setPlan} onArmies={() => setView({ is: 'library' })} />;
    case 'library':
      return (
        <ArmyLibrary
          startAt={view.startAt}
          incoming={view.file && { text: view.file.text, name: view.file.name.replace(/\.\w+$/, '') }}
          onEdit={(army, from) => setView({ is: 'builder', army, from })}
          onPlay={play}
          onBack={() => setView({ is: 'battle' })}
        />
      );
    case 'builder':
      return (
        <ArmyBuilder
          id={view.from?.id}
          start={view.army}
          onLeave={(to, entry = view.from) =>
            to === 'play' && entry ? play(entry) : setView({ is: 'library', startAt: entry?.key })
          }
        />
      );
  }
}
