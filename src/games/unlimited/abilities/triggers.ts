import { common, type Ability, type Triggered } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { NONE, cardAt, currentAttack, isCurrent, remainingHp, sideOf } from '../rules/state.ts';
import { exhaust } from './board.ts';
import { ifYouDo, inOrder, may } from './flow.ts';
import { capitalised, sentence, withArticle } from './grammar.ts';
import { thisLeader } from './targets.ts';
import { always, type Effect, type Kind, type Timing } from './words.ts';

export function triggered(timing: Timing, effect: Effect): Triggered {
  return {
    ...common(`${capitalised(timing.text)}: ${sentence(effect.text)}`, timing.hooks),
    kind: 'triggered',
    program: effect.steps,
    own: timing.own,
    matches: timing.matches,
    possible: effect.possible,
    delayed: false,
    routine: false,
  };
}

export const when = (timing: Timing, ...effects: Effect[]): Triggered =>
  triggered(timing, inOrder(...effects));

/** Spending the use changes the game, so even an action with no cost may be taken to no effect (v8.0 7.2.5). */
export const oncePerRound = <A extends Ability>(ability: A): A => ({
  ...ability,
  text: `${ability.text} Once each round.`,
  oncePerRound: true,
  ...(ability.kind === 'action' && ability.usable === ability.possible && { usable: always }),
});

/** The usual price of an undeployed leader's triggered ability. */
export const exhaustLeaderTo = (...effects: Effect[]): Effect =>
  ifYouDo(may(exhaust(thisLeader)), ...effects);

const own = (text: string, hooks: number, matches: Timing['matches'] = always): Timing => ({
  text,
  hooks,
  own: true,
  matches,
});
const any = (text: string, hooks: number, matches: Timing['matches'] = always): Timing => ({
  text,
  hooks,
  own: false,
  matches,
});

type Shorthand = (...effects: Effect[]) => Triggered;
const shorthand =
  (timing: Timing): Shorthand =>
  (...effects) =>
    when(timing, ...effects);

export const whenPlayed = shorthand(own('When Played', HOOK.played));
export const onAttack = shorthand(own('On Attack', HOOK.attack));
export const whenDefeated = shorthand(own('When Defeated', HOOK.defeated));
export const whenDeployed = shorthand(own('When Deployed', HOOK.deployed));
export const whenPlayedOrOnAttack = shorthand(own('When Played/On Attack', HOOK.played | HOOK.attack));
export const whenPlayedOrDefeated = shorthand(own('When Played/When Defeated', HOOK.played | HOOK.defeated));
export const onAttackOrWhenDefeated = shorthand(own('On Attack/When Defeated', HOOK.attack | HOOK.defeated));
export const whenSmuggled = shorthand(
  own('When played using Smuggle', HOOK.played, (_, __, { detail }) => detail === 'smuggle'),
);

export const completesAttack = own('when this unit completes an attack', HOOK.attackEnded, (state, run) =>
  isCurrent(cardAt(state, run.source)),
);
export const isAttacked = any(
  'when this unit is attacked',
  HOOK.attack,
  (_, run, { other }) => other === run.source,
);
export const yourBaseIsAttacked = any(
  'when an enemy unit attacks your base',
  HOOK.attack,
  (state, run, { other }) => other === sideOf(state, run.you).base,
);
export const thisLeavesPlay = own('when this unit leaves play', HOOK.leftPlay);
export const detaches = own('when this upgrade comes off a unit', HOOK.detached);

/** A timing that tests one of the happening's two cards against a kind. */
function involving(
  text: string,
  hooks: number,
  kind: Kind,
  role: 'card' | 'other',
  more: Timing['matches'] = always,
): Timing {
  return any(
    text.replace('_', withArticle(kind.name(false))),
    hooks,
    (state, run, happening) =>
      happening[role] !== NONE &&
      kind.test(state, run, cardAt(state, happening[role])) &&
      more(state, run, happening),
  );
}

const byYou: Timing['matches'] = (_, run, { seat }) => seat === run.you;
const inCombatByThis: Timing['matches'] = (_, run, { other, detail }) =>
  detail === 'combat' && other === run.source;

export const attacksAndDefeats = (kind: Kind): Timing => ({
  ...involving('when this unit attacks and defeats _', HOOK.defenderDefeated, kind, 'other'),
  own: true,
});
export const attachesTo = (kind: Kind): Timing => ({
  ...involving('when this upgrade attaches to _', HOOK.attached, kind, 'other'),
  own: true,
});

export const youPlay = (kind: Kind): Timing => involving('when you play _', HOOK.played, kind, 'card', byYou);
export const opponentPlays = (kind: Kind): Timing =>
  involving('when an opponent plays _', HOOK.played, kind, 'card', (_, run, { seat }) => seat !== run.you);
export const youSmuggle = any(
  'when you play a card using Smuggle',
  HOOK.played,
  (_, run, { seat, detail }) => seat === run.you && detail === 'smuggle',
);
export const youUpgradeThis = any(
  'when you play an upgrade on this unit',
  HOOK.played,
  (_, run, { seat, other }) => seat === run.you && other === run.source,
);

export const isDefeated = (kind: Kind): Timing =>
  involving('when _ is defeated', HOOK.defeated, kind, 'card');
export const leavesPlay = (kind: Kind): Timing =>
  involving('when _ leaves play', HOOK.leftPlay, kind, 'card');

export const youDamage = (kind: Kind): Timing =>
  involving('when you deal damage to _', HOOK.damaged, kind, 'card', byYou);
export const dealsCombatDamage = any('when this unit deals combat damage', HOOK.damaged, inCombatByThis);
export const dealsCombatDamageTo = (kind: Kind): Timing =>
  involving(
    'when this unit attacks and deals combat damage to _',
    HOOK.damaged,
    kind,
    'card',
    (state, run, happening) =>
      inCombatByThis(state, run, happening) && currentAttack(state)?.attacker === run.source,
  );
export const takesCombatDamage = own(
  'when this unit is dealt combat damage',
  HOOK.damaged,
  (_, __, { detail }) => detail === 'combat',
);
export const survivesCombatDamage = (kind: Kind): Timing =>
  involving(
    'when _ is dealt combat damage and survives',
    HOOK.damaged,
    kind,
    'card',
    (state, _, { card, detail }) => detail === 'combat' && remainingHp(cardAt(state, card)) > 0,
  );

export const aCardIsDiscardedFromHand = any(
  'when a player discards a card from a hand',
  HOOK.discarded,
  (_, __, { detail }) => detail === 'hand',
);
export const youCollectBounty = any('when you collect a Bounty', HOOK.collected, byYou);

export const actionPhaseStarts = any('when the action phase starts', HOOK.actionPhaseStarts);
export const nextActionPhaseStarts = any('when the next action phase starts', HOOK.actionPhaseStarts);
export const regroupStarts = any('when the regroup phase starts', HOOK.regroupStarts);
export const youReadyInRegroup = any('when you ready your cards in the regroup phase', HOOK.readyStep);
export const phaseEnds = any('when this phase ends', HOOK.phaseEnds);
