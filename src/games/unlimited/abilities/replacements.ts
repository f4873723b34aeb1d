import { common, type Replacement } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { alterHit } from '../rules/damage.ts';
import { announce } from '../rules/triggers.ts';
import { happenedThisPhase } from './history.ts';
import { actOn, isPicked, it } from './targets.ts';
import { removeAll } from '../rules/leave-play.ts';
import {
  NONE,
  cardAt,
  currentCards,
  type Card,
  type Duration,
  type Hit,
  type Run,
  type State,
} from '../rules/state.ts';
import { all, ifYouDo, may } from './flow.ts';
import { oneOf, sentence, sentences } from './grammar.ts';
import { lasts } from './lasting.ts';
import { always, isAmong, simply, type Effect, type Kind, type Subject, type Target } from './words.ts';

function replacement(text: string, parts: Partial<Replacement> & Pick<Replacement, 'applies'>): Replacement {
  return {
    kind: 'replacement',
    ...common(sentence(text), HOOK.replacement),
    replaces: 'damage',
    prevents: true,
    once: false,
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

const REDIRECT = 'for this attack, it takes all combat damage in place of this unit';

/** `it` takes the combat damage. */
export const itTakesCombatDamageInstead = (): Effect =>
  lasts(
    REDIRECT,
    replacement(REDIRECT.replace(' it ', ' the chosen unit '), {
      applies: (state, run, hit) =>
        hit?.kind === 'combat' && run.about === run.source && currentCards(state, run.it).length > 0,
      prevents: false,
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

/** The effect must change the card's form. `chosen` are all the cards that are leaving play with it. */
export function insteadOfBeingDefeated(effect: Effect): Replacement {
  const choice = may(effect);
  return replacement(`if this card would be defeated, ${choice.text} instead`, {
    replaces: 'defeat',
    applies: (state, run) => run.about === run.source && effect.possible(state, run),
    program: choice.steps,
  });
}

/** Which damage a replacement is about. */
interface Harm {
  readonly text: string;
  readonly test: (state: State, run: Run, hit: Hit) => boolean;
}

export const anyDamage: Harm = { text: 'damage', test: always };
export const combatDamage: Harm = { text: 'combat damage', test: (_, __, { kind }) => kind === 'combat' };
export const enemyAbilityDamage: Harm = {
  text: 'damage by an enemy card ability',
  test: (_, run, { kind, by }) => kind === 'ability' && by !== run.you,
};
export const damageFrom = (kind: Kind): Harm => ({
  text: `damage by ${oneOf(kind)}`,
  test: (state, run, { source }) => source !== NONE && kind.test(state, run, cardAt(state, source)),
});

/** What becomes of it. */
interface Alteration {
  readonly text: string;
  readonly prevents: boolean;
  readonly amount: (amount: number) => number;
}

export const preventAll: Alteration = { text: 'prevent all of it', prevents: true, amount: () => 0 };
export const prevent = (less: number): Alteration => ({
  text: `prevent ${less} of it`,
  prevents: true,
  amount: (amount) => Math.max(0, amount - less),
});
export const preventAllBut = (most: number): Alteration => ({
  text: `prevent all but ${most} of it`,
  prevents: true,
  amount: (amount) => Math.min(most, amount),
});
export const addDamage = (more: number): Alteration => ({
  text: `it is dealt ${more} more`,
  prevents: false,
  amount: (amount) => amount + more,
});
export const doubleDamage: Alteration = {
  text: 'it is dealt twice as much',
  prevents: false,
  amount: (amount) => 2 * amount,
};

export const wouldTake = (subject: Subject, harm: Harm, alteration: Alteration): Replacement =>
  replacement(`if ${oneOf(subject)} would be dealt ${harm.text}, ${alteration.text}`, {
    prevents: alteration.prevents,
    applies: (state, run, hit) =>
      hit !== null &&
      alteration.amount(hit.amount) !== hit.amount &&
      isAmong(subject, state, run, cardAt(state, run.about)) &&
      harm.test(state, run, hit),
    alter: (_, __, hit) => ({ ...hit, amount: alteration.amount(hit.amount) }),
  });

export const firstTimeEachPhase = (ability: Replacement): Replacement => ({
  ...ability,
  text: ability.text.replace(/^If/, 'The first time each phase that'),
  applies: (state, run, hit) =>
    ability.applies(state, run, hit) &&
    !happenedThisPhase(state, HOOK.damaged, (past) => past.card === run.source) &&
    !happenedThisPhase(state, HOOK.used, (past) => past.card === run.source && past.ability === run.ability),
  alter(state, run, hit) {
    announce(state, HOOK.used, run.source, NONE, run.controller, 0, null, run.ability);
    return ability.alter(state, run, hit);
  },
});

const SPANS = {
  attack: 'for this attack, if',
  phase: 'for this phase, if',
  once: 'the next time this phase that',
} as const;

/** A lasting effect on the damage that the target's cards would be dealt. */
export function protect(
  target: Target,
  span: keyof typeof SPANS,
  harm: Harm,
  alteration: Alteration,
): Effect {
  const until: Duration = span === 'attack' ? 'wholeAttack' : 'phase';
  const rule = `${SPANS[span]} ${isPicked(target) ? 'it' : target.text} would be dealt ${harm.text}, ${alteration.text}`;
  const text = isPicked(target) ? sentences([`choose ${target.text}`, rule]) : rule;
  const effect = lasts(text, { ...wouldTake(it, harm, alteration), once: span === 'once' }, until);
  const name = actOn(
    `choose ${target.text} to protect`,
    target,
    'help',
    (_, run, cards) => void (run.it = cards.map(({ id }) => id)),
  );
  return {
    text,
    steps: [...name.steps, { run: (_, run) => void (run.did || run.pc++) }, ...effect.steps],
    possible: name.possible,
  };
}

const preventIt = simply('prevent that damage', (state, run) =>
  alterHit(state, run.source, (hit) => ({ ...hit, amount: 0 })),
);

/** Its controller may pay a price to prevent the damage. */
export function mayPreventBy(subject: Subject, price: Effect): Replacement {
  const effect = ifYouDo(may(price), preventIt);
  return replacement(`if ${oneOf(subject)} would be dealt damage, ${effect.text}`, {
    applies: (state, run) =>
      isAmong(subject, state, run, cardAt(state, run.about)) && price.possible(state, run),
    program: effect.steps,
  });
}
