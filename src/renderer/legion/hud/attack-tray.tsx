import { type ReactElement } from 'react';
import type { ChoiceOf } from '../../../games/legion/contract/choice.ts';
import type { AttackPreview, Prompt } from '../../../games/legion/contract/table.ts';
import { useAttention } from '../context.ts';
import { bearersOf, withOneFewer, withOneMore } from '../play/arms.ts';
import type { Step, Turn } from '../play/turn.ts';
import { PoolDice } from '../symbols.tsx';
import { Odds } from './odds.tsx';
import { OptionButton } from './option-button.tsx';

interface WeaponsProps {
  readonly pool: AttackPreview;
  readonly choice: ChoiceOf<'attack'>;
  readonly turn: Turn;
}

/** How many miniatures put each weapon into the pool that was declared last. */
function Weapons({ pool, choice, turn }: WeaponsProps): ReactElement {
  async function rearm(ways: readonly AttackPreview['arms'][]): Promise<void> {
    for (const [index, arms] of ways.entries()) {
      const choices = [{ ...choice, arms }];
      const tried = index + 1 < ways.length && (await turn.peek(choices, true));
      if (!tried || 'draft' in tried) return turn.take(choices, true);
    }
  }
  const weapons = [...new Map(pool.usable.map((each) => [each.weapon, each])).values()];
  return (
    <ul className="lg-weapons">
      {weapons.map(({ weapon, dice }) => {
        const count = bearersOf(pool.arms, weapon).length;
        const more = withOneMore(pool, weapon);
        const fewer = count > 0 && pool.arms.length > 1 ? [withOneFewer(pool.arms, weapon)] : [];
        return (
          <li key={weapon}>
            <span>{weapon}</span>
            <PoolDice pool={dice} />
            <button
              type="button"
              className="lg-button"
              aria-label={`One ${weapon} fewer`}
              aria-disabled={fewer.length === 0}
              onClick={() => void rearm(fewer)}
            >
              −
            </button>
            <b>{count}</b>
            <button
              type="button"
              className="lg-button"
              aria-label={`One ${weapon} more`}
              aria-disabled={more.length === 0}
              onClick={() => void rearm(more)}
            >
              +
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Targets({ prompt }: { readonly prompt: Prompt }): ReactElement {
  return (
    <div className="lg-list" role="group" aria-label="Defenders">
      {prompt.options.map(
        (option, index) =>
          option.preview?.kind === 'attack' && (
            <OptionButton key={index} option={option} look="row">
              <span>{option.label}</span>
              <PoolDice pool={option.preview.dice} />
              <b title="Wounds expected">
                {option.preview.mean.toFixed(1)}
                <span className="ui-unseen"> wounds expected</span>
              </b>
            </OptionButton>
          ),
      )}
    </div>
  );
}

/** The pools that are declared, the defenders that are open, and the odds against the one pointed at. */
export function AttackTray({ step, turn }: { readonly step: Step; readonly turn: Turn }): ReactElement {
  const considered = useAttention('considered');
  const pointed = useAttention('odds');
  const { prompt, pools, choices } = step;
  const choosing = prompt?.about === 'attack' || prompt?.about === 'split' ? prompt : null;
  const [last, declared] = [choices.at(-1), pools.at(-1)];
  const listed = (considered ?? (pools.length === 0 ? choosing?.options[0] : null))?.preview;
  const weighed = pointed ?? (listed?.kind === 'attack' ? listed : null);
  return (
    <section className="lg-card lg-tray" aria-label="Attack" tabIndex={0}>
      {pools.map((pool, index) => (
        <div key={index} className="lg-part">
          <Odds pool={pool} />
        </div>
      ))}
      {declared && last?.kind === 'attack' && (
        <div className="lg-part">
          <h2>Weapons in this pool</h2>
          <Weapons pool={declared} choice={last} turn={turn} />
        </div>
      )}
      {choosing && (
        <div className="lg-part">
          <h2>{pools.length > 0 ? 'Another defender' : 'Defenders'}</h2>
          <Targets prompt={choosing} />
        </div>
      )}
      {weighed && (
        <div className="lg-part">
          <Odds pool={weighed} />
        </div>
      )}
    </section>
  );
}
