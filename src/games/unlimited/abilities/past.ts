import { HOOK, ROLE } from '../rules/bits.ts';
import {
  NONE,
  cardAt,
  isUnit,
  sideOf,
  type Card,
  type Happening,
  type Incident,
  type Run,
  type State,
} from '../rules/state.ts';
import { oneOf, withArticle } from './grammar.ts';
import { cardAsItWas, happenedThisPhase, happeningsThisPhase, sinceAttackOf } from './history.ts';
import { units } from './kinds.ts';
import { clause, friendly } from './qualities.ts';
import { fixed } from './targets.ts';
import {
  isAmong,
  type Condition,
  type Kind,
  type Measure,
  type Quality,
  type Subject,
  type Target,
} from './words.ts';

// Words that look back: at this phase, at an attack, or at what this ability has just done.

const isBase = (state: State, handle: number): boolean =>
  handle !== NONE && cardAt(state, handle).zone === 'base';

const underwent = (text: string, moment: number): Quality =>
  clause(text, (state, _, card) => happenedThisPhase(state, moment, (past) => past.card === card.id));

export const playedThisPhase = underwent('that was played this phase', HOOK.played);
export const healedThisPhase = underwent('that was healed this phase', HOOK.healed);
export const damagedThisPhase = underwent('that was damaged this phase', HOOK.damaged);
export const attackedThisPhase = underwent('that attacked this phase', HOOK.attack);
export const enteredThisPhase = clause(
  'that entered play this phase',
  (state, _, card) => card.arrivedAt === state.clock,
);
export const damagedBaseThisPhase = (bases: Kind): Quality =>
  clause(`that damaged ${oneOf(bases)} this phase`, (state, run, card) =>
    happenedThisPhase(
      state,
      HOOK.damaged,
      (past) => past.other === card.id && bases.test(state, run, cardAt(state, past.card)),
    ),
  );

export const youPlayedThisPhase = clause('that you played this phase', (state, run, card) =>
  happenedThisPhase(state, HOOK.played, (past) => past.card === card.id && past.seat === run.you),
);
export const attackedYourBase = clause('that attacked your base this phase', (state, run, card) =>
  happenedThisPhase(
    state,
    HOOK.attack,
    (past) => past.card === card.id && past.other === sideOf(state, run.you).base,
  ),
);
export const defeatedThisPhase = clause('that was defeated this phase', (state, _, card) =>
  happenedThisPhase(
    state,
    HOOK.defeated,
    (past) => cardAt(state, past.card).next === card.id && isUnit(cardAt(state, past.card)),
  ),
);
export const discardedThisPhase = clause(
  'that was discarded from your hand or deck this phase',
  (state, _, card) =>
    happenedThisPhase(
      state,
      HOOK.discarded,
      (past) => past.card === card.id && (past.detail === 'hand' || past.detail === 'deck'),
    ),
);
export const fromEarlierRound = clause(
  'that did not enter play this round',
  (state, _, card) => card.arrivedAt < state.roundClock,
);

// For an ability that an attack set off.

const thatAttack = (state: State, run: Run): Happening[] => sinceAttackOf(state, run.about);
const blowsOf = (state: State, run: Run): Happening[] =>
  thatAttack(state, run).filter(
    (past) => past.moment === HOOK.damaged && past.detail === 'combat' && past.other === run.about,
  );

export const defenderWasDefeated: Condition = {
  text: 'the defender was defeated',
  test: (state, run) =>
    thatAttack(state, run).some(
      (past) => past.moment === HOOK.defeated && past.amount === ROLE.defender && past.other === run.about,
    ),
};
export const combatDamageToBase: Measure = {
  text: 'the combat damage that it dealt to a base',
  get: (state, run) =>
    blowsOf(state, run).reduce((sum, past) => sum + (isBase(state, past.card) ? past.amount : 0), 0),
};
export const hitBase: Condition = {
  text: 'it dealt combat damage to a base',
  test: (state, run) => combatDamageToBase.get(state, run, null) > 0,
};
export const unitsItHit = fixed('the units that it dealt combat damage to', (state, run) =>
  blowsOf(state, run).flatMap(({ card }) => (isBase(state, card) ? [] : card)),
);
export const noOtherUnitAttacked = (attacker: Target): Condition => ({
  text: 'no other unit has attacked this phase',
  test: (state, run) =>
    !happenedThisPhase(state, HOOK.attack, (past) => !attacker.get(state, run).includes(past.card)),
});
/** `it` is a unit that this ability has attacked with. */
export const itDamagedBase: Condition = {
  text: 'it damaged a base',
  test: (state, { it: [attacker = NONE] }) =>
    sinceAttackOf(state, attacker, true).some(
      (past) => past.moment === HOOK.damaged && past.other === attacker && isBase(state, past.card),
    ),
};

export const notDefeatedInCombat: Condition = {
  text: 'this unit was not defeated by combat damage',
  test(state, run) {
    const own = state.history.filter((past) => past.card === run.source);
    const byDamage = own.some((past) => past.moment === HOOK.defeated && past.detail === 'damage');
    return !byDamage || own.findLast((past) => past.moment === HOOK.damaged)?.detail !== 'combat';
  },
};

// What this ability has just done.

const lastDamage = (state: State, run: Run): Happening[] =>
  state.history.slice(run.mark).filter((past) => past.moment === HOOK.damaged && past.other === run.source);

export const damagedThisWay = (kind: Kind): Target =>
  fixed(`each ${kind.name(false)} damaged this way`, (state, run) =>
    lastDamage(state, run).flatMap(({ card }) => (kind.test(state, run, cardAt(state, card)) ? card : [])),
  );
export const damageDealt: Measure = {
  text: 'the damage dealt this way',
  get: (state, run) => lastDamage(state, run).reduce((sum, past) => sum + past.amount, 0),
};

/** Those of the target's cards that have been defeated, as last known. */
export const fallen = (target: Target): Target =>
  fixed('each unit defeated this way', (state, run) =>
    target
      .get(state, run)
      .filter((handle) => happenedThisPhase(state, HOOK.defeated, (past) => past.card === handle)),
  );
export const itFell: Condition = {
  text: 'that defeats it',
  test: (state, run) => happenedThisPhase(state, HOOK.defeated, (past) => run.it.includes(past.card)),
};

/** The units exploited and the Credits spent to play the card, as last known. */
export const spentOn = (target: Target): Target =>
  fixed('each unit that you exploited to play this', (state, run) =>
    happeningsThisPhase(state, HOOK.defeated)
      .filter(
        (past) => past.detail === 'cost' && target.get(state, run).includes(cardAt(state, past.other).next),
      )
      .map((past) => past.card),
  );
export const paidFor = (target: Target): Measure => ({
  text: `the resources paid for ${target.text}`,
  get: (state, run) =>
    state.history.findLast(
      (past) => past.moment === HOOK.played && target.get(state, run).includes(past.card),
    )?.amount ?? 0,
});

// This phase.

const incidents = (state: State, detail: Incident): Happening[] =>
  happeningsThisPhase(state, HOOK.incident).filter((past) => past.detail === detail);

export const numberDefeated = (kind: Kind): Measure => ({
  text: `the number of ${kind.name(true)} defeated this phase`,
  get: (state, run) =>
    happeningsThisPhase(state, HOOK.defeated).filter((past) =>
      kind.test(state, run, cardAt(state, past.card)),
    ).length,
});
export const friendlyUnitsEntered: Measure = {
  text: 'the number of friendly units that entered play this phase',
  get: (state, run) => happeningsThisPhase(state, HOOK.entered).filter(({ seat }) => seat === run.you).length,
};
export const cardsYouDrew: Measure = {
  text: 'the number of cards you drew this phase',
  get: (state, run) =>
    happeningsThisPhase(state, HOOK.drew).reduce(
      (sum, past) => sum + (past.seat === run.you ? past.amount : 0),
      0,
    ),
};
export const discardedFromYour = (...zones: ('hand' | 'deck')[]): Measure => ({
  text: `the number of cards discarded from your ${zones.join(' or ')} this phase`,
  get: (state, run) =>
    happeningsThisPhase(state, HOOK.discarded).filter(
      (past) => cardAt(state, past.card).owner === run.you && zones.some((zone) => zone === past.detail),
    ).length,
});
export const timesYouUsedForce: Measure = {
  text: 'the times you used the Force this phase',
  get: (state, run) => incidents(state, 'usedForce').filter(({ seat }) => seat === run.you).length,
};
export const youCreatedToken: Condition = {
  text: 'you created a token this phase',
  test: (state, run) => incidents(state, 'created').some(({ seat }) => seat === run.you),
};
export const youHaveActed: Condition = {
  text: 'you have taken an action this phase',
  test(state, run) {
    const taken = incidents(state, 'acted').filter(({ seat }) => seat === run.you).length;
    const [round] = state.stack;
    const isUnderWay = round?.type === 'round' && round.stage !== 'action.turn';
    return (
      taken > (isUnderWay ? 1 : 0) ||
      state.stack.some((frame) => frame.type === 'ability') ||
      state.phase !== 'action'
    );
  },
};
export const baseAttackedInLastAction: Condition = {
  text: 'an opponent attacked your base in their last action this phase',
  test(state, run) {
    const attackedYou = new Map<number, boolean>();
    let actor = NONE;
    for (const past of state.history.slice(state.phaseStart)) {
      if (past.detail === 'acted') attackedYou.set((actor = past.seat), false);
      else if (past.moment === HOOK.attack && past.other === sideOf(state, run.you).base)
        attackedYou.set(actor, true);
    }
    return [...attackedYou].some(([seat, attacked]) => attacked && seat !== run.you);
  },
};
export const yourBaseWasAttacked: Condition = {
  text: 'an enemy unit attacked your base this phase',
  test: (state, run) =>
    happenedThisPhase(state, HOOK.attack, (past) => past.other === sideOf(state, run.you).base),
};
export const youDealtIndirect: Condition = {
  text: 'you dealt indirect damage this phase',
  test: (state, run) =>
    happenedThisPhase(state, HOOK.damaged, (past) => past.detail === 'indirect' && past.seat === run.you),
};
export const wasDefeatedAttacking = (subject: Subject): Condition => ({
  text: `${oneOf(subject)} was defeated while attacking this phase`,
  test: (state, run) =>
    happenedThisPhase(
      state,
      HOOK.defeated,
      (past) => past.amount === ROLE.attacker && isAmong(subject, state, run, cardAt(state, past.card)),
    ),
});

function earlierThisPhase(text: string, moment: number, kind: Kind, byYou: boolean): Condition {
  const matches = (state: State, run: Run, past: Happening): boolean =>
    (!byYou || past.seat === run.you) && kind.test(state, run, cardAsItWas(state, past));
  return {
    text: `${text.replace('_', withArticle(kind.name(false)))} this phase`,
    test: (state, run) => happenedThisPhase(state, moment, (past) => matches(state, run, past)),
  };
}

export const youPlayed = (kind: Kind): Condition => earlierThisPhase('you played _', HOOK.played, kind, true);
export const youDefeated = (kind: Kind): Condition =>
  earlierThisPhase('you defeated _', HOOK.defeated, kind, true);
export const wasDefeated = (kind: Kind): Condition =>
  earlierThisPhase('_ was defeated', HOOK.defeated, kind, false);
export const wasDamaged = (kind: Kind): Condition =>
  earlierThisPhase('_ was damaged', HOOK.damaged, kind, false);
export const leftPlay = (kind: Kind): Condition =>
  earlierThisPhase('_ left play', HOOK.leftPlay, kind, false);
export const youAttackedWith = (...qualities: Quality[]): Condition => ({
  ...earlierThisPhase('_', HOOK.attack, units(friendly, ...qualities), false),
  text: `you attacked with ${withArticle(units(...qualities).name(false))} this phase`,
});

export const playedFromHand: Condition = {
  text: 'you played this unit from your hand',
  test: (state, run) =>
    happenedThisPhase(state, HOOK.played, (past) => past.card === run.source && past.detail === 'hand'),
};

export function youDealtToEnemyBase(least: number): Condition {
  const dealtTo = (state: State, run: Run, base: Card): number =>
    happeningsThisPhase(state, HOOK.damaged)
      .filter((past) => past.card === base.id && past.seat === run.you)
      .reduce((sum, past) => sum + past.amount, 0);
  return {
    text: `you dealt ${least} or more damage to an enemy base this phase`,
    test: (state, run) =>
      state.sides.some(
        (side, seat) => seat !== run.you && dealtTo(state, run, cardAt(state, side.base)) >= least,
      ),
  };
}
