import type { ButtonHTMLAttributes, ReactElement } from 'react';
import type { Option } from '../../../games/unlimited/contract/prompt.ts';
import { useArmed } from '../../ui/use-armed.ts';
import { COUNTER_TERMS } from '../glossary.ts';
import { ENDS_TURNS } from '../play/offers.ts';
import { sameChoice } from '../play/picks.ts';
import { attending, useTable } from './context.ts';
import { CounterIcon } from './counters.tsx';
import { RulesLine } from './rules-line.tsx';

interface TableButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'disabled'> {
  readonly tone?: 'primary' | 'plain' | 'quiet';
  readonly dead?: boolean;
  readonly onPress: () => void;
}

/** The second click of a double click never counts: by then another button may lie under the pointer. */
export function TableButton({
  tone = 'plain',
  dead = false,
  onPress,
  ...props
}: TableButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="table-button"
      data-tone={tone}
      aria-disabled={dead}
      onClick={({ detail }) => !dead && detail < 2 && onPress()}
      {...props}
    />
  );
}

interface OptionButtonProps {
  readonly option: Option;
  readonly tone?: TableButtonProps['tone'];
  /** Shown in place of the option's own label, where the card that it names lies right beside it. */
  readonly label?: string;
}

export function OptionButton({ option, tone, label = option.label }: OptionButtonProps): ReactElement {
  const { hands, moment, attend } = useTable();
  const { choice, cost, count = 1 } = option;
  const armed = useArmed() || !ENDS_TURNS.includes(choice.kind);
  const counter =
    choice.kind === 'counter'
      ? choice.counter
      : choice.kind === 'initiative' && moment.table.counters
        ? 'initiative'
        : null;
  const gathered = moment.prompt?.gather && choice.kind !== 'done';
  return (
    <TableButton
      tone={tone}
      dead={!armed}
      data-choice={choice.kind}
      data-counter={counter ?? undefined}
      title={counter ? COUNTER_TERMS[counter].meaning : undefined}
      aria-label={
        label === option.label
          ? undefined
          : [option.label, cost].filter((part) => part !== undefined).join(', costs ')
      }
      aria-pressed={gathered ? moment.picks.some((each) => sameChoice(each, choice)) : undefined}
      onPress={() => hands.choose(option)}
      {...attending(attend, { option })}
    >
      {counter ? (
        <>
          <CounterIcon counter={counter} />
          <span className="table-counter-words">
            Take the {COUNTER_TERMS[counter].name.toLowerCase()}{' '}
            <small>{COUNTER_TERMS[counter].effect}</small>
          </span>
        </>
      ) : (
        <span>
          <RulesLine text={label} />
        </span>
      )}
      {count > 1 && <span className="table-count">×{count}</span>}
      {cost !== undefined && choice.kind === 'play' && (
        <span className="table-cost" role="img" aria-label={`costs ${cost}`}>
          {cost}
        </span>
      )}
    </TableButton>
  );
}

/** Plus and minus for one card's share of what is being divided. */
export function Stepper({ option, name }: { readonly option: Option; readonly name: string }): ReactElement {
  const { flow, moment } = useTable();
  const { choice } = option;
  const share = moment.picks.filter((each) => sameChoice(each, choice)).length;
  const takesMore = moment.rest?.options.some((each) => sameChoice(each.choice, choice));
  return (
    <span className="table-stepper" data-used={share > 0 || undefined}>
      <button
        type="button"
        aria-label={`One less for ${name}`}
        aria-disabled={share === 0}
        onClick={() => flow.pick(choice, -1)}
      >
        −
      </button>
      <output aria-label={`Share of ${name}`}>{share}</output>
      <button
        type="button"
        aria-label={`One more for ${name}`}
        aria-disabled={!takesMore}
        onClick={() => flow.pick(choice, 1)}
      >
        +
      </button>
    </span>
  );
}
