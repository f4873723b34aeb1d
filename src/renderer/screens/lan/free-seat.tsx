import type { ReactElement } from 'react';
import { ConfirmButton } from '../../ui/dialog.tsx';

interface FreeSeatProps {
  readonly name: string;
  readonly tone?: 'quiet';
  readonly onFree: () => void;
}

/** The host's way to take a seat from a person, at a table or in an event. */
export function FreeSeat({ name, tone, onFree }: FreeSeatProps): ReactElement {
  return (
    <ConfirmButton
      title="Free this seat?"
      confirm="Free the seat"
      cancel="Keep it"
      tone={tone}
      onConfirm={onFree}
    >
      {name} loses the seat, and whoever joins next with the code takes it with all that it holds.
    </ConfirmButton>
  );
}
