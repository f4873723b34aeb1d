import { useState, type ReactElement, type ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './button.tsx';
import './dialog.css';

interface DialogProps {
  readonly title: string;
  readonly size?: 'small' | 'medium' | 'large';
  readonly role?: 'dialog' | 'alertdialog';
  /** Called for Escape, the close button and a click outside. Without it the dialog must be answered. */
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

export function Dialog({ title, size = 'medium', role, onClose, children }: DialogProps): ReactElement {
  return (
    <ModalOverlay
      className="ui-overlay"
      isOpen
      isDismissable={!!onClose}
      isKeyboardDismissDisabled={!onClose}
      onOpenChange={onClose}
    >
      <Modal className="ui-modal ui-panel" data-size={size}>
        <AriaDialog className="ui-dialog" role={role}>
          <header>
            <Heading slot="title">{title}</Heading>
            {onClose && <Button tone="quiet" icon="close" aria-label="Close" onPress={onClose} />}
          </header>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly confirm: string;
  readonly cancel: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

/** Asks before something that cannot be taken back. The harmless answer has the focus. */
export function Confirm({
  title,
  confirm,
  cancel,
  onConfirm,
  onCancel,
  children,
}: ConfirmProps): ReactElement {
  return (
    <Dialog title={title} size="small" role="alertdialog" onClose={onCancel}>
      <p className="ui-dim">{children}</p>
      <footer className="ui-actions">
        <Button autoFocus onPress={onCancel}>
          {cancel}
        </Button>
        <Button tone="danger" onPress={onConfirm}>
          {confirm}
        </Button>
      </footer>
    </Dialog>
  );
}

/** A button, with the words of `confirm`, that asks first. */
export function ConfirmButton({
  tone,
  onConfirm,
  ...question
}: Omit<ConfirmProps, 'onCancel'> & { readonly tone?: 'quiet' }): ReactElement {
  const [isAsking, setIsAsking] = useState(false);

  function confirm(): void {
    setIsAsking(false);
    onConfirm();
  }

  return (
    <>
      <Button tone={tone} onPress={() => setIsAsking(true)}>
        {question.confirm}
      </Button>
      {isAsking && <Confirm {...question} onConfirm={confirm} onCancel={() => setIsAsking(false)} />}
    </>
  );
}
