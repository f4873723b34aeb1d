import { HOOK } from '../rules/bits.ts';
import {
  cardAt,
  currentAttack,
  isUnit,
  type Card,
  type Happening,
  type Run,
  type State,
} from '../rules/state.ts';
import { yourResources } from './amounts.ts';
import { listed, withArticle } from './grammar.ts';
import { cardAsItWas, happenedThisPhase, happenedThisRound, happeningsThisPhase } from './history.ts';
import { cards, leadersOrUnits, units } from './kinds.ts';
import { friendly, named } from './qualities.ts';
import {
  valueOf,
  type Amount,
  type Condition,
  type Kind,
  type Measure,
  type Quality,
  type Target,
} from './words.ts';

export const thereIs = (kind: Kind): Condition => ({
  text: `there is ${withArticle(kind.name(false))}`,
  test: (state, run) => kind.all(state, run).length > 0,
});

export function youControl(...qualities: Quality[]): Condition {
  const kind = units(friendly, ...qualities);
  return {
    text: `you control ${withArticle(units(...qualities).name(false))}`,
    test: (state, run) => state.units.some((handle) => kind.test(state, run, cardAt(state, handle))),
  };
}

/** As a leader or as a unit. */
export function youControlNamed(...names: string[]): Condition {
  const kinds = names.map((name) => leadersOrUnits(friendly, named(name)));
  return {
    text: `you control ${listed(names, 'or')}`,
    test: (state, run) => kinds.some((kind) => kind.all(state, run).length > 0),
  };
}

function describe(qualities: readonly Quality[]): string {
  const [only] = qualities;
  if (qualities.length === 1 && only?.clause?.startsWith('with ')) return only.clause.replace('with', 'has');
  if (qualities.length === 1 && only?.clause)
    return only.clause.replace(/^that /, '').replace(/^named /, 'is ');
  const plain = qualities.every(({ adjective = '' }) => /^(?!non-unit)[a-z -]+$/.test(adjective));
  if (plain) return `is ${listed(qualities.map(({ adjective = '' }) => adjective))}`;
  const isCard = qualities.some(({ noun, adjective }) => noun !== undefined || adjective === 'non-unit');
  return `is ${withArticle((isCard ? cards : units)(...qualities).name(false))}`;
}

/** Reads the card as last known, if it has moved. */
export function is(target: Target, ...qualities: Quality[]): Condition {
  const { test } = cards(...qualities);
  return {
    text: `${target.text} ${describe(qualities)}`,
    test: (state, run) => target.get(state, run).some((handle) => test(state, run, cardAt(state, handle))),
  };
}

export const atLeast = (least: number, measure: Measure): Condition => ({
  text: `${measure.text} is ${least} or more`,
  test: (state, run) => measure.get(state, run, null) >= least,
});
export const atMost = (most: number, measure: Measure): Condition => ({
  text: `${measure.text} is ${most} or less`,
  test: (state, run) => measure.get(state, run, null) <= most,
});
export const exceeds = (text: string, greater: Amount, lesser: Amount): Condition => ({
  text,
  test: (state, run) => valueOf(greater, state, run) > valueOf(lesser, state, run),
});

export const youHaveResources = (least: number): Condition => ({
  ...atLeast(least, yourResources),
  text: `you control ${least} or more resources`,
});
export const youHaveInitiative: Condition = {
  text: 'you have the initiative',
  test: (state, run) => state.initiative === run.you,
};
export const inActionPhase: Condition = {
  text: 'it is the action phase',
  test: (state) => state.phase === 'action',
};

export function attacking(attacker: Target | Kind, ...defender: Quality[]): Condition {
  const subject = 'get' in attacker ? attacker.text : withArticle(attacker.name(false));
  const defenders = units(...defender);
  return {
    text: `${subject} is attacking${defender.length > 0 ? ` ${withArticle(defenders.name(false))}` : ''}`,
    test(state, run) {
      const attack = currentAttack(state);
      if (!attack) return false;
      const matches =
        'get' in attacker
          ? attacker.get(state, run).includes(attack.attacker)
          : attacker.test(state, run, cardAt(state, attack.attacker));
      if (!matches || defender.length === 0) return matches;
      return attack.defenders.some((handle) => defenders.test(state, run, cardAt(state, handle)));
    },
  };
}

export const defending = (target: Target): Condition => ({
  text: `${target.text} is defending`,
  test: (state, run) =>
    target.get(state, run).some((handle) => currentAttack(state)?.defenders.includes(handle)),
});

export const friendlyAmbush: Condition = {
  text: 'a friendly unit is attacking by way of Ambush',
  test: (state, run) => currentAttack(state)?.ambush === true && currentAttack(state)?.seat === run.you,
};

/** For an ability that an attack's end set off. */
export const defenderWasDefeated: Condition = {
  text: 'the defender was defeated',
  test: (state, run) => happenedThisPhase(state, HOOK.defeated, (past) => past.card === run.other),
};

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

// These describe a card that is being played.

function playing(text: string, kind: Kind, yours: boolean, first = false): Condition {
  const isEarlier = (state: State, run: Run, past: Happening): boolean =>
    past.seat === run.player && kind.test(state, run, cardAt(state, past.card));
  return {
    text: text.replace('_', kind.name(false)),
    test: (state, run) =>
      (run.player === run.you) === yours &&
      kind.test(state, run, cardAt(state, run.it[0] as number)) &&
      !(first && happenedThisRound(state, HOOK.played, (past) => isEarlier(state, run, past))),
  };
}

export const eachYouPlay = (kind: Kind): Condition => playing('each _ you play', kind, true);
export const eachOpponentsPlay = (kind: Kind): Condition =>
  playing('each _ that an opponent plays', kind, false);
export const firstYouPlay = (kind: Kind): Condition =>
  playing('the first _ you play each round', kind, true, true);
export const firstOpponentsPlay = (kind: Kind): Condition =>
  playing('the first _ that each opponent plays each round', kind, false, true);

export const firstUpgradeYouPlayOnThis: Condition = {
  text: 'the first upgrade you play on this unit each round',
  test: (state, run) =>
    run.player === run.you &&
    run.other === run.source &&
    isUnit(cardAt(state, run.source)) &&
    !happenedThisRound(state, HOOK.played, (past) => past.other === run.source && past.seat === run.you),
};
