import type { CSSProperties, ReactElement } from 'react';
import { counted } from '../../../games/legion/contract/wording.ts';
import type { AttackDie, DefenseDie } from '../../../games/legion/dice/dice.ts';
import { facesText, resultsText, STEP_NAMES, COVER_NAMES } from '../../../games/legion/log.ts';
import type { RollReason } from '../../../games/legion/contract/events.ts';
import { useTable } from '../context.ts';
import { colourOf } from '../looks.ts';
import type { Rolls } from '../show/recent.ts';
import { PoolDice } from '../symbols.tsx';

type AnyDie = AttackDie | DefenseDie;

const FACES: Readonly<Record<AnyDie['face'], string>> = {
  crit: 'M16 6l2 6 5.5-3.5L20 14l6 2-6 2 3.5 5.5L18 20l-2 6-2-6-5.5 3.5L12 18l-6-2 6-2-3.5-5.5L14 12z',
  hit: 'M16 10.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z',
  surge: 'M18.5 7L10 17.5h5L13.5 25 22 14.5h-5z',
  block: 'M16 7.5l7.5 2.5v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9v-6z',
  blank: '',
};

/** Attack dice are drawn as diamonds and defence dice as squares. Red ones have a heavy rim. */
export function Die({
  die,
  defends,
  order = 0,
}: {
  die: AnyDie;
  defends: boolean;
  order?: number;
}): ReactElement {
  return (
    <svg
      className="lg-die"
      viewBox="0 0 32 32"
      data-colour={die.color}
      style={{ '--order': order } as CSSProperties}
      aria-hidden="true"
    >
      {defends ? (
        <rect x="3" y="3" width="26" height="26" rx="4" />
      ) : (
        <polygon points="16,0.8 31.2,16 16,31.2 0.8,16" />
      )}
      <path d={FACES[die.face]} />
    </svg>
  );
}

const ROLL_NAMES: Readonly<Record<RollReason, string>> = {
  blue: 'Roll to be the blue player',
  priority: 'Roll for priority',
  rally: 'Rally',
  damage: 'Damage',
  ion: 'Ion',
  attack: 'Attack',
  reroll: 'Reroll',
  cover: 'Cover',
  guardian: 'Guardian',
  defense: 'Defence',
  effect: 'Effect',
};

/** The last dice: each roll, with what was made of it before the next. */
export function DiceTray({ rolls: { attack, steps } }: { readonly rolls: Rolls }): ReactElement {
  const { table, players } = useTable();
  const nameOf = (unit: number): string => table.squads[unit]!.name;
  const rolls = steps.filter((step) => step.type === 'rolled');
  const wounds = steps.findLast((step) => step.type === 'compared')?.wounds;
  const first = rolls[0];
  const roller = first && (first.unit === null ? ROLL_NAMES[first.why] : nameOf(first.unit));
  return (
    <section className="lg-card lg-dice" aria-label="Dice" tabIndex={0}>
      <h2>{attack ? `${nameOf(attack.unit)} vs ${nameOf(attack.target)}` : roller}</h2>
      {attack && (
        <p className="lg-small lg-thrown">
          <PoolDice pool={attack.dice} />
          {attack.kind === 'ranged' ? COVER_NAMES[attack.cover] : attack.kind}
          {wounds !== undefined && (
            <strong className="lg-outcome" data-harmless={wounds === 0 || undefined}>
              {wounds === 0 ? 'No wounds' : counted(wounds, 'wound')}
            </strong>
          )}
        </p>
      )}
      {rolls.map((roll, index) => {
        // Outside an attack, the only attack dice that are rolled are black.
        const attacks = attack
          ? roll.seat === table.squads[attack.unit]!.seat
          : roll.dice[0]?.color === 'black';
        const next = rolls[index + 1];
        const since = steps.slice(steps.indexOf(roll), next && steps.indexOf(next));
        return (
          <div key={index} className="lg-roll" data-side={colourOf(table, roll.seat)}>
            <span>{roll.unit === null ? players[roll.seat]?.name : ROLL_NAMES[roll.why]}</span>
            <div>
              <span
                role="img"
                aria-label={`${ROLL_NAMES[roll.why]}: ${facesText(roll.dice)}`}
                title={facesText(roll.dice)}
              >
                {roll.dice.map((die, order) => (
                  <Die key={order} die={die} defends={!attacks} order={order} />
                ))}
              </span>
              {since.map(
                (step, place) =>
                  step.type === 'results' && (
                    <p key={place} className="lg-small">
                      After {STEP_NAMES[step.step]}: <b>{resultsText(step)}</b>
                    </p>
                  ),
              )}
            </div>
          </div>
        );
      })}
    </section>
  );
}
