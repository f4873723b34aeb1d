import { HOOK } from '../rules/bits.ts';
import { opponentsOf } from '../rules/seats.ts';
import {
  NONE,
  cardAt,
  currentCards,
  isCurrent,
  currentAttack,
  type Happening,
  type Run,
  type State,
} from '../rules/state.ts';
import { yourResources } from './amounts.ts';
import { listed, oneOf, withArticle } from './grammar.ts';
import { abilityAt } from '../rules/registry.ts';
import { cardAsPlayed, happenedThisPhase, happenedThisRound } from './history.ts';
import { cards, inPlay, units } from './kinds.ts';
import { friendly, named } from './qualities.ts';
import {
  cardsOf,
  isAmong,
  valueOf,
  type Subject,
  type Amount,
  type Condition,
  type Kind,
  type Measure,
  type Quality,
  type Target,
} from './words.ts';

export const thereIs = (subject: Subject): Condition => ({
  text: `there is ${oneOf(subject)
    .replace(/^each /, 'a ')
    .replace(' from your ', ' in your ')}`,
  test: (state, run) => cardsOf(subject)(state, run).length > 0,
});

export const allOf = (...conditions: Condition[]): Condition => ({
  text: listed(conditions.map(({ text }) => text)).replace(/^(you control .*) and you control/, '$1 and'),
  test: (state, run) => conditions.every(({ test }) => test(state, run)),
});
export const not = (text: string, condition: Condition): Condition => ({
  text,
  test: (state, run) => !condition.test(state, run),
});

/** How many cards of the kind each seat controls. */
function tally(state: State, run: Run, kind: Kind): number[] {
  const counts = state.sides.map(() => 0);
  for (const handle of kind.all(state, run)) (counts[cardAt(state, handle).controller] as number)++;
  return counts;
}

const someOpponent = (
  text: string,
  kind: Kind,
  holds: (theirs: number, yours: number) => boolean,
): Condition => ({
  text,
  test(state, run) {
    const counts = tally(state, run, kind);
    return opponentsOf(state, run.you).some((seat) =>
      holds(counts[seat] as number, counts[run.you] as number),
    );
  },
});

const some = (least: number, kind: Kind): string =>
  least === 1 ? oneOf(kind) : `${least} or more ${kind.name(true)}`;

export const youHave = (least: number, kind: Kind): Condition => ({
  text: `you control ${some(least, kind)}`,
  test: (state, run) => (tally(state, run, kind)[run.you] as number) >= least,
  since: (state, run) =>
    currentCards(state, kind.all(state, run)).filter(({ controller }) => controller === run.you)[least - 1]
      ?.stamp ?? 0,
});
export const youHaveNo = (kind: Kind): Condition =>
  not(`you control no ${kind.name(true)}`, youHave(1, kind));
export const opponentHas = (least: number, kind: Kind): Condition =>
  someOpponent(`an opponent controls ${some(least, kind)}`, kind, (theirs) => theirs >= least);
export const opponentHasNo = (kind: Kind): Condition =>
  someOpponent(`an opponent controls no ${kind.name(true)}`, kind, (theirs) => theirs === 0);
const holding = (kind: Kind): string => (kind.name(true).endsWith('in hand') ? 'have' : 'control');
export const opponentHasMore = (kind: Kind): Condition =>
  someOpponent(
    `an opponent ${holding(kind) === 'have' ? 'has' : 'controls'} more ${kind.name(true)} than you`,
    kind,
    (theirs, yours) => theirs > yours,
  );
export const youHaveMore = (kind: Kind): Condition =>
  someOpponent(
    `you ${holding(kind)} more ${kind.name(true)} than an opponent`,
    kind,
    (theirs, yours) => theirs < yours,
  );

export const survived = (target: Target): Condition => ({
  text: `${target.text} survived`,
  test: (state, run) => target.get(state, run).some((handle) => isCurrent(cardAt(state, handle))),
});

export function youControl(...qualities: Quality[]): Condition {
  const kind = units(friendly, ...qualities);
  return {
    text: `you control ${withArticle(units(...qualities).name(false))}`,
    test: (state, run) => state.units.some((handle) => kind.test(state, run, cardAt(state, handle))),
  };
}

/** As a leader, a unit or an upgrade. */
export function youControlNamed(...names: string[]): Condition {
  const kinds = names.map((name) => inPlay(friendly, named(name)));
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
  text: /^the number of (?!.* plus )/.test(measure.text)
    ? measure.text.replace('the number of', `there are ${least} or more`)
    : `${measure.text} is ${least} or more`,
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

export const equals = (text: string, one: Amount, other: Amount): Condition => ({
  text,
  test: (state, run) => valueOf(one, state, run) === valueOf(other, state, run),
});

export const initiativeIsOpen: Condition = {
  text: 'nobody has taken the initiative this phase',
  test: (state) => !state.initiativeTaken,
};
export const inFirstRound: Condition = { text: 'it is the first round', test: (state) => state.round === 1 };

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

export function attacking(attacker: Subject, ...defender: Quality[]): Condition {
  const subject = oneOf(attacker);
  const defenders = units(...defender);
  return {
    text: `${subject} is attacking${defender.length > 0 ? ` ${withArticle(defenders.name(false))}` : ''}`,
    test(state, run) {
      const attack = currentAttack(state);
      if (!attack) return false;
      const matches = isAmong(attacker, state, run, cardAt(state, attack.attacker));
      if (!matches || defender.length === 0) return matches;
      return attack.defenders.some((handle) => defenders.test(state, run, cardAt(state, handle)));
    },
  };
}

export function attackingBase(attacker: Subject): Condition {
  const { text, test } = attacking(attacker);
  return {
    text: `${text} a base`,
    test: (state, run) =>
      test(state, run) &&
      (currentAttack(state)?.defenders.some((handle) => cardAt(state, handle).zone === 'base') ?? false),
  };
}

export const defending = (subject: Subject): Condition => ({
  text: `${oneOf(subject)} is defending`,
  test: (state, run) =>
    currentAttack(state)?.defenders.some((handle) => isAmong(subject, state, run, cardAt(state, handle))) ??
    false,
});

export const friendlyAmbush: Condition = {
  text: 'a friendly unit is attacking by way of Ambush',
  test: (state, run) => currentAttack(state)?.ambush === true && currentAttack(state)?.seat === run.you,
};

// These describe a card that is being played.

function playing(text: string, kind: Kind, yours: boolean, first?: 'round' | 'phase'): Condition {
  const happened = first === 'round' ? happenedThisRound : happenedThisPhase;
  const isEarlier = (state: State, run: Run, past: Happening): boolean =>
    past.seat === run.player && kind.test(state, run, cardAsPlayed(state, past));
  return {
    text: text.replace('_', kind.name(false)),
    test: (state, run) =>
      (run.player === run.you) === yours &&
      kind.test(state, run, cardAt(state, run.it[0] as number)) &&
      !(first && happened(state, HOOK.played, (past) => isEarlier(state, run, past))),
  };
}

/** It is an upgrade that goes on such a unit. */
export const playedOn = (host: Subject): Condition => ({
  text: `you play it on ${oneOf(host)}`,
  test: (state, run) => run.other !== NONE && isAmong(host, state, run, cardAt(state, run.other)),
});
export const usingPlot: Condition = {
  text: 'you play it using Plot',
  test: (_, run) => run.echo !== NONE && abilityAt(run.echo).key === 'plot',
};

export function firstUpgradeYouPlayOn(host: Subject, each: 'round' | 'phase'): Condition {
  const { test } = playedOn(host);
  const wasOnHost = (state: State, run: Run, { other, was }: Happening): boolean => {
    if (other === NONE) return false;
    const unit = cardAt(state, other);
    return isAmong(host, state, run, { ...unit, controller: was?.hostController ?? unit.controller });
  };
  const happened = each === 'round' ? happenedThisRound : happenedThisPhase;
  return {
    text: `the first upgrade you play on ${oneOf(host)} each ${each}`,
    test: (state, run) =>
      run.player === run.you &&
      test(state, run) &&
      !happened(state, HOOK.played, (past) => past.seat === run.you && wasOnHost(state, run, past)),
  };
}

export const eachYouPlay = (kind: Kind): Condition => playing('each _ you play', kind, true);
export const eachOpponentsPlay = (kind: Kind): Condition =>
  playing('each _ that an opponent plays', kind, false);
export const firstYouPlay = (kind: Kind, each: 'round' | 'phase' = 'round'): Condition =>
  playing(`the first _ you play each ${each}`, kind, true, each);
export const firstOpponentsPlay = (kind: Kind): Condition =>
  playing('the first _ that each opponent plays each round', kind, false, 'round');
