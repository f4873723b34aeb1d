import type { Arena, Aspect, CardType, Keyword } from '../contract/basics.ts';
import { hasTrait, isLeader as countsAsLeader, keywordsOf } from '../rules/attributes.ts';
import { HOOK, KEYWORD, countBits } from '../rules/bits.ts';
import { canReady, fits } from '../rules/in-play.ts';
import { permissionsFor } from '../rules/pricing.ts';
import { abilityAt, definitionOf, isToken, isUnique, nameOf, typeOf } from '../rules/registry.ts';
import { NONE, cardAt, isCurrent, isInPlay, type Card, type Run, type State } from '../rules/state.ts';
import { capitalised, listed, oneOf } from './grammar.ts';
import {
  cardsOf,
  isAmong,
  type CardTest,
  type Kind,
  type Players,
  type Quality,
  type Subject,
  type Target,
} from './words.ts';

const adjective = (text: string, test: CardTest): Quality => ({ adjective: text, test });
export const clause = (text: string, test: CardTest): Quality => ({ clause: text, test });

/** Holds when the card stands in some relation to any of the target's cards. */
export function related(
  text: string,
  target: Subject,
  holds: (card: Card, other: Card, state: State) => boolean,
): Quality {
  return clause(text, (state, run, card) =>
    cardsOf(target)(state, run).some((handle) => holds(card, cardAt(state, handle), state)),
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

/** Other than the cards that damage is already aimed at. */
export const notYetHit = adjective('other', (_, run, card) =>
  run.hits.every(({ target }) => target !== card.id),
);
export const otherThan = (target: Target): Quality =>
  clause(`other than ${target.text}`, (state, run, card) => !target.get(state, run).includes(card.id));

const ofType = (type: CardType): Quality => ({ noun: type, test: (_, __, card) => typeOf(card) === type });
export const isUnit: Quality = { ...ofType('unit'), form: 'unit' };
export const isEvent = ofType('event');
export const isUpgrade = ofType('upgrade');
export const isLeader = adjective('leader', (_, __, card) => countsAsLeader(card));
export const token = adjective('token', (_, __, card) => isToken(card));

const orPilot = (quality: Quality): Quality => ({
  ...quality,
  form: 'upgrade',
  test: (state, run, card) => quality.test(state, run, card) || (card.now.keywords & KEYWORD.piloting) !== 0,
});

export const non = (quality: Quality): Quality =>
  adjective(
    `non-${quality.adjective ?? quality.noun}`,
    (state, run, card) => !quality.test(state, run, card),
  );
/** As `non`, for a clause: `unless('without a Pilot on it', piloted)`. */
export const unless = (text: string, quality: Quality): Quality =>
  clause(text, (state, run, card) => !quality.test(state, run, card));
/** Any one of the groups of qualities, under one clause. */
export const fitting = (text: string, ...groups: (readonly Quality[])[]): Quality =>
  clause(text, (state, run, card) =>
    groups.some((group) => group.every(({ test }) => test(state, run, card))),
  );

/** For a card to be played, which may be a unit played with Piloting. */
export const upgradeToPlay = orPilot(isUpgrade);
export const nonUnitToPlay = orPilot(non(isUnit));

export const anyOf = (...qualities: Quality[]): Quality =>
  adjective(
    listed(
      qualities.map((quality) => quality.adjective ?? quality.noun ?? ''),
      'or',
    ),
    (state, run, card) => qualities.some((quality) => quality.test(state, run, card)),
  );

export const nonLeader = non(isLeader);
export const unique = adjective('unique', (_, __, card) => isUnique(card));
/** A unit in play is where it stands. Any other card is what is printed on it. */
const ofArena = (arena: Arena): Quality =>
  adjective(
    arena,
    (_, __, card) =>
      card.zone === arena ||
      (!isInPlay(card) && definitionOf(card).type === 'unit' && definitionOf(card).info.arena === arena),
  );
export const ground = ofArena('ground');
export const space = ofArena('space');
/** Narrows nothing, but a pick among a hand that has it may be declined, as one that could not be paid for may. */
export const anyCard: Quality = { test: () => true };
export const ableToReady = clause('', (_, __, card) => canReady(card));
export const damaged = adjective('damaged', (_, __, card) => card.damage > 0);
export const undamaged = adjective('undamaged', (_, __, card) => card.damage === 0);
export const exhausted = adjective('exhausted', (_, __, card) => card.exhausted);
export const isReady = adjective('ready', (_, __, card) => !card.exhausted);
export const undeployed = adjective('non-unit', (_, __, card) => card.zone === 'leader');
export const outOfPlay = clause(
  'that is not in play',
  (_, __, card) => !isInPlay(card) && card.zone !== 'leader',
);
export const isInHand = clause('in your hand', (_, __, card) => card.zone === 'hand');
export const created = clause('that you create', (_, __, card) => card.arrival === 'created');
export const rescued = clause('that is rescued', (_, __, card) => card.arrival === 'rescued');
export const upgraded = adjective('upgraded', (_, __, card) => card.upgrades.length > 0);
export const guarding = adjective('guarding a captured card', (_, __, card) => card.captives.length > 0);
export const discarded = clause('in a discard pile', (_, __, card) => card.zone === 'discard');
export const captured = adjective('captured', (_, __, card) => card.zone === 'captured');

export const trait = (name: string): Quality => adjective(name, (_, __, card) => hasTrait(card, name));

const ofAspect = (aspect: Aspect): Quality =>
  adjective(`[${capitalised(aspect)}]`, (_, __, card) => definitionOf(card).info.aspects.includes(aspect));
export const vigilance = ofAspect('vigilance');
export const command = ofAspect('command');
export const aggression = ofAspect('aggression');
export const cunning = ofAspect('cunning');
export const villainy = ofAspect('villainy');
export const heroism = ofAspect('heroism');

export const ofChosenAspect = clause('with that aspect', (_, run, card) =>
  definitionOf(card).info.aspects.includes(run.word as Aspect),
);

export const named = (name: string): Quality =>
  clause(`named ${name}`, (_, __, card) => nameOf(card) === name);
const tokenNamed = (name: string): Quality => ({
  noun: `${name} token`,
  test: (_, __, card) => isToken(card) && nameOf(card) === name,
});
export const isShield = tokenNamed('Shield');
export const isExperience = tokenNamed('Experience');
export const isAdvantage = tokenNamed('Advantage');
export const isBattleDroid = tokenNamed('Battle Droid');
export const withChosenName = clause('with that name', (_, run, card) => nameOf(card) === run.word);
export const sharingNameWith = (target: Target): Quality =>
  related(`with the same name as ${target.text}`, target, (card, other) => nameOf(card) === nameOf(other));
export const copyOf = (target: Target): Quality =>
  related(`that is a copy of ${target.text}`, target, (card, other) => card.def === other.def);
export const sharingTraitWith = (subject: Subject): Quality =>
  related(`that shares a trait with ${oneOf(subject)}`, subject, (card, other) =>
    other.now.traits.some((name) => hasTrait(card, name)),
  );
export const sharingKeywordWith = (subject: Subject): Quality =>
  related(
    `that shares a keyword with ${oneOf(subject)}`,
    subject,
    (card, other) => (keywordsOf(card) & keywordsOf(other)) !== 0,
  );
export const sharingAspectWith = (target: Subject): Quality =>
  related(
    `that shares an aspect with ${oneOf(target)}`,
    target,
    (card, other) => (definitionOf(card).icons & definitionOf(other).icons) !== 0,
  );

export const withKeyword = (keyword: Keyword): Quality =>
  clause(
    `with ${keyword === 'bounty' ? 'a Bounty' : capitalised(keyword)}`,
    (_, __, card) => (keywordsOf(card) & KEYWORD[keyword]) !== 0,
  );
export const withKeywords = (least: number): Quality =>
  clause(
    `with ${least} or more ${least > 1 ? 'different ' : ''}keywords`,
    (_, __, card) => countBits(keywordsOf(card)) >= least,
  );
const withTrigger = (name: string, moment: number): Quality =>
  clause(`with a ${name} ability`, (_, __, card) =>
    card.now.abilities
      .map(abilityAt)
      .some((ability) => ability.kind === 'triggered' && !ability.rule && ability.ownHooks & moment),
  );
export const withWhenPlayed = withTrigger('When Played', HOOK.played);
export const withWhenDefeated = withTrigger('When Defeated', HOOK.defeated);

/** Carries an upgrade with these qualities. */
export const bearing = (name: string, ...qualities: Quality[]): Quality =>
  clause(`with ${name} on it`, (state, run, card) =>
    card.upgrades.some((handle) => qualities.every(({ test }) => test(state, run, cardAt(state, handle)))),
  );
export const piloted = bearing('a Pilot', trait('Pilot'));
export const unpiloted = unless('without a Pilot on it', piloted);

/** For a resource, which may have gained it. */
export const withSmuggle = clause('with Smuggle', (state, _, card) =>
  permissionsFor(state, card, card.controller).some((permission) => permission.smuggle),
);

export const inChosenArena = clause('in that arena', (_, run, card) => card.zone === run.word);
const placeOf = (state: State, card: Card): string =>
  (card.zone === 'upgrade' ? cardAt(state, card.host) : card).zone;

/** An upgrade is in the arena of its unit. */
export const inArenaOf = (target: Target): Quality =>
  related(
    target.text === 'it'
      ? 'in the same arena'
      : target.text === 'this unit'
        ? 'in this arena'
        : `in the same arena as ${target.text}`,
    target,
    (card, other, state) => card.zone === placeOf(state, other),
  );
export const aloneInArenaAmong = (kind: Kind): Quality =>
  clause(`that is the only ${kind.name(false)} in its arena`, (state, run, card) => {
    const there = kind.all(state, run).filter((handle) => cardAt(state, handle).zone === card.zone);
    return there.length === 1 && there[0] === card.id;
  });

const hostedBy = (preposition: string, host: Subject): Quality =>
  clause(
    `${preposition} ${oneOf(host)}`,
    (state, run, card) => card.host !== NONE && isAmong(host, state, run, cardAt(state, card.host)),
  );
export const on = (host: Subject): Quality => hostedBy('on', host);
export const guardedBy = (guard: Subject): Quality => hostedBy('guarded by', guard);

/** A unit that the target, an upgrade, may be attached to. */
export const eligibleFor = (upgrade: Target): Quality =>
  adjective(
    'eligible',
    related('', upgrade, (unit, card, state) => isCurrent(unit) && fits(state, card, unit, card.controller))
      .test,
  );
/** An upgrade that could be played on the target. */
export const thatFits = (unit: Target): Quality =>
  clause(`that can go on ${unit.text}`, (state, run, card) =>
    unit.get(state, run).some((host) => fits(state, card, cardAt(state, host), run.you)),
  );
export const alliedWith = (target: Target): Quality =>
  related(
    'on the same side',
    target,
    (card, other) => card.controller === other.controller && card !== other,
  );

// These hold between the picks of one choice.

export const picks = (state: State, run: Run): Card[] => run.picked.map((handle) => cardAt(state, handle));

export const differentlyNamed = clause('with different names', (state, run, card) =>
  picks(state, run).every((pick) => nameOf(pick) !== nameOf(card)),
);
export const ofOneOwner = clause('', (state, run, card) =>
  picks(state, run).every((pick) => pick.owner === card.owner),
);

export const inOneArena = clause('in the same arena', (state, run, card) =>
  picks(state, run).every((pick) => pick.zone === card.zone),
);
export const sharingOneTrait = clause(
  'that share one trait',
  (state, run, card) =>
    run.picked.length === 0 ||
    card.now.traits.some((name) => picks(state, run).every((pick) => hasTrait(pick, name))),
);
