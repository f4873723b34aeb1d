import { FLAG, HOOK, ROLE } from '../rules/bits.ts';
import {
  NONE,
  cardAt,
  currentAttack,
  isCurrent,
  remainingHp,
  sideOf,
  type Card,
  type Incident,
} from '../rules/state.ts';
import { inActionPhase } from './conditions.ts';
import { oneOf, withArticle } from './grammar.ts';
import { happeningsThisPhase } from './history.ts';
import {
  always,
  isAmong,
  type Condition,
  type Kind,
  type Players,
  type Subject,
  type Timing,
} from './words.ts';

export const own = (text: string, hooks: number, matches: Timing['matches'] = always): Timing => ({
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

export const orWhen = (...timings: Timing[]): Timing => ({
  text: timings.map(({ text }) => text.replace(/^w/, 'W')).join('/'),
  hooks: timings.reduce((hooks, timing) => hooks | timing.hooks, 0),
  own: timings.every((timing) => timing.own),
  ownHooks: timings.reduce((hooks, timing) => hooks | (timing.own ? timing.hooks : 0), 0),
  matches: (state, run, happening) =>
    timings.some(
      (timing) =>
        timing.hooks & happening.moment &&
        (!timing.own || happening.card === run.source) &&
        timing.matches(state, run, happening),
    ),
});

/** Narrows a timing by what holds as it happens. `text` is all of the new wording. */
export const provided = (text: string, timing: Timing, condition: Condition): Timing => ({
  ...timing,
  text,
  matches: (state, run, happening) => timing.matches(state, run, happening) && condition.test(state, run),
});

export const thisIsPlayed = own('When Played', HOOK.played);
export const thisAttacks = own('On Attack', HOOK.attack);
export const thisIsDefeated = own('When Defeated', HOOK.defeated);
export const thisIsDeployed = own('When Deployed', HOOK.deployed);

/** An attacker that left play before the damage has no abilities left to trigger. */
export const thisAttackEnds = own(
  'When Attack Ends',
  HOOK.attackEnded,
  (state) => currentAttack(state)?.struck ?? false,
);

export const completesAttack = own('when this unit completes an attack', HOOK.attackEnded, (state, run) =>
  isCurrent(cardAt(state, run.source)),
);
export const thisLeavesPlay = own('when this unit leaves play', HOOK.leftPlay);
export const detaches = own('when this upgrade comes off a unit', HOOK.detached);

/** A timing that tests one of the happening's two cards against a kind. */
function involving(
  text: string,
  hooks: number,
  kind: Subject,
  role: 'card' | 'other',
  more: Timing['matches'] = always,
): Timing {
  return any(
    text.replace('_', oneOf(kind)),
    hooks,
    (state, run, happening) =>
      happening[role] !== NONE &&
      isAmong(kind, state, run, cardAt(state, happening[role])) &&
      more(state, run, happening),
  );
}

const byYou: Timing['matches'] = (_, run, { seat }) => seat === run.you;
const inCombatByThis: Timing['matches'] = (_, run, { other, detail }) =>
  detail === 'combat' && other === run.source;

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

export const dealsCombatDamageTo = (kind: Kind): Timing =>
  involving(
    'when this unit attacks and deals combat damage to _',
    HOOK.damaged,
    kind,
    'card',
    (state, run, happening) =>
      inCombatByThis(state, run, happening) && currentAttack(state)?.attacker === run.source,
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

export const attacks = (attacker: Subject): Timing =>
  involving('when _ attacks', HOOK.attack, attacker, 'card');
export const attacksYourBase = (attacker: Kind): Timing =>
  involving(
    'when _ attacks your base',
    HOOK.attack,
    attacker,
    'card',
    (state, run, { other }) => other === sideOf(state, run.you).base,
  );
export const isAttacked = (defender: Subject): Timing =>
  any(
    `when ${oneOf(defender)} is attacked`,
    HOOK.attack,
    (state, run) =>
      currentAttack(state)?.defenders.some((handle) =>
        isAmong(defender, state, run, cardAt(state, handle)),
      ) ?? false,
  );
export const attackEndsFor = (attacker: Subject): Timing =>
  involving(
    'when _’s attack ends',
    HOOK.attackEnded,
    attacker,
    'card',
    (state, run, { card }) => card !== run.source || (currentAttack(state)?.struck ?? false),
  );
export const fightEndsFor = (unit: Subject): Timing =>
  any(`when an attack by or on ${oneOf(unit)} ends`, HOOK.attackEnded, (state, run, { card }) =>
    [card, ...(currentAttack(state)?.defenders ?? [])].some((handle) =>
      isAmong(unit, state, run, cardAt(state, handle)),
    ),
  );
export const attacksAndDefeats = (attacker: Subject, defender: Kind): Timing =>
  involving(
    `when ${oneOf(attacker)} attacks and defeats _`,
    HOOK.defenderDefeated,
    defender,
    'other',
    (state, run, { card }) => isAmong(attacker, state, run, cardAt(state, card)),
  );
export const isDefeatedAttacking = (kind: Kind): Timing =>
  involving(
    'when _ is defeated while attacking',
    HOOK.defeated,
    kind,
    'card',
    (_, __, { amount }) => amount === ROLE.attacker,
  );

export const entersPlay = (kind: Kind): Timing => involving('when _ enters play', HOOK.entered, kind, 'card');
export const youDeploy = any('when you deploy a leader', HOOK.deployed, byYou);
export const youPlayFromResources = any(
  'when you play a card from your resources',
  HOOK.played,
  (state, run, { card, seat }) =>
    seat === run.you &&
    state.cards.some(
      (earlier) => earlier.next === card && earlier.zone === 'resources' && earlier.controller === seat,
    ),
);
export const opponentPlaysSecondCard = any(
  'when an opponent plays their second card in a phase',
  HOOK.played,
  (state, run, { seat }) =>
    seat !== run.you &&
    happeningsThisPhase(state, HOOK.played).filter((past) => past.seat === seat).length === 2,
);
export const attachesToThis = (upgrade: Kind): Timing =>
  involving(
    'when _ attaches to this unit',
    HOOK.attached,
    upgrade,
    'card',
    (_, run, { other }) => other === run.source,
  );

type DamageKind = 'damage' | 'combat damage' | 'non-combat damage' | 'indirect damage';
const isOfKind = (kind: DamageKind, detail: unknown): boolean =>
  kind === 'damage' || (kind === 'non-combat damage' ? detail !== 'combat' : kind === `${detail} damage`);

/** `it` is the damaged card, and `otherUnit` dealt the damage. */
export const isDealt = (kind: DamageKind, target: Subject): Timing =>
  involving(`when _ is dealt ${kind}`, HOOK.damaged, target, 'card', (_, __, { detail }) =>
    isOfKind(kind, detail),
  );
export const deals = (dealer: Subject, kind: DamageKind, target: Subject): Timing =>
  involving(
    `when ${oneOf(dealer)} deals ${kind} to _`,
    HOOK.damaged,
    target,
    'card',
    (state, run, { other, detail }) =>
      other !== NONE && isOfKind(kind, detail) && isAmong(dealer, state, run, cardAt(state, other)),
  );
export const survives = (kind: DamageKind, target: Subject): Timing =>
  involving(
    `when _ is dealt ${kind} and survives`,
    HOOK.damaged,
    target,
    'card',
    (state, _, { card, detail }) => isOfKind(kind, detail) && !isDoomed(cardAt(state, card)),
  );
/** Damage that lands at once on several cards sets it off once. */
export const youDeal = (kind: DamageKind, target?: Subject): Timing =>
  any(
    `when you deal ${kind}${target ? ` to ${oneOf(target)}` : ''}`,
    HOOK.damaged,
    (state, run, { card, seat, other, detail }) =>
      seat === run.you &&
      isOfKind(kind, detail) &&
      (!target || isAmong(target, state, run, cardAt(state, card))) &&
      !state.waiting.some((waiting) => waiting.ability === run.ability && waiting.other === other),
  );
export const thisIsHealed = own('when 1 or more damage is healed from this unit', HOOK.healed);

export const draws = (players: Players): Timing =>
  any(
    `when ${players.text} draw${players.text === 'you' ? '' : 's'} 1 or more cards`,
    HOOK.drew,
    (state, run, { seat }) => players.get(state, run).includes(seat),
  );
export const duringActionPhase = (timing: Timing): Timing =>
  provided(`${timing.text} in the action phase`, timing, inActionPhase);
export const thisIsDrawn = own(
  'when you draw this card in the action phase',
  HOOK.drew,
  (state) => state.phase === 'action',
);

const fromHandOrDeck: Timing['matches'] = (_, __, { detail }) => detail === 'hand' || detail === 'deck';
export const thisIsDiscarded = own(
  'when this card is discarded from your hand or deck',
  HOOK.discarded,
  fromHandOrDeck,
);
export const youDiscardFromDeck = any(
  'when you discard a card from your deck',
  HOOK.discarded,
  (state, run, { card, detail }) => detail === 'deck' && cardAt(state, card).owner === run.you,
);

const incident = (text: string, what: Incident, more: Timing['matches']): Timing =>
  any(
    text,
    HOOK.incident,
    (state, run, happening) => happening.detail === what && more(state, run, happening),
  );

export const youTakeInitiative = incident('when you take the initiative', 'tookInitiative', byYou);
export const youUseForce = incident('when you use the Force', 'usedForce', byYou);
export const youRevealOrDiscard = incident(
  'when you reveal or discard 1 or more cards from your hand',
  'shownFromHand',
  byYou,
);
export const readies = (unit: Subject): Timing =>
  incident(`when ${oneOf(unit)} readies`, 'readied', (state, run, { card }) =>
    isAmong(unit, state, run, cardAt(state, card)),
  );
export const afterThisAttack = incident(
  'after this attack',
  'attackOver',
  (_, run, { card }) => card === run.source,
);
/** Takes one of `thisIsPlayed`, `thisAttacks` and `thisIsDefeated`. */
export const youUse = (kind: Timing): Timing =>
  incident(
    `when you use ${withArticle(kind.text)} ability`,
    'resolved',
    (_, run, { seat, amount }) => seat === run.you && amount === kind.hooks,
  );

const isDoomed = (unit: Card): boolean =>
  remainingHp(unit) <= 0 && (unit.now.flags & FLAG.survivesWithoutHp) === 0;
