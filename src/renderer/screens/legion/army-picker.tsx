import { useState, type ReactElement } from 'react';
import { armyName, armyProblems } from '../../../games/legion/armies/index.ts';
import type { Army, Mode } from '../../../games/legion/content/index.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ArmyShelf } from './army-shelf.tsx';
import { ArmyHeading, ArmyList, ArmyVerdict, ArmyView } from './army-view.tsx';
import { ImportArmy } from './import-army.tsx';
import type { Subject } from './reader.tsx';
import { entryOf, isSameArmy, useArmies, type Entry } from './use-armies.ts';
import { MODE_NAMES } from './words.ts';

interface PickerProps {
  readonly mode: Mode;
  readonly value: Army | null;
  /** The army is legal, and of that size. `key` names its entry, unless a guest has imported it. */
  readonly onChange: (army: Army, key?: string) => void;
  readonly label?: string;
}

interface GalleryProps extends Pick<PickerProps, 'mode' | 'value'> {
  readonly onPick: (entry: Entry) => void;
  readonly onClose: () => void;
}

function Gallery({ mode, value, onPick, onClose }: GalleryProps): ReactElement {
  const entries = useArmies().entries.filter(({ army }) => army.mode === mode);
  const [key, setKey] = useState<string>();
  const chosen =
    entries.find((entry) => (key ? entry.key === key : isSameArmy(entry.army, value))) ?? entries[0]!;
  const isLegal = ({ army }: Entry): boolean => armyProblems(army).length === 0;
  return (
    <Dialog title={`${MODE_NAMES[mode]} armies`} size="large" onClose={onClose}>
      <div className="ui-army-gallery">
        <ArmyShelf
          entries={entries}
          selected={chosen}
          onSelect={setKey}
          onOpen={(entry) => isLegal(entry) && onPick(entry)}
        />
        <div className="ui-army-column">
          <ArmyHeading army={chosen.army} as="h3" />
          <ArmyView army={chosen.army} />
          {!isLegal(chosen) && <ArmyVerdict army={chosen.army} />}
        </div>
      </div>
      <footer className="ui-actions">
        <Button tone="primary" isDisabled={!isLegal(chosen)} onPress={() => onPick(chosen)}>
          Use this army
        </Button>
      </footer>
    </Dialog>
  );
}

/** One seat's army: a built-in one, one of the library, or a list from elsewhere. */
export function ArmyPicker({ mode, value, onChange, label = 'Army' }: PickerProps): ReactElement {
  const session = useSession();
  const [dialog, setDialog] = useState<'gallery' | 'import' | Subject | null>(null);
  const close = (): void => setDialog(null);

  function pick({ army, key }: { readonly army: Army; readonly key?: string }): void {
    close();
    onChange(army, key);
  }

  async function take(army: Army): Promise<void> {
    if (session.role === 'guest') return pick({ army });
    const { armies } = await session.request('listArmies', {});
    const same = armies.find((entry) => isSameArmy(entry.army, army));
    pick(entryOf(same ?? (await session.request('saveArmy', { army }))));
  }

  return (
    <div className="ui-army-picker" role="group" aria-label={label}>
      <div className="ui-tools">
        {value ? (
          <ArmyHeading army={value} as="h2" />
        ) : (
          <p className="ui-army-heading ui-dim">No army yet.</p>
        )}
        <Button tone={value ? 'plain' : 'primary'} onPress={() => setDialog('gallery')}>
          {value ? 'Change' : 'Choose an army'}
        </Button>
        <Button icon="paste" onPress={() => setDialog('import')}>
          Import
        </Button>
      </div>
      {value && <ArmyList army={value} onPress={setDialog} />}
      {dialog === 'gallery' && <Gallery mode={mode} value={value} onPick={pick} onClose={close} />}
      {dialog === 'import' && <ImportArmy playsIn={mode} onTake={take} onClose={close} />}
      {value && dialog && typeof dialog === 'object' && (
        <Dialog title={armyName(value)} size="large" onClose={close}>
          <div className="ui-army-gallery">
            <ArmyView army={value} first={dialog} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
