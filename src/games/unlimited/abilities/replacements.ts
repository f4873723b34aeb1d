import { common, type Replacement } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { removeAll } from '../rules/leave-play.ts';
import { cardAt, currentCards, type Card, type State } from '../rules/state.ts';
import { all } from './flow.ts';
import { sentence } from './grammar.ts';
import { lasts } from './lasting.ts';
import type { Condition, Effect, Target } from './words.ts';

function replacement(text: string, parts: Partial<Replacement> & Pick<Replacement, 'applies'>): Replacement {
  return {
    ...common(sentence(text), HOOK.replacement),
    kind: 'replacement',
    replaces: 'damage',
    alter: (_, __, hit) => hit,
    ...parts,
  };
}

/** Among like tokens, one that a delayed effect would defeat anyway is spent first. */
function tokenToSpend(state: State, token: Card): Card {
  const alike = currentCards(state, cardAt(state, token.host).upgrades).filter(
    (card) => card.def === token.def,
  );
  return alike.find((card) => state.lasting.some(({ scope }) => scope.it.includes(card.id))) ?? token;
}

export const absorbsOneHit = (): Replacement =>
  replacement(
    'the next time that attached unit would be dealt damage, prevent all of it and defeat a Shield token on that unit',
    {
      applies: (state, run) => run.about === cardAt(state, run.source).host,
      alter(state, run, hit) {
        removeAll(state, [tokenToSpend(state, cardAt(state, run.source))], 'defeated', run.controller);
        return { ...hit, amount: 0 };
      },
    },
  );

export const preventsDamage = (amount: number, target: Target, condition: Condition): Replacement =>
  replacement(`while ${condition.text}, prevent ${amount} damage each time that it would be dealt any`, {
    applies: (state, run) => target.get(state, run).includes(run.about) && condition.test(state, run),
    alter: (_, __, hit) => ({ ...hit, amount: Math.max(0, hit.amount - amount) }),
  });

const REDIRECT = 'for this attack, it takes all combat damage in place of this unit';

/** `it` takes the combat damage. */
export const itTakesCombatDamageInstead = (): Effect =>
  lasts(
    REDIRECT,
    replacement(REDIRECT.replace(' it ', ' the chosen unit '), {
      applies: (state, run, hit) =>
        hit?.kind === 'combat' && run.about === run.source && currentCards(state, run.it).length > 0,
      alter: (_, run, hit) => ({ ...hit, target: run.it[0] ?? hit.target }),
    }),
    'attack',
  );

export function insteadOfBeingCaptured(...effects: Effect[]): Replacement {
  const effect = all(...effects);
  return replacement(`if this unit would be captured, ${effect.text} instead`, {
    replaces: 'capture',
    applies: (_, run) => run.about === run.source,
    program: effect.steps,
  });
}
