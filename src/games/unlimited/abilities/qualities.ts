import type { Aspect, CardType, Keyword } from '../contract/basics.ts';
import { hasTrait, hpLeft, keywordsOf, powerOf } from '../rules/attributes.ts';
import { HOOK, KEYWORD } from '../rules/bits.ts';
import { fits } from '../rules/in-play.ts';
import { permissionsFor } from '../rules/pricing.ts';
import { definitionOf, nameOf } from '../rules/registry.ts';
import { readyResources } from '../rules/resources.ts';
import { NONE, cardAt, isCurrent, sideOf, type Card, type Run, type State } from '../rules/state.ts';
import { capitalised, listed, withArticle } from './grammar.ts';
import { happenedThisPhase } from './history.ts';
import {
  valueOf,
  type Amount,
  type CardTest,
  type Kind,
  type Players,
  type Quality,
  type Target,
} from './words.ts';

const adjective = (text: string, test: CardTest): Quality => ({ adjective: text, test });
const clause = (text: string, test: CardTest): Quality => ({ clause: text, test });
const costOf = (card: Card): number => definitionOf(card).cost;

/** Holds when the card stands in some relation to any of the target's cards. */
function related(
  text: string,
  target: Target,
  holds: (card: Card, other: Card, state: State) => boolean,
): Quality {
  return clause(text, (state, run, card) =>
    target.get(state, run).some((handle) => holds(card, cardAt(state, handle), state)),
  );
}

export const friendly = adjective('friendly', (_, run, card) => card.controller === run.you);
export const enemy = adjective('enemy', (_, run, card) => card.controller !== run.you);
export const youOwn = clause('that you own', (_, run, card) => card.owner === run.you);
export const controlledBy = (players: Players): Quality =>
  clause(`controlled by ${players.text}`, (state, run, card) =>
    players.get(state, run).includes(card.controller),
  );

/** Other than the card with the ability, than `it`, or than the `chosen` cards. */
export const another = adjective('other', (_, run, card) => card.id !== run.source);
export const notIt = adjective('other', (_, run, card) => !run.it.includes(card.id));
export const notChosen = adjective('other', (_, run, card) => !run.held.includes(card.id));

const ofType = (type: CardType): Quality => ({
  noun: type,
  test: (_, __, card) => definitionOf(card).type === type,
});
export const isUnit = ofType('unit');
export const isEvent = ofType('event');
export const isUpgrade = ofType('upgrade');
export const isLeader = adjective('leader', ofType('leader').test);

export const non = (quality: Quality): Quality =>
  adjective(
    `non-${quality.adjective ?? quality.noun}`,
    (state, run, card) => !quality.test(state, run, card),
  );
export const anyOf = (...qualities: Quality[]): Quality =>
  adjective(
    listed(
      qualities.map((quality) => quality.adjective ?? quality.noun ?? ''),
      'or',
    ),
    (state, run, card) => qualities.some((quality) => quality.test(state, run, card)),
  );

export const nonLeader = non(isLeader);
export const unique = adjective('unique', (_, __, card) => definitionOf(card).info.unique);
export const ground = adjective('ground', (_, __, card) => card.zone === 'ground');
export const space = adjective('space', (_, __, card) => card.zone === 'space');
export const damaged = adjective('damaged', (_, __, card) => card.damage > 0);
export const undamaged = adjective('undamaged', (_, __, card) => card.damage === 0);
export const exhausted = adjective('exhausted', (_, __, card) => card.exhausted);
export const upgraded = adjective('upgraded', (_, __, card) => card.upgrades.length > 0);
export const guarding = adjective('guarding a captured card', (_, __, card) => card.captives.length > 0);
export const discarded = clause('in a discard pile', (_, __, card) => card.zone === 'discard');
export const discardedOrCaptured = clause('in a discard pile or captured', (_, __, card) =>
  ['discard', 'captured'].includes(card.zone),
);

export const trait = (name: string): Quality => adjective(name, (_, __, card) => hasTrait(card, name));

const ofAspect = (aspect: Aspect): Quality =>
  adjective(`[${capitalised(aspect)}]`, (_, __, card) => definitionOf(card).info.aspects.includes(aspect));
export const vigilance = ofAspect('vigilance');
export const command = ofAspect('command');
export const aggression = ofAspect('aggression');
export const cunning = ofAspect('cunning');
export const villainy = ofAspect('villainy');
export const heroism = ofAspect('heroism');

export const named = (name: string): Quality =>
  clause(`named ${name}`, (_, __, card) => nameOf(card) === name);
export const isShield: Quality = { noun: 'Shield token', test: named('Shield').test };
export const withChosenName = clause('with that name', (_, run, card) => nameOf(card) === run.word);
export const sharingNameWith = (target: Target): Quality =>
  related(`with the same name as ${target.text}`, target, (card, other) => nameOf(card) === nameOf(other));
export const sharingAspectWith = (target: Target): Quality =>
  related(
    `that shares an aspect with ${target.text}`,
    target,
    (card, other) => (definitionOf(card).icons & definitionOf(other).icons) !== 0,
  );

export const withKeyword = (keyword: Keyword): Quality =>
  clause(
    `with ${keyword === 'bounty' ? 'a Bounty' : capitalised(keyword)}`,
    (_, __, card) => (keywordsOf(card) & KEYWORD[keyword]) !== 0,
  );
export const withBounty = withKeyword('bounty');
export const withAnyKeyword = clause('with 1 or more keywords', (_, __, card) => keywordsOf(card) !== 0);
/** For a resource, which may have gained it. */
export const withSmuggle = clause('with Smuggle', (state, _, card) =>
  permissionsFor(state, card, card.controller).some((permission) => permission.smuggle),
);

const atMost = (text: string, limit: Amount, read: (card: Card) => number): Quality =>
  clause(text, (state, run, card) => read(card) <= valueOf(limit, state, run));

export const costAtMost = (limit: Amount): Quality =>
  atMost(
    typeof limit === 'number' ? `that costs ${limit} or less` : `that costs no more than ${limit.text}`,
    limit,
    costOf,
  );
export const powerAtMost = (limit: Amount): Quality =>
  atMost(
    typeof limit === 'number' ? `with ${limit} or less power` : `with power up to ${limit.text}`,
    limit,
    powerOf,
  );
export const hpAtMost = (limit: number): Quality =>
  atMost(`with ${limit} or less remaining HP`, limit, hpLeft);
export const costAtLeast = (least: number): Quality =>
  clause(`that costs ${least} or more`, (_, __, card) => costOf(card) >= least);
export const powerAtLeast = (least: number): Quality =>
  clause(`with ${least} or more power`, (_, __, card) => powerOf(card) >= least);
export const damageAtLeast = (least: number): Quality =>
  clause(`with ${least} or more damage`, (_, __, card) => card.damage >= least);
export const costingChosenNumber = clause(
  'that costs that much',
  (_, run, card) => costOf(card) === run.amount,
);
export const affordable = clause(
  'whose cost you can pay',
  (state, run, card) => costOf(card) <= readyResources(state, run.you),
);
export const weakerThan = (target: Target): Quality =>
  related(`with less power than ${target.text}`, target, (card, other) => powerOf(card) < powerOf(other));

export const inChosenArena = clause('in that arena', (_, run, card) => card.zone === run.word);
export const inArenaOf = (target: Target): Quality =>
  related(`in the same arena as ${target.text}`, target, (card, other) => card.zone === other.zone);

function hostedBy(preposition: string, host: Target | Kind): Quality {
  if ('get' in host)
    return related(`${preposition} ${host.text}`, host, (card, other) => card.host === other.id);
  return clause(
    `${preposition} ${withArticle(host.name(false))}`,
    (state, run, card) => card.host !== NONE && host.test(state, run, cardAt(state, card.host)),
  );
}
export const on = (host: Target | Kind): Quality => hostedBy('on', host);
export const guardedBy = (guard: Target | Kind): Quality => hostedBy('guarded by', guard);

/** A unit that the target, an upgrade, may be attached to. */
export const eligibleFor = (upgrade: Target): Quality =>
  adjective(
    'eligible',
    related('', upgrade, (unit, card, state) => isCurrent(unit) && fits(state, card, unit, card.controller))
      .test,
  );
export const alliedWith = (target: Target): Quality =>
  related(
    'on the same side',
    target,
    (card, other) => card.controller === other.controller && card !== other,
  );

export const youPlayedThisPhase = clause('that you played this phase', (state, run, card) =>
  happenedThisPhase(state, HOOK.played, (past) => past.card === card.id && past.seat === run.you),
);
export const attackedThisPhase = clause('that attacked this phase', (state, _, card) =>
  happenedThisPhase(state, HOOK.attack, (past) => past.card === card.id),
);
export const attackedYourBase = clause('that attacked your base this phase', (state, run, card) =>
  happenedThisPhase(
    state,
    HOOK.attack,
    (past) => past.card === card.id && past.other === sideOf(state, run.you).base,
  ),
);
export const defeatedThisPhase = clause('that was defeated this phase', (state, _, card) =>
  happenedThisPhase(state, HOOK.defeated, (past) => cardAt(state, past.card).next === card.id),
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
/** The clock counts phases from 1, two to a round. */
export const fromEarlierRound = clause(
  'that did not enter play this round',
  (state, _, card) => card.arrivedAt < state.round * 2 - 1,
);

// These hold between the picks of one choice.

const picks = (state: State, run: Run): Card[] => run.picked.map((handle) => cardAt(state, handle));

export const combinedCostAtMost = (limit: number): Quality =>
  clause(
    `with a combined cost of ${limit} or less`,
    (state, run, card) => picks(state, run).reduce((sum, pick) => sum + costOf(pick), costOf(card)) <= limit,
  );
export const differentlyNamed = clause('with different names', (state, run, card) =>
  picks(state, run).every((pick) => nameOf(pick) !== nameOf(card)),
);
export const ofOneOwner = clause('', (state, run, card) =>
  picks(state, run).every((pick) => pick.owner === card.owner),
);
