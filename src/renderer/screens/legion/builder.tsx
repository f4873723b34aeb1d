import { useMemo, useState, type ReactElement } from 'react';
import { armyName, armyProblems, LIST_LIMITS } from '../../../games/legion/armies/index.ts';
import { FACTION_NAMES, FACTIONS, type Army } from '../../../games/legion/content/index.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { BuilderPage, LeaveUnsaved, NameField } from '../builder/builder-page.tsx';
import { useAutosave, useSteps } from '../builder/use-work.ts';
import { useUndoKeys } from '../builder/undo.tsx';
import { ArmyPanel } from './army-panel.tsx';
import { Browser, type Sight } from './browser.tsx';
import { ExportArmy } from './export-army.tsx';
import type { Offer } from './offers.ts';
import { entryOf, type Entry } from './use-armies.ts';
import { MODE_SEGMENTS } from './words.ts';

import './builder.css';

const FACTION_OPTIONS = FACTIONS.map((value) => ({ value, label: FACTION_NAMES[value] }));

interface BuilderProps {
  /** Left out for an army that is not in the library yet. It is first saved when it is first changed. */
  readonly id?: string;
  readonly start: Army;
  /** `entry` is left out if the army never came into the library. */
  readonly onLeave: (to: 'library' | 'play', entry?: Entry) => void;
}

export function ArmyBuilder({ id, start, onLeave }: BuilderProps): ReactElement {
  const session = useSession();
  const steps = useSteps<Army>(start);
  const { work: present, step } = steps;
  const [name, setName] = useState(start.name ?? '');
  const work = useMemo(() => ({ army: { ...present, name: name.trim() || null } }), [present, name]);
  const saving = useAutosave<typeof work>(id, work, (changed) => session.request('saveArmy', changed));
  const { saver } = saving;
  const [dialog, setDialog] = useState<'export' | 'unsaved' | null>(null);
  const [looking, setLooking] = useState<Sight>({ shelf: 'units', group: null, place: 0 });
  useUndoKeys(step);

  const { army } = work;
  const sight = { ...looking, place: Math.min(looking.place, army.units.length - 1) };
  const look = (change: Partial<Sight>): void => setLooking({ ...looking, ...change });
  const entry = (): Entry | undefined => (saver.id ? entryOf({ id: saver.id, army }) : undefined);

  function press(offer: Offer): void {
    step(offer.press);
    if (offer.subject.kind === 'unit') look({ place: army.units.length });
  }

  async function leave(to: 'library' | 'play'): Promise<void> {
    if (await saver.flush()) onLeave(to, entry());
    else if (to === 'library') setDialog('unsaved');
  }

  const fields = (
    <>
      <NameField
        label="Army name"
        placeholder={armyName({ ...army, name: null })}
        maxLength={LIST_LIMITS.name}
        value={name}
        onChange={setName}
      />
      <Select
        label="Faction"
        isBare
        options={FACTION_OPTIONS}
        value={army.faction}
        onChange={(faction) => step((now) => ({ ...now, faction }))}
      />
      <Select
        label="Size"
        isBare
        options={MODE_SEGMENTS}
        value={army.mode}
        onChange={(mode) =>
          step((now) => ({ ...now, mode, battleDeck: mode === 'recon' ? null : now.battleDeck }))
        }
      />
    </>
  );
  const actions = (
    <>
      <Button icon="download" onPress={() => setDialog('export')}>
        Export
      </Button>
      <Button
        tone="primary"
        icon="play"
        isDisabled={armyProblems(army).length > 0}
        onPress={() => void leave('play')}
      >
        Play
      </Button>
    </>
  );
  return (
    <BuilderPage
      title="Army builder"
      back={{ label: 'Armies', go: () => void leave('library') }}
      fields={fields}
      steps={steps}
      status={saving}
      actions={actions}
    >
      <div className="ui-builder-body">
        <Browser army={army} sight={sight} onLook={look} onPress={press} />
        <ArmyPanel army={army} sight={sight} onLook={look} onChange={step} />
      </div>
      {dialog === 'export' && <ExportArmy army={army} onClose={() => setDialog(null)} />}
      {dialog === 'unsaved' && (
        <LeaveUnsaved
          what="army"
          onLeave={() => onLeave('library', entry())}
          onStay={() => setDialog(null)}
        />
      )}
    </BuilderPage>
  );
}
