import type { ReactElement } from 'react';
import type { Problem } from '../../../protocol/messages.ts';
import { BoxedAlert } from '../../ui/alert.tsx';
import { Segments } from '../../ui/fields.tsx';

const ROLES = [
  { value: false, label: 'Player', hint: 'Take the open seat.' },
  { value: true, label: 'Spectator', hint: 'Watch and chat. You see neither hand.' },
];

const TO_BLAME: Partial<Record<Problem['cause'], string>> = {
  address: 'Check the address',
  firewall: 'Probably a firewall',
  code: 'Check the code',
  version: 'The versions differ',
  seat: 'No seat for you',
  limit: 'The host is holding back',
  ended: 'No longer at the table',
};

interface RoleProps {
  readonly spectate: boolean;
  readonly onChange: (spectate: boolean) => void;
}

export function RoleField({ spectate, onChange }: RoleProps): ReactElement {
  return <Segments label="Join as" segments={ROLES} value={spectate} onChange={onChange} />;
}

export function JoinProblem({ problem }: { readonly problem: Problem }): ReactElement {
  return (
    <BoxedAlert>
      <strong>{TO_BLAME[problem.cause] ?? 'Could not join'}</strong>
      <p className="ui-hint">{problem.text}</p>
    </BoxedAlert>
  );
}
