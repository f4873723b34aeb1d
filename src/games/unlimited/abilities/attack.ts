import type { Step } from '../rules/ability.ts';
import { hasTarget } from '../rules/attack-targets.ts';
import { startAttack } from '../rules/attack.ts';
import { FLAG, KEYWORD } from '../rules/bits.ts';
import { startLasting } from '../rules/lasting.ts';
import { asLender } from '../rules/lending.ts';
import { constantAbility } from './constants.ts';
import { gainsAbilitiesOf } from './modifiers.ts';
import { cardAt, currentCards, isUnit, type Card, type Run, type State } from '../rules/state.ts';
import { holdWaiting } from '../rules/triggers.ts';
import { routine } from './actions.ts';
import { inOrder } from './flow.ts';
import { sentences } from './grammar.ts';
import { among } from './kinds.ts';
import { forAttack } from './lasting.ts';
import { a, chosen, isPicked, it } from './targets.ts';
import type { Effect, Modifier, Quality, Target } from './words.ts';

interface AttackTerms {
  /** What the attacker has for this attack, from before its target is chosen. */
  readonly with?: readonly Modifier[];
  /** What happens as the attack is declared, where `it` is the attacker. It cannot ask anything. */
  readonly bonus?: Effect;
  readonly evenIfExhausted?: boolean;
  /** The attacker has this card's abilities, as they are now, from before its target is chosen. */
  readonly lent?: Target;
}

const permitsOf = ({ change }: Modifier): number =>
  change.flags |
  (change.gains.some((ability) => ability.keywords === KEYWORD.saboteur) ? FLAG.ignoresSentinel : 0);

/** Only your own units can attack. `it` becomes the attacker. */
export function attackWith(target: Target, terms: AttackTerms = {}): Effect {
  const modifiers = terms.with ?? [];
  const permits = modifiers.reduce((flags, modifier) => flags | permitsOf(modifier), 0);
  const permitsFor = (card: Card): number =>
    card.now.flags & (FLAG.gainsNothing | FLAG.barredFromSaboteur)
      ? permits & ~FLAG.ignoresSentinel
      : permits;
  const extras = [
    ...(modifiers.length > 0 ? [forAttack(it, ...modifiers)] : []),
    ...(terms.bonus ? [terms.bonus] : []),
  ];
  const rider = extras.length > 0 ? routine(inOrder(...extras)) : null;
  const loan =
    terms.lent &&
    constantAbility('it has the abilities of the card that supports it', it.get, [gainsAbilitiesOf(chosen)]);
  const lentReach = (state: State, run: Run): number =>
    (terms.lent?.get(state, run) ?? []).reduce(
      (flags, lender) => flags | cardAt(state, lender).now.flags,
      0,
    ) &
    (FLAG.reachesGround | FLAG.reachesSpace);
  const able: Quality = {
    test: (state, run, card) =>
      isUnit(card) &&
      card.controller === run.you &&
      (terms.evenIfExhausted || !card.exhausted) &&
      hasTarget(state, card, permitsFor(card) | lentReach(state, run)),
  };
  const attackers = among({ ...target, get: target.pool }, able);
  const text = sentences([
    `attack with ${target.text}${terms.evenIfExhausted ? ', even an exhausted one' : ''}`,
    terms.lent ? `for this attack, it borrows the abilities of ${terms.lent.text}` : '',
    ...extras.map((extra) => extra.text),
  ]);
  const name: Step = { run: (state, run) => void (run.it = attackers.all(state, run)) };
  const attack: Step = {
    uses: [rider, loan].flatMap((ability) => ability ?? []),
    run(state, run) {
      const [attacker] = currentCards(state, run.it);
      run.did = attacker !== undefined;
      if (!attacker) return;
      holdWaiting(state, run);
      if (loan) {
        const held = (terms.lent?.get(state, run) ?? []).map(
          (lender) => asLender(state, cardAt(state, lender)).id,
        );
        startLasting(state, loan, { ...run, held }, 'attack', attacker.id);
      }
      startAttack(state, attacker, permitsFor(attacker), rider);
    },
  };
  return {
    text,
    steps: [...(isPicked(target) ? a(attackers).pick(text, 'help') : [name]), attack],
    possible: (state, run) => attackers.all(state, run).length > 0,
  };
}
