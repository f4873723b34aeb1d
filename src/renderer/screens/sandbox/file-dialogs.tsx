import { useState, type ReactElement } from 'react';
import { FileTrigger, Form } from 'react-aria-components';
import { findCard } from '../../../games/unlimited/catalogue.ts';
import {
  MAX_POSITION_BYTES,
  MAX_POSITION_NAME,
  positionFileName,
  positionFileText,
} from '../../../games/unlimited/content/position-file.ts';
import type { SavedPositions } from '../../../protocol/lessons.ts';
import { useAttempt, useSession } from '../../session/context.ts';
import { useListing } from '../../session/use-answer.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { DamagedFiles } from '../library/damaged-files.tsx';
import { readFiles, type Incoming } from '../transfer/incoming.ts';
import { TextToTake } from '../transfer/text-to-take.tsx';
import { workFrom, type Work } from './work.ts';

interface WorkProps {
  readonly work: Work;
  readonly onClose: () => void;
}

export function SaveDialog({
  work,
  onSaved,
  onClose,
}: WorkProps & { onSaved: (work: Work) => void }): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const [name, setName] = useState(work.name);
  const { position } = work;
  const replaces = work.id !== undefined && name.trim() === work.name;
  return (
    <Dialog title="Save the position" size="small" onClose={onClose}>
      <Form
        className="ui-stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.run(async () => {
            const saved = await session.request('savePosition', {
              id: replaces ? work.id : undefined,
              name,
              position,
            });
            onSaved({ ...saved, position });
          });
        }}
      >
        <TextBox
          label="Name"
          autoFocus
          value={name}
          onChange={setName}
          maxLength={MAX_POSITION_NAME}
          hint={replaces ? 'This replaces the saved one. Change the name to keep both.' : undefined}
          problem={attempt.problem?.text}
        />
        <footer className="ui-actions">
          <Button tone="primary" type="submit">
            Save
          </Button>
        </footer>
      </Form>
    </Dialog>
  );
}

export function ShareDialog({ work: { name, position }, onClose }: WorkProps): ReactElement {
  const text = positionFileText(name ? { name } : {}, position);
  const fileName = positionFileName(name);

  return (
    <Dialog title="Share the position" onClose={onClose}>
      <p className="ui-dim">
        Anyone with Holotable can open the file, or paste its text into their sandbox. It shows every card,
        hands and decks too.
      </p>
      <TextToTake
        label="Position file"
        hint={`For advice: holotable hint ${fileName}`}
        text={text}
        fileName={fileName}
      />
    </Dialog>
  );
}

interface OpenProps {
  readonly onOpen: (work: Work, warning: string | null) => void;
  readonly onClose: () => void;
}

const NO_POSITIONS: SavedPositions = { positions: [], unreadable: [] };

type Saved = SavedPositions['positions'][number];

function describeSaved({ leaders, savedAt }: Saved): string {
  const sides = leaders.map((id) => findCard(id)?.name ?? id).join(' against ');
  return savedAt > 0
    ? `${sides} · ${new Date(savedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}`
    : sides;
}

export function OpenDialog({ onOpen, onClose }: OpenProps): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const [saved, list] = useListing('listPositions', NO_POSITIONS);
  const [doomed, setDoomed] = useState<Saved | null>(null);
  const [pasted, setPasted] = useState('');

  const receive = (incoming: Incoming | Promise<Incoming>): void =>
    attempt.run(async () => {
      const opened = workFrom(await incoming);
      if ('problem' in opened) throw new Error(opened.problem);
      onOpen(opened.work, opened.warning);
    });
  const open = (id: string): void =>
    attempt.run(async () => onOpen({ id, ...(await session.request('openPosition', { id })) }, null));

  return (
    <Dialog title="Open a position" onClose={onClose}>
      {saved?.positions.length === 0 && <p className="ui-dim">You have not saved a position yet.</p>}
      {saved && saved.positions.length > 0 && (
        <ul className="ui-list ui-sandbox-saved" aria-label="Saved positions">
          {saved.positions.map((each) => (
            <li key={each.id}>
              <button type="button" onClick={() => open(each.id)}>
                <strong className="ui-clip">{each.name}</strong> <small>{describeSaved(each)}</small>
              </button>
              <Button
                tone="quiet"
                icon="trash"
                aria-label={`Delete ${each.name}`}
                onPress={() => setDoomed(each)}
              />
            </li>
          ))}
        </ul>
      )}
      <DamagedFiles files={saved?.unreadable} />
      <TextBox label="Or paste one" rows={2} value={pasted} onChange={setPasted} />
      <Alert>{attempt.problem?.text}</Alert>
      <footer className="ui-actions">
        <FileTrigger onSelect={(files) => files?.length && receive(readFiles(files, MAX_POSITION_BYTES))}>
          <Button icon="file">Choose a file</Button>
        </FileTrigger>
        <Button icon="paste" isDisabled={pasted.trim() === ''} onPress={() => receive({ text: pasted })}>
          Open the text
        </Button>
      </footer>
      {doomed && (
        <Confirm
          title="Delete this position?"
          confirm="Delete"
          cancel="Keep it"
          onCancel={() => setDoomed(null)}
          onConfirm={() => {
            setDoomed(null);
            attempt.run(() => session.request('deletePosition', { id: doomed.id }).then(list));
          }}
        >
          “{doomed.name}” will no longer be listed.
        </Confirm>
      )}
    </Dialog>
  );
}
