import { useEffect, useState, type ReactElement } from 'react';
import { MAX_POSITION_BYTES } from '../../../games/unlimited/content/position-file.ts';
import type { Edition } from '../../../games/unlimited/contract/basics.ts';
import type { Position } from '../../../games/unlimited/contract/position.ts';
import { seatName } from '../../../games/unlimited/contract/wording.ts';
import type { Verdict } from '../../../protocol/lessons.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { Select } from '../../ui/select.tsx';
import { UndoButtons, useUndoKeys } from '../builder/undo.tsx';
import { useSteps } from '../builder/use-work.ts';
import { useBack, type OpenedFile } from '../navigation.ts';
import { useIncoming, type Incoming } from '../transfer/incoming.ts';
import { botOptions, usualBot } from '../wording.ts';
import { Editor, type Note } from './editor.tsx';
import { OpenDialog, SaveDialog, ShareDialog } from './file-dialogs.tsx';
import { FRESH_WORK, lastWork, workFrom, type Work } from './work.ts';
import './sandbox.css';
import './board.css';

const HOW_TO =
  'Drag cards and counters onto the board, or press one to pick its place. Press a card or a player to change it.';
const EDITIONS = [
  { value: 'current', label: 'Current rules' },
  { value: '2.0', label: 'Version 2.0 rules' },
] as const;

/** What the engine makes of the position. Null until it has answered. */
function useVerdict(position: Position): Verdict | null {
  const session = useSession();
  const isConnected = useSessionState('link') === 'up';
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  useEffect(() => {
    let isWanted = isConnected;
    // A key held on a number changes the position faster than the host takes messages.
    const timer = setTimeout(() => {
      if (isWanted)
        void session.send('checkPosition', { position }).then((found) => isWanted && setVerdict(found));
    }, 40);
    return (): void => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [session, position, isConnected]);
  return verdict;
}

export function SandboxScreen({ file }: { readonly file?: OpenedFile }): ReactElement {
  const session = useSession();
  const bots = useSessionState('bots');
  const [left] = useState(() => lastWork.read() ?? FRESH_WORK);
  const { work, step, canUndo, canRedo } = useSteps<Work>(left);
  const { position } = work;
  const verdict = useVerdict(position);
  const problems = verdict?.problems ?? [];
  const [note, setNote] = useState<Note | null>(null);
  const [dialog, setDialog] = useState<'open' | 'save' | 'share' | null>(null);
  const [chosenSeat, setChosenSeat] = useState<number | null>(null);
  const [bot, setBot] = useState(usualBot(bots));
  const ownSeat = chosenSeat !== null && chosenSeat < position.seats.length ? chosenSeat : null;
  const close = (): void => setDialog(null);
  useEffect(() => lastWork.write(work), [work]);

  function replace(next: Work, text: string, isRefusal = false): void {
    step(() => next);
    setNote({ text, isRefusal });
    close();
  }
  const open = (next: Work, warning: string | null): void =>
    replace(next, warning ?? `Opened ${next.name ? `“${next.name}”` : 'the position'}.`, warning !== null);
  function receive(incoming: Incoming): void {
    const opened = workFrom(incoming);
    if ('problem' in opened) setNote({ text: opened.problem, isRefusal: true });
    else open(opened.work, opened.warning);
  }
  function retrace(way: 'undo' | 'redo'): void {
    step(way);
    setNote(null);
  }
  const [received, setReceived] = useState<OpenedFile>();
  if (file && file !== received) {
    setReceived(file);
    receive(file);
  }
  useIncoming(receive, dialog === null, MAX_POSITION_BYTES);
  useUndoKeys(retrace);

  const setPosition = (next: Position): void => step((now) => ({ ...now, position: next }));
  const play = (): void =>
    void session.send('playPosition', {
      position,
      bots: position.seats.map((_, seat) => (ownSeat === null || ownSeat === seat ? null : bot)),
    });
  const sides = [
    { value: null, label: position.seats.length > 2 ? 'Play all sides' : 'Play both sides' },
    ...position.seats.map((_, seat) => ({ value: seat, label: `Play ${seatName(seat)} against` })),
  ];

  const tools = (
    <>
      <UndoButtons step={retrace} canUndo={canUndo} canRedo={canRedo} />
      <Button onPress={() => replace(FRESH_WORK, 'The board is cleared. Undo brings it back.')}>Clear</Button>
      <Button icon="folder" onPress={() => setDialog('open')}>
        Open
      </Button>
      <Button icon="check" onPress={() => setDialog('save')}>
        Save
      </Button>
      <Button icon="download" onPress={() => setDialog('share')}>
        Share
      </Button>
    </>
  );
  const footer = (
    <div className="ui-sandbox-foot">
      <div role="status">
        {problems.map((problem) => (
          <p key={problem} className="ui-problem">
            <Icon name="warning" /> {problem}
          </p>
        ))}
        {(problems.length === 0 || note?.isRefusal) && (
          <p className={note?.isRefusal ? 'ui-problem' : 'ui-hint'}>{note?.text ?? HOW_TO}</p>
        )}
      </div>
      <div className="ui-tools">
        <Select<Edition>
          label="Rules"
          isBare
          options={EDITIONS}
          value={position.edition ?? 'current'}
          onChange={(edition) => setPosition({ ...position, edition })}
        />
        <Select label="Who plays" isBare options={sides} value={ownSeat} onChange={setChosenSeat} />
        {ownSeat !== null && (
          <Select label="Which bot" isBare options={botOptions(bots)} value={bot} onChange={setBot} />
        )}
      </div>
      <Button tone="primary" icon="play" isDisabled={problems.length > 0} onPress={play}>
        Play
      </Button>
    </div>
  );

  return (
    <Page title="Sandbox" back={useBack()} tools={tools} footer={footer}>
      <Editor position={position} units={verdict?.units ?? []} onChange={setPosition} onNote={setNote} />
      {dialog === 'open' && <OpenDialog onOpen={open} onClose={close} />}
      {dialog === 'share' && <ShareDialog work={work} onClose={close} />}
      {dialog === 'save' && (
        <SaveDialog
          work={work}
          onSaved={(saved) => replace(saved, `Saved as “${saved.name}”.`)}
          onClose={close}
        />
      )}
    </Page>
  );
}
