import type { ReactElement } from 'react';
import type { ChoiceOf } from '../../../games/legion/contract/choice.ts';
import type { Option, Prompt } from '../../../games/legion/contract/table.ts';
import { rerollText } from '../../../games/legion/contract/wording.ts';
import { useAttention, useTable } from '../context.ts';
import { Die } from './dice.tsx';
import { OptionButton } from './option-button.tsx';

type Token = ChoiceOf<'reroll'>['token'];

function rerolling(token: Token, dice: readonly number[]): Option {
  const choice = { kind: 'reroll', token, dice } as const;
  return { choice, label: rerollText(choice), preview: null };
}

/** The rolled dice as switches, for a reroll other than the suggested one. */
export function RerollTray({ prompt }: { readonly prompt: Prompt }): ReactElement {
  const { table, attention } = useTable();
  const picked = useAttention('picked');
  const attack = table.attack!;
  const picks =
    [picked, ...prompt.options].map((option) => option?.choice).find((choice) => choice?.kind === 'reroll')
      ?.dice ?? [];
  const defends = prompt.unit === attack.target;
  const observed = !defends && table.squads[attack.target]!.tokens.observation > 0;
  // An observation token rerolls one die, and goes before an aim.
  const tokenFor = (count: number): Token =>
    defends ? 'luck' : observed && count === 1 ? 'observation' : 'aim';

  function toggle(index: number): void {
    const dice = picks.includes(index) ? picks.filter((pick) => pick !== index) : [...picks, index];
    attention.change({ picked: rerolling(tokenFor(dice.length), dice) });
  }

  const hasAim = prompt.options.some(({ choice }) => choice.kind === 'reroll' && choice.token === 'aim');
  const byAim = hasAim && tokenFor(picks.length) === 'observation' ? rerolling('aim', picks) : null;
  return (
    <section className="lg-card lg-tray" aria-label="Reroll">
      <div className="lg-part">
        <h2>Pick dice to reroll</h2>
        <div className="lg-switches">
          {(defends ? attack.defenseDice : attack.dice).map((die, index) => (
            <button
              key={index}
              type="button"
              aria-label={`${die.color} ${die.face}`}
              aria-pressed={picks.includes(index)}
              onClick={() => toggle(index)}
            >
              <Die die={die} defends={defends} />
            </button>
          ))}
        </div>
        {byAim && (
          <OptionButton option={byAim} look="row">
            {byAim.label}
          </OptionButton>
        )}
      </div>
    </section>
  );
}
