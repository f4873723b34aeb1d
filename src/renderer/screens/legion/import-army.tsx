import { useMemo, type ReactElement } from 'react';
import {
  armyProblems,
  importArmy,
  LIST_LIMITS,
  type ImportedArmy,
} from '../../../games/legion/armies/index.ts';
import type { Army, Mode } from '../../../games/legion/content/index.ts';
import { problemOf } from '../../session/session.ts';
import { BoxedAlert } from '../../ui/alert.tsx';
import { ImportFrame, useIntake, type Source } from '../transfer/import-frame.tsx';
import type { Incoming } from '../transfer/incoming.ts';
import { ArmyHeading, ArmyVerdict, ArmyView } from './army-view.tsx';
import { MODE_NAMES } from './words.ts';

const EXAMPLE =
  'Dust Patrol\n600/600\nCommanders:\n - Leia Organa (75)\nCorps:\n - 3× Rebel Troopers (40): Z-6 Trooper\n…';

interface ImportProps {
  /** The army is to be played at once, so it must be legal and of this size. */
  readonly playsIn?: Mode;
  readonly incoming?: Incoming;
  readonly onTake: (army: Army) => Promise<void>;
  readonly onClose: () => void;
}

/** A list without a title goes by its file's name. */
function read({ text, name }: Source): { reading?: ImportedArmy; refusal?: string } {
  if (text.trim() === '') return {};
  try {
    const reading = importArmy(text);
    const title = reading.army.name ?? name?.slice(0, LIST_LIMITS.name) ?? null;
    return { reading: { ...reading, army: { ...reading.army, name: title } } };
  } catch (error) {
    return { refusal: problemOf(error).text };
  }
}

function obstacleTo(army: Army, mode: Mode): string | null {
  if (army.mode !== mode)
    return `This is a ${MODE_NAMES[army.mode]} army, and the game is ${MODE_NAMES[mode]}.`;
  return armyProblems(army).length > 0 ? 'Only a legal army can be played.' : null;
}

function Reading({
  reading: { army, format, unknown, notes },
}: {
  readonly reading: ImportedArmy;
}): ReactElement {
  return (
    <>
      <div className="ui-spread">
        <ArmyHeading army={army} as="h3" />
        <span className="ui-chip">{format}</span>
      </div>
      {notes.map((note) => (
        <p key={note} className="ui-hint">
          {note}
        </p>
      ))}
      {unknown.length > 0 && (
        <BoxedAlert>
          <p className="ui-army-unknown" tabIndex={0}>
            <b>Left out, since Holotable does not have {unknown.length === 1 ? 'it' : 'them'}:</b>{' '}
            {unknown.map(({ kind, name }) => `${name} (${kind})`).join(', ')}.
          </p>
        </BoxedAlert>
      )}
      <ArmyView army={army} />
      <ArmyVerdict army={army} />
    </>
  );
}

export function ImportArmy({ playsIn, incoming, onTake, onClose }: ImportProps): ReactElement {
  const intake = useIntake(LIST_LIMITS.bytes, incoming);
  const { reading, refusal } = useMemo(() => read(intake.source), [intake.source]);
  const whole = playsIn ? 'Use this army' : 'Add to my armies';
  return (
    <ImportFrame
      title="Import an army"
      example={EXAMPLE}
      layouts="Any export of Legion HQ, or the Tabletop Simulator JSON of Tabletop Admiral."
      intake={intake}
      refusal={refusal}
      obstacle={reading && playsIn ? obstacleTo(reading.army, playsIn) : null}
      takeLabel={reading?.unknown.length ? `${playsIn ? 'Use' : 'Add'} the rest` : whole}
      onTake={reading ? () => onTake(reading.army) : null}
      onClose={onClose}
    >
      {reading && <Reading reading={reading} />}
    </ImportFrame>
  );
}
