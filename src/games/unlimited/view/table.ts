import type { Outcome, Seat, Viewer } from '../../game.ts';
import type { CardRef, Handle } from '../contract/basics.ts';
import type { PromptKind } from '../contract/prompt.ts';
import type { EffectView, SideView, TableView, UnitView } from '../contract/table.ts';
import type { Constant } from '../rules/ability.ts';
import { isInHiding } from '../rules/attributes.ts';
import { FLAG, HOOK, KEYWORD, keywordsIn } from '../rules/bits.ts';
import { isCoordinated } from '../abilities/keywords.ts';
import { hasTakenCounter, passEndsPhase, passersOf } from '../rules/counters.ts';
import type { AttackFrame } from '../rules/frames.ts';
import { describeEnd, describeLasting } from '../rules/lasting.ts';
import { abilityAt, definitionAt, idOf, nameOf } from '../rules/registry.ts';
import { refTo } from '../rules/report.ts';
import { firstFrom, isEliminated, isMultiplayer } from '../rules/seats.ts';
import { inForce } from '../rules/sources.ts';
import {
  NONE,
  cardAt,
  currentAttack,
  currentCards,
  isCurrent,
  isInPlay,
  sideOf,
  type Card,
  type DefId,
  type State,
} from '../rules/state.ts';
import { eyesOf, glimpsed, knows } from './eyes.ts';

const BADGES = [
  'cannotBeAttacked',
  'cannotReady',
  'cannotAttackBases',
  'abilitiesLost',
  'cannotAttack',
  'isLeader',
] as const;

/** What bears on each card, and on each seat. */
interface Effects {
  readonly onCard: Map<Handle, EffectView[]>;
  readonly onSeat: Map<Seat, EffectView[]>;
}

function effectsOf(state: State): Effects {
  const effects: Effects = { onCard: new Map(), onSeat: new Map() };
  const add = (map: Map<number, EffectView[]>, key: number, effect: EffectView): void =>
    void map.set(key, [...(map.get(key) ?? []), effect]);
  for (const { ability, scope, lasting } of inForce<Constant>(state, HOOK.constant)) {
    const source = cardAt(state, scope.source);
    const ends = lasting ? describeEnd(state, lasting) : `while ${nameOf(source)} is in play`;
    for (const handle of ability.affects(state, scope)) {
      if (!lasting && (handle === source.id || handle === source.host)) continue;
      add(effects.onCard, handle, {
        text: describeLasting(ability, scope),
        source: idOf(source),
        ends,
      });
    }
  }
  for (const lasting of state.lasting) {
    const { scope } = lasting;
    const ability = abilityAt(scope.ability);
    if (ability.kind === 'constant') continue;
    const source = idOf(cardAt(state, scope.source));
    const effect = { text: describeLasting(ability, scope), source, ends: describeEnd(state, lasting) };
    const about = ability.kind === 'triggered' && / it\b/.test(ability.text) ? scope.it[0] : undefined;
    if (about === undefined) add(effects.onSeat, scope.controller, effect);
    else add(effects.onCard, about, effect);
  }
  return effects;
}

const ownedRef = (card: Card): CardRef & { owner: Seat } => ({
  handle: card.id,
  card: idOf(card),
  owner: card.owner,
});
const cardsAt = (state: State, handles: readonly Handle[]): Card[] =>
  handles.map((handle) => cardAt(state, handle));

function unitView(state: State, unit: Card, effects: Effects): UnitView {
  const { power, hp, keywords, raid, restore, exploit, traits, flags } = unit.now;
  const badges: UnitView['badges'] = flags === 0 ? [] : BADGES.filter((badge) => flags & FLAG[badge]);
  if (unit.owner !== unit.controller) badges.push('stolen');
  if (isInHiding(state, unit) && !(keywords & KEYWORD.sentinel)) badges.push('hidden');
  if (keywords & KEYWORD.coordinate && isCoordinated(state, unit.controller)) badges.push('coordinated');
  return {
    handle: unit.id,
    card: idOf(unit),
    owner: unit.owner,
    power,
    hp,
    damage: unit.damage,
    exhausted: unit.exhausted,
    keywords: keywordsIn(keywords).map((keyword) => ({
      keyword,
      value:
        keyword === 'raid' ? raid : keyword === 'restore' ? restore : keyword === 'exploit' ? exploit : null,
    })),
    ...(unit.face !== NONE && { copyOf: definitionAt(unit.face).info.id }),
    traits: [...traits],
    upgrades: cardsAt(state, unit.upgrades).map((upgrade) => ({
      ...ownedRef(upgrade),
      controller: upgrade.controller,
    })),
    captured: cardsAt(state, unit.captives).map(ownedRef),
    effects: effects.onCard.get(unit.id) ?? [],
    badges,
  };
}

function deckListOf(state: State, seat: Seat, eyes: number): SideView['deckList'] {
  const entries = new Map<DefId, NonNullable<SideView['deckList']>[number]>();
  for (const def of sideOf(state, seat).defs) {
    let entry = entries.get(def);
    if (!entry) entries.set(def, (entry = { card: definitionAt(def).info.id, copies: 0, unseen: 0 }));
    entry.unseen = ++entry.copies;
  }
  for (const card of state.cards) {
    if (!isCurrent(card) || card.owner !== seat || !(knows(eyes, card) || glimpsed(eyes, card))) continue;
    const entry = entries.get(card.def);
    if (entry) entry.unseen--;
  }
  return [...entries.values()];
}

const hasPassed = (state: State, seat: Seat): boolean =>
  state.phase === 'action' &&
  !isEliminated(state, seat) &&
  (hasTakenCounter(state, seat) || passersOf(state).includes(seat));

function sideView(state: State, seat: Seat, viewer: Viewer, effects: Effects): SideView {
  const eyes = eyesOf(viewer);
  const side = sideOf(state, seat);
  const base = cardAt(state, side.base);
  const [hand, deck, resources] = [
    cardsAt(state, side.hand),
    cardsAt(state, side.deck).reverse(),
    cardsAt(state, side.resources),
  ];
  const firstUnknown = deck.findIndex((card) => !knows(eyes, card));
  const top = firstUnknown < 0 ? deck : deck.slice(0, firstUnknown);
  const idsOf = (cards: Card[]): string[] => cards.map(idOf).sort();
  const unitsIn = (zone: string): UnitView[] =>
    cardsAt(state, state.units)
      .filter((unit) => unit.controller === seat && unit.zone === zone)
      .map((unit) => unitView(state, unit, effects));
  return {
    ...(isEliminated(state, seat) && { eliminated: true }),
    ...(isMultiplayer(state) && hasPassed(state, seat) && { passed: true }),
    base: {
      handle: base.id,
      card: idOf(base),
      hp: base.now.hp,
      damage: base.damage,
      epicUsed: base.epicUsed,
      ...(base.uses > 0 && { uses: base.uses }),
      captured: currentCards(state, base.captives).map(ownedRef),
      effects: effects.onCard.get(base.id) ?? [],
    },
    leaders: cardsAt(state, side.leaders).map((leader) => ({
      handle: leader.id,
      card: idOf(leader),
      exhausted: leader.exhausted,
      deployed: isInPlay(leader),
      ...(leader.zone === 'upgrade' && { pilot: true }),
      ...(leader.face !== NONE && { flipped: true }),
      epicUsed: leader.epicUsed,
    })),
    hand: { count: hand.length, known: hand.filter((card) => knows(eyes, card)).map(refTo) },
    deck: {
      count: deck.length,
      top: top.map(refTo),
      bottom: idsOf(deck.slice(top.length).filter((card) => knows(eyes, card) || glimpsed(eyes, card))),
    },
    discard: cardsAt(state, side.discard).map(refTo),
    resources: resources.map((card) => ({
      known: knows(eyes, card) ? refTo(card) : null,
      exhausted: card.exhausted,
      owner: card.owner,
    })),
    ...(side.tokens.length > 0 && { tokens: cardsAt(state, side.tokens).map(refTo) }),
    ground: unitsIn('ground'),
    space: unitsIn('space'),
    remembered: idsOf([...hand, ...resources].filter((card) => glimpsed(eyes, card))),
    effects: effects.onSeat.get(seat) ?? [],
    deckList: viewer === seat && !isEliminated(state, seat) ? deckListOf(state, seat, eyes) : null,
  };
}

/** The attack under way, or the one that the viewer has half aimed. */
function shownAttack(state: State, viewer: Viewer): AttackFrame | null {
  const top = state.stack.at(-1);
  return top?.type === 'attack' && top.stage === 'secondTarget' && top.seat === viewer
    ? top
    : currentAttack(state);
}

const seatOrNull = (seat: Seat): Seat | null => (seat === NONE ? null : seat);

const outcomeView = ({ winners, reason, shared }: Outcome): TableView['outcome'] => ({
  winners: [...winners],
  reason,
  ...(shared && { shared }),
});

export function tableView(state: State, viewer: Viewer): TableView {
  const effects = effectsOf(state);
  const attack = shownAttack(state, viewer);
  const { decision } = state;
  return {
    edition: state.edition,
    round: state.round,
    phase: state.phase,
    active: state.active,
    initiative: {
      holder: firstFrom(state, state.initiative === NONE ? state.active : state.initiative),
      taken: state.initiativeTaken,
      ...(isEliminated(state, state.initiative) && { inCentre: true }),
    },
    ...(state.twinSuns && { counters: { blast: seatOrNull(state.blast), plan: seatOrNull(state.plan) } }),
    passed: state.phase === 'action' && (isMultiplayer(state) ? passEndsPhase(state) : state.passes > 0),
    seats: state.sides.map((_, seat) => sideView(state, seat, viewer, effects)),
    attack:
      attack && decision?.kind !== 'over'
        ? { attacker: attack.attacker, defenders: [...attack.defenders] }
        : null,
    waiting:
      decision?.kind === 'question' ? { seat: decision.seat, kind: decision.about as PromptKind } : null,
    outcome: decision?.kind === 'over' ? outcomeView(decision) : null,
  };
}
