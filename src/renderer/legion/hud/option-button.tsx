import type { ReactElement, ReactNode } from 'react';
import type { Option } from '../../../games/legion/contract/table.ts';
import { useTable } from '../context.ts';
import { meaningOf } from '../play/words.ts';

interface OptionButtonProps {
  readonly option: Option;
  readonly look: 'primary' | 'plain' | 'row';
  readonly children: ReactNode;
}

/** Takes an option. While it is pointed at or has the keyboard, the battlefield shows what it would do. */
export function OptionButton({ option, look, children }: OptionButtonProps): ReactElement {
  const { turn, attention } = useTable();
  const { choice } = option;
  const consider = (): void => {
    attention.change({ considered: option });
    if (choice.kind === 'unit') attention.point(choice.unit);
  };
  const forget = (): void => {
    if (attention.get().considered === option) attention.change({ considered: null, pointedAt: null });
  };
  return (
    <button
      type="button"
      className="lg-button"
      data-look={look}
      data-choice={choice.kind}
      title={meaningOf(option)}
      onPointerMove={() => attention.get().considered !== option && consider()}
      onPointerLeave={forget}
      onFocus={look === 'primary' ? undefined : consider}
      onBlur={forget}
      onClick={() => void turn?.take([choice])}
    >
      {children}
    </button>
  );
}
