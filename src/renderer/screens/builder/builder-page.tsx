import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import type { WayBack } from '../../ui/page.tsx';
import { SAVE_WORDS } from './autosave.ts';
import { UndoButtons, type UndoProps } from './undo.tsx';
import type { Saving } from './use-work.ts';
import './builder.css';

interface BuilderPageProps<Item extends object> {
  readonly title: string;
  readonly back: WayBack;
  /** Such as the work's name and format. They show in place of the title. */
  readonly fields?: ReactNode;
  readonly steps: UndoProps;
  /** How the saving goes or, where nothing is saved, a line of advice. */
  readonly status: Saving<Item> | string;
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** The full screen on which a deck or an army is edited. */
export function BuilderPage<Item extends object>(props: BuilderPageProps<Item>): ReactElement {
  const { title, back, fields, steps, status, actions, children } = props;
  const isAdvice = typeof status === 'string';
  return (
    <main className="ui-page ui-backdrop ui-builder">
      <header className="ui-tools">
        <Button tone="quiet" icon="back" onPress={back.go}>
          {back.label}
        </Button>
        <h1 className={fields ? 'ui-unseen' : 'ui-builder-title'}>{title}</h1>
        {fields}
        <UndoButtons {...steps} />
        <span className="ui-builder-saved ui-hint">
          {isAdvice ? status : SAVE_WORDS[status.saveState.is]}
        </span>
        {actions}
        {!isAdvice && status.saveState.is === 'failed' && (
          <p className="ui-problem ui-builder-failure" role="alert">
            {status.saveState.why} Your changes are still here.
            <Button onPress={() => void status.saver.flush()}>Try again</Button>
          </p>
        )}
      </header>
      {children}
    </main>
  );
}

interface NameProps {
  readonly label: string;
  readonly placeholder?: string;
  readonly maxLength: number;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, onChange, ...props }: NameProps): ReactElement {
  return (
    <input
      className="ui-input ui-builder-name"
      aria-label={label}
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
      {...props}
    />
  );
}

interface UnsavedProps {
  readonly what: 'deck' | 'army';
  readonly onLeave: () => void;
  readonly onStay: () => void;
}

export function LeaveUnsaved({ what, onLeave, onStay }: UnsavedProps): ReactElement {
  return (
    <Confirm
      title="Leave without saving?"
      confirm="Leave"
      cancel="Stay"
      onConfirm={onLeave}
      onCancel={onStay}
    >
      Your latest changes could not be saved. To keep them, stay and export the {what}.
    </Confirm>
  );
}
