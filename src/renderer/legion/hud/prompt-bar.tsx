import { useEffect, useRef, useSyncExternalStore, type ReactElement } from 'react';
import type { Option, Prompt } from '../../../games/legion/contract/table.ts';
import { Icon } from '../../ui/icon.tsx';
import { useAttention, useTable } from '../context.ts';
import { barEntries } from '../play/answers.ts';
import { adjustable } from '../play/intent.ts';
import type { Step, Turn } from '../play/turn.ts';
import { confirmation, hintFor, optionText } from '../play/words.ts';
import { OptionButton } from './option-button.tsx';

function barLabel({ table }: Step, prompt: Prompt, option: Option): string {
  const { choice, label } = option;
  if (choice.kind === 'attack') return `${prompt.about === 'split' ? 'Also attack' : 'Attack'} ${label}`;
  if (
    (choice.kind === 'move' && choice.how !== 'pivot') ||
    choice.kind === 'steer' ||
    choice.kind === 'place'
  )
    return 'Take the suggested spot';
  return prompt.about === 'command' ? `Play ${label}` : optionText(table, prompt, option);
}

function Choices({ step, prompt, turn }: { step: Step; prompt: Prompt; turn: Turn }): ReactElement {
  const picked = useAttention('picked');
  const usual = picked ?? prompt.options[0]!;
  return (
    <>
      {barEntries(prompt, usual).map((entry, index) =>
        'why' in entry ? (
          <button
            key={index}
            type="button"
            className="lg-button"
            aria-disabled
            title={entry.why}
            onClick={() => turn.complain(entry.why)}
          >
            {entry.label}
          </button>
        ) : (
          <OptionButton key={index} option={entry} look={entry === usual ? 'primary' : 'plain'}>
            {barLabel(step, prompt, entry)}
          </OptionButton>
        ),
      )}
    </>
  );
}

function confirmationHint(step: Step): string {
  if (step.pools.length > 0) return 'Once the dice are rolled, nothing before them can be taken back.';
  return adjustable(step) === null
    ? ''
    : 'Drag the leader to move it again, or any other miniature to adjust it.';
}

interface PromptBarProps {
  readonly turn: Turn;
  /** What is said while the player is not asked. */
  readonly waiting: string;
  readonly onSkip: (() => void) | null;
}

export function PromptBar({ turn, waiting, onSkip }: PromptBarProps): ReactElement {
  const { step } = useTable();
  const { steps, problem } = useSyncExternalStore(turn.subscribe, turn.get);
  const bar = useRef<HTMLElement>(null);

  // The default takes the keyboard, unless the player has put it somewhere else.
  useEffect(() => {
    const focused = document.activeElement;
    const surface = focused?.matches('.lg-surface:not(:focus-visible)');
    if (step && (focused === document.body || surface || bar.current?.contains(focused)))
      bar.current?.querySelector<HTMLElement>('[data-look="primary"]')?.focus();
  }, [step]);

  const confirming = step?.stop ? confirmation(step) : null;
  const hint = step && (step.stop ? confirmationHint(step) : hintFor(step));
  return (
    <section className="lg-prompt" aria-label="Your decision" data-asking={!!step || undefined} ref={bar}>
      <div className="lg-prompt-words" aria-live="polite">
        <h2>{step?.prompt?.title ?? confirming?.title ?? waiting}</h2>
        {problem ? (
          <p className="lg-problem">
            <Icon name="warning" /> {problem}
          </p>
        ) : (
          hint && <p title={hint}>{hint}</p>
        )}
      </div>
      <div className="lg-prompt-buttons" key={step?.choices.length}>
        {step?.prompt && <Choices step={step} prompt={step.prompt} turn={turn} />}
        {confirming && (
          <button type="button" className="lg-button" data-look="primary" onClick={() => turn.confirm()}>
            {confirming.button}
          </button>
        )}
        {step && steps.length > 1 && (
          <button type="button" className="lg-button" data-look="quiet" onClick={() => turn.takeBack()}>
            <Icon name="undo" /> Take back
          </button>
        )}
        {!step && onSkip && (
          <button type="button" className="lg-button" data-look="quiet" onClick={onSkip}>
            Skip ahead
          </button>
        )}
      </div>
    </section>
  );
}
