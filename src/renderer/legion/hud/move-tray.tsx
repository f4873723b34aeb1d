import type { ReactElement } from 'react';
import type { Prompt } from '../../../games/legion/contract/table.ts';
import { capitalised } from '../../../games/legion/contract/wording.ts';
import { FIELD_ID, useAttention, useTable } from '../context.ts';
import { standsInBar } from '../play/answers.ts';
import { adjustable, turned } from '../play/intent.ts';
import { offersPivot, type Manner } from '../play/moves.ts';
import type { Step, Turn } from '../play/turn.ts';
import { optionText } from '../play/words.ts';
import { OptionButton } from './option-button.tsx';

/** Nothing, if a plain move or a climb is all there is: the spot then says which is meant. */
export function Manners({ prompt }: { readonly prompt: Prompt }): ReactElement | null {
  const { attention } = useTable();
  const manner = useAttention('manner');
  const hows: Manner['how'][] = [
    ...new Set(prompt.gaits.map(({ how }) => how ?? ('any' as const))),
    ...(offersPivot(prompt) ? (['pivot'] as const) : []),
  ];
  const spurs = prompt.gaits.some(({ spur }) => spur);
  const differ = hows.length > 1 && (hows.includes('pivot') || hows.includes('reverse'));
  if (!differ && !spurs) return null;
  const change = (changes: Partial<Manner>): void => attention.change({ manner: { ...manner, ...changes } });
  return (
    <div className="lg-card lg-row" role="group" aria-label="Kind of move">
      {differ &&
        hows.map((how) => (
          <button
            key={how}
            type="button"
            className="lg-button"
            aria-pressed={manner.how === how}
            onClick={() => change({ how })}
          >
            {how === 'any' ? 'Move' : capitalised(how)}
          </button>
        ))}
      {spurs && (
        <button
          type="button"
          className="lg-button"
          aria-pressed={manner.spur}
          onClick={() => change({ spur: !manner.spur })}
        >
          Spur
        </button>
      )}
    </div>
  );
}

/** Turns what was last put down, and hands a follower to the keyboard. */
export function Adjustments({
  step,
  turn,
}: {
  readonly step: Step;
  readonly turn: Turn;
}): ReactElement | null {
  const { attention } = useTable();
  const held = useAttention('held');
  const unit = step.table.squads[adjustable(step) ?? -1];
  const movable = [...(unit?.minis.keys() ?? [])].slice(step.prompt?.about === 'arrange' ? 0 : 1);
  const turns = ([-1, 1] as const).flatMap((way) => {
    const choice = turned(step, way);
    return choice ? [{ way, choice }] : [];
  });
  if (movable.length + turns.length === 0) return null;
  function pickUp(mini: number): void {
    attention.change({ held: { unit: unit!.id, mini } });
    document.getElementById(FIELD_ID)?.focus();
  }
  return (
    <div className="lg-card lg-row" role="group" aria-label="Adjust">
      {turns.map(({ way, choice }) => (
        <button key={way} type="button" className="lg-button" onClick={() => void turn.take([choice], true)}>
          Turn {way < 0 ? 'left' : 'right'}
        </button>
      ))}
      {movable.length > 0 && <span className="lg-small">Adjust</span>}
      {movable.map((mini) => (
        <button
          key={mini}
          type="button"
          className="lg-button"
          aria-label={`Adjust miniature ${mini + 1}`}
          aria-pressed={held?.mini === mini}
          onClick={() => pickUp(mini)}
        >
          {mini + 1}
        </button>
      ))}
    </div>
  );
}

export function OptionList({ step, prompt }: { readonly step: Step; readonly prompt: Prompt }): ReactElement {
  const title = prompt.about === 'move' || prompt.about === 'place' ? 'Suggested spots' : 'Choices';
  return (
    <section className="lg-card lg-tray" aria-label={title}>
      <div className="lg-part">
        <h2>{title}</h2>
        <div className="lg-list">
          {prompt.options.map(
            (option, index) =>
              !standsInBar(option) && (
                <OptionButton key={index} option={option} look="row">
                  {optionText(step.table, prompt, option)}
                </OptionButton>
              ),
          )}
        </div>
      </div>
    </section>
  );
}
