import { useMemo, useState, type ReactElement } from 'react';
import { FileTrigger } from 'react-aria-components';
import {
  armyProblems,
  importArmy,
  LIST_LIMITS,
  type ImportedArmy,
} from '../../../games/legion/armies/index.ts';
import type { Army, Mode } from '../../../games/legion/content/index.ts';
import { useAttempt } from '../../session/context.ts';
import { problemOf } from '../../session/session.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { readFiles, useIncoming, type Incoming } from '../transfer/incoming.ts';
import { ArmyHeading, ArmyVerdict, ArmyView } from './army-view.tsx';
import { MODE_NAMES } from './words.ts';
import '../transfer/transfer.css';

const EXAMPLE =
  'Dust Patrol\n600/600\nCommanders:\n - Leia Organa (75)\nCorps:\n - 3× Rebel Troopers (40): Z-6 Trooper\n…';

interface ImportProps {
  /** The army is to be played at once, so it must be legal and of this size. */
  readonly playsIn?: Mode;
  readonly incoming?: Incoming;
  readonly onTake: (army: Army) => Promise<void>;
  readonly onClose: () => void;
}

interface Source {
  readonly text: string;
  readonly name?: string;
  readonly problem?: string;
}

/** What cannot be taken in leaves the text that was there. */
function withIncoming(source: Source, incoming: Incoming): Source {
  if ('problem' in incoming) return { ...source, problem: incoming.problem };
  const problem = `That is too long: the limit is ${LIST_LIMITS.bytes.toLocaleString('en')} characters.`;
  return incoming.text.length <= LIST_LIMITS.bytes ? incoming : { ...source, problem };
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
        <p className="ui-import-problem ui-army-unknown" role="alert" tabIndex={0}>
          <Icon name="warning" />
          <span>
            <b>Left out, since Holotable does not have {unknown.length === 1 ? 'it' : 'them'}:</b>{' '}
            {unknown.map(({ kind, name }) => `${name} (${kind})`).join(', ')}.
          </span>
        </p>
      )}
      <ArmyView army={army} />
      <ArmyVerdict army={army} />
    </>
  );
}

export function ImportArmy({ playsIn, incoming = { text: '' }, onTake, onClose }: ImportProps): ReactElement {
  const attempt = useAttempt();
  const [source, setSource] = useState(() => withIncoming({ text: '' }, incoming));
  const { reading, refusal } = useMemo(() => read(source), [source]);

  function receive(arrived: Incoming): void {
    attempt.clear();
    setSource((before) => withIncoming(before, arrived));
  }
  const isOver = useIncoming(receive);

  const obstacle = reading && playsIn ? obstacleTo(reading.army, playsIn) : null;
  const problem = source.problem ?? refusal;
  const whole = playsIn ? 'Use this army' : 'Add to my armies';

  return (
    <Dialog title="Import an army" size="large" onClose={onClose}>
      <div className="ui-import ui-army-import" data-over={isOver || undefined}>
        <div className="ui-import-source">
          <TextBox
            label="Paste a list"
            rows={12}
            autoFocus
            placeholder={EXAMPLE}
            value={source.text}
            onChange={(text) => receive({ text, name: text ? source.name : undefined })}
          />
          <FileTrigger
            onSelect={(files) => files?.length && void readFiles(files, LIST_LIMITS.bytes).then(receive)}
          >
            <Button icon="file">Open a file</Button>
          </FileTrigger>
        </div>
        <div className="ui-import-result">
          {problem && (
            <p className="ui-import-problem" role="alert">
              <Icon name="warning" />
              {problem}
            </p>
          )}
          {reading ? (
            <Reading reading={reading} />
          ) : (
            <div className="ui-import-empty">
              <Icon name="download" />
              <strong>Paste a list, or drop its file here</strong>
              <p className="ui-hint">
                Any export of Legion HQ, or the Tabletop Simulator JSON of Tabletop Admiral.
              </p>
            </div>
          )}
        </div>
      </div>
      <footer className="ui-actions">
        <p className="ui-footer-note ui-problem" role="status">
          {attempt.problem?.text ?? obstacle}
        </p>
        <Button
          tone="primary"
          isDisabled={!reading || obstacle !== null}
          isPending={attempt.pending}
          onPress={() => reading && attempt.run(() => onTake(reading.army))}
        >
          {reading?.unknown.length ? `${playsIn ? 'Use' : 'Add'} the rest` : whole}
        </Button>
      </footer>
    </Dialog>
  );
}
