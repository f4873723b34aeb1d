import { useState, type ReactElement, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useAttempt } from '../../session/context.ts';
import { BoxedAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Empty } from '../../ui/empty.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { readFiles, useIncoming, type Incoming } from './incoming.ts';
import './transfer.css';

/** The text that is being imported, and why the last arrival did not take its place. */
export interface Source {
  readonly text: string;
  readonly name?: string;
  readonly problem?: string;
}

interface Intake {
  readonly source: Source;
  readonly limit: number;
  receive(incoming: Incoming): void;
}

function withIncoming(source: Source, incoming: Incoming, limit: number): Source {
  if ('problem' in incoming) return { ...source, problem: incoming.problem };
  if (incoming.text.length <= limit) return incoming;
  return { ...source, problem: `That is too long: the limit is ${limit.toLocaleString('en')} characters.` };
}

export function useIntake(limit: number, first: Incoming = { text: '' }): Intake {
  const [source, setSource] = useState(() => withIncoming({ text: '' }, first, limit));
  return {
    source,
    limit,
    receive: (incoming) => setSource((before) => withIncoming(before, incoming, limit)),
  };
}

interface FrameProps {
  readonly title: string;
  readonly example: string;
  /** The layouts that can be read, as a sentence. */
  readonly layouts: string;
  readonly intake: Intake;
  /** Why the text cannot be read. */
  readonly refusal: string | undefined;
  /** Why what was read cannot be taken. */
  readonly obstacle: string | null;
  readonly note?: string | null;
  readonly takeLabel: string;
  /** Null while there is nothing to take. */
  readonly onTake: (() => Promise<void>) | null;
  readonly onClose: () => void;
  /** What was read, if anything. */
  readonly children: ReactNode;
}

/** A list that is pasted, dropped or opened, beside what Holotable makes of it. */
export function ImportFrame(props: FrameProps): ReactElement {
  const { title, example, layouts, intake, refusal, obstacle, note, takeLabel, onTake, onClose, children } =
    props;
  const { source, limit } = intake;
  const attempt = useAttempt();
  const trouble = attempt.problem?.text ?? obstacle;

  function receive(incoming: Incoming): void {
    attempt.clear();
    intake.receive(incoming);
  }
  const isOver = useIncoming(receive, true, limit);

  return (
    <Dialog title={title} size="large" onClose={onClose}>
      <div className="ui-import" data-over={isOver || undefined}>
        <div className="ui-import-source">
          <TextBox
            label="Paste a list"
            rows={12}
            autoFocus
            placeholder={example}
            value={source.text}
            onChange={(text) => receive({ text, name: text ? source.name : undefined })}
          />
          <FileTrigger onSelect={(files) => files?.length && void readFiles(files, limit).then(receive)}>
            <Button icon="file">Open a file</Button>
          </FileTrigger>
        </div>
        <div className="ui-import-result">
          <BoxedAlert>{source.problem ?? refusal}</BoxedAlert>
          {children || (
            <Empty icon="download" title="Paste a list, or drop its file here">
              {layouts}
            </Empty>
          )}
        </div>
      </div>
      <footer className="ui-actions">
        <p className={`ui-footer-note ${trouble ? 'ui-problem' : 'ui-dim'}`} role="status">
          {trouble ?? note}
        </p>
        <Button
          tone="primary"
          isDisabled={!onTake || obstacle !== null}
          isPending={attempt.pending}
          onPress={() => onTake && attempt.run(onTake)}
        >
          {takeLabel}
        </Button>
      </footer>
    </Dialog>
  );
}
