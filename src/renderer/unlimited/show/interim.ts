import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { ARENAS, type CardRef, type Handle } from '../../../games/unlimited/contract/basics.ts';
import type { GameEvent, Place } from '../../../games/unlimited/contract/events.ts';
import type { BaseView, SideView, TableView, UnitView } from '../../../games/unlimited/contract/table.ts';

type Move = Extract<GameEvent, { type: 'moved' }>;

const unitsOf = (table: TableView): UnitView[] =>
  table.seats.flatMap((side) => [...side.ground, ...side.space]);

const unitAt = (table: TableView, handle: Handle | null | undefined): UnitView | undefined =>
  unitsOf(table).find((unit) => unit.handle === handle);

const guardAt = (table: TableView, handle: Handle | undefined): UnitView | BaseView | undefined =>
  unitAt(table, handle) ?? table.seats.find(({ base }) => base.handle === handle)?.base;

function boost(unit: UnitView, upgrade: string, by: 1 | -1): void {
  const { upgradePower, upgradeHp } = cardInfo(upgrade);
  unit.power = Math.max(0, unit.power + by * (upgradePower ?? 0));
  unit.hp = Math.max(0, unit.hp + by * (upgradeHp ?? 0));
}

function leave(table: TableView, side: SideView, { zone, handle, host }: Place): void {
  const others = <Card extends CardRef>(cards: Card[]): Card[] =>
    cards.filter((card) => card.handle !== handle);
  const [bearer, guard] = [unitAt(table, host?.handle), guardAt(table, host?.handle)];
  if (zone === 'tokens') side.tokens = others(side.tokens ?? []);
  else if (zone === 'hand')
    side.hand = { count: Math.max(0, side.hand.count - 1), known: others(side.hand.known) };
  else if (zone === 'deck')
    side.deck = { ...side.deck, count: Math.max(0, side.deck.count - 1), top: others(side.deck.top) };
  else if (zone === 'discard' || zone === 'ground' || zone === 'space')
    Object.assign(side, { [zone]: others(side[zone]) });
  else if (zone === 'resources')
    side.resources.splice(
      side.resources.findIndex(({ known }) => (known?.handle ?? null) === handle),
      1,
    );
  else if (zone === 'captured' && guard) guard.captured = others(guard.captured);
  else if (zone === 'upgrade' && bearer) {
    for (const upgrade of bearer.upgrades) if (upgrade.handle === handle) boost(bearer, upgrade.card, -1);
    bearer.upgrades = others(bearer.upgrades);
  }
}

function newUnit(card: CardRef, owner: number, how: Move['how'], end: TableView): UnitView {
  const { power, hp, traits } = cardInfo(card.card);
  const later = unitAt(end, card.handle);
  const bare = {
    damage: 0,
    upgrades: [],
    captured: [],
    effects: [],
    badges: [],
    keywords: later?.keywords ?? [],
  };
  return {
    ...card,
    ...bare,
    owner,
    power: power ?? 0,
    hp: hp ?? 0,
    traits: [...traits],
    exhausted: how !== 'deployed',
  };
}

function arrive(table: TableView, side: SideView, move: Move, end: TableView): void {
  const { zone, handle, host, seat } = move.to;
  const card = handle !== null && move.card !== null ? { handle, card: move.card } : null;
  const bearer = unitAt(table, host?.handle);
  if (zone === 'deck') side.deck.count++;
  else if (zone === 'resources')
    side.resources.push({ known: card, exhausted: table.phase !== 'setup', owner: seat });
  else if (zone === 'hand')
    side.hand = { count: side.hand.count + 1, known: [...side.hand.known, ...(card ? [card] : [])] };
  else if (!card) return;
  else if (zone === 'discard') side.discard.push(card);
  else if (zone === 'tokens') side.tokens = [...(side.tokens ?? []), card];
  else if (zone === 'ground' || zone === 'space') side[zone].push(newUnit(card, seat, move.how, end));
  else if (zone === 'captured')
    guardAt(table, host?.handle)?.captured.push({ ...card, owner: move.from.seat });
  else if (zone === 'leader')
    side.leaders = side.leaders.map((leader) =>
      leader.card === card.card
        ? { ...leader, ...card, deployed: false, pilot: false, exhausted: true }
        : leader,
    );
  else if (zone === 'upgrade' && bearer) {
    bearer.upgrades.push({ ...card, owner: move.from.seat, controller: move.from.seat });
    boost(bearer, card.card, 1);
  }
}

/** No event tells of readying in the regroup phase, so it is read off the table that follows. */
function readyAsIn(table: TableView, end: TableView): void {
  for (const unit of unitsOf(table)) unit.exhausted &&= unitAt(end, unit.handle)?.exhausted ?? false;
  for (const { leaders, resources } of table.seats)
    for (const card of [...leaders, ...resources]) card.exhausted = false;
  table.initiative.taken = false;
}

function handOver(table: TableView, unit: UnitView, taker: SideView): void {
  for (const arena of ARENAS) {
    const holder = table.seats.find((side) => side[arena].includes(unit));
    if (!holder) continue;
    holder[arena] = holder[arena].filter((each) => each !== unit);
    taker[arena].push(unit);
  }
}

/**
 * Brings a table one event nearer to `end`, in place, for the moment that the event is shown. This is a
 * likeness and no rule: whatever it misses is put right when the host's own table replaces it.
 */
export function sketch(table: TableView, event: GameEvent, end: TableView): void {
  const side = 'seat' in event ? table.seats[event.seat] : undefined;
  switch (event.type) {
    case 'moved': {
      const [from, to] = [table.seats[event.from.seat], table.seats[event.to.seat]];
      const { zone, handle } = event.to;
      const shifted = event.how === 'shifted' ? unitAt(table, event.from.handle) : undefined;
      const leader = from?.leaders.find((each) => each.handle === event.from.handle);
      if (from && event.how === 'removed') from.leaders = from.leaders.filter((each) => each !== leader);
      else if (leader && handle !== null && zone !== 'leader')
        Object.assign(leader, { handle, deployed: true, pilot: zone === 'upgrade' });
      if (from) leave(table, from, event.from);
      if (shifted && (zone === 'ground' || zone === 'space')) to?.[zone].push(shifted);
      else if (to) arrive(table, to, event, end);
      return;
    }
    case 'became': {
      const [unit, later] = [table, end].map((each) => unitAt(each, event.target.handle));
      const leader = side?.leaders.find(({ handle }) => handle === event.target.handle);
      if (leader) leader.flipped = event.name !== cardInfo(leader.card).name;
      else if (unit && later) Object.assign(unit, { copyOf: later.copyOf, power: later.power, hp: later.hp });
      return;
    }
    case 'phase':
      if (event.phase === 'action') readyAsIn(table, end);
      if (table.counters) table.counters = { blast: null, plan: null };
      for (const each of table.seats) delete each.passed;
      return void Object.assign(table, { round: event.round, phase: event.phase, attack: null });
    case 'initiative':
      table.initiative = { holder: event.seat, taken: event.taken };
      return;
    case 'passed':
      if (side && table.seats.length > 2) side.passed = true;
      return;
    case 'counter':
      if (table.counters) table.counters[event.counter] = event.seat;
      return;
    case 'eliminated': {
      const { hand, deck, discard, resources } = structuredClone(end.seats[event.seat]!);
      return void Object.assign(table.seats[event.seat]!, {
        eliminated: true,
        hand,
        deck,
        discard,
        resources,
      });
    }
    case 'attack': {
      const attacker = unitAt(table, event.attacker.handle);
      if (attacker) attacker.exhausted = true;
      table.attack = {
        attacker: event.attacker.handle,
        defenders: event.defenders.map(({ handle }) => handle),
      };
      return;
    }
    case 'damaged':
    case 'healed': {
      const target =
        side?.base.handle === event.target.handle ? side.base : unitAt(table, event.target.handle);
      if (target)
        target.damage = Math.max(
          0,
          target.damage + (event.type === 'damaged' ? event.amount : -event.amount),
        );
      return;
    }
    case 'control': {
      const unit = unitAt(table, event.target?.handle);
      const giver = table.seats.find(({ tokens }) =>
        tokens?.some(({ handle }) => handle === event.target?.handle),
      );
      if (unit && side) handOver(table, unit, side);
      else if (giver && side && event.target) {
        giver.tokens = giver.tokens?.filter(({ handle }) => handle !== event.target?.handle);
        side.tokens = [...(side.tokens ?? []), event.target];
      } else if (side && !event.target)
        table.seats.forEach(
          (each, seat) => (each.resources = structuredClone(end.seats[seat]?.resources ?? [])),
        );
      return;
    }
    case 'attached': {
      const host = unitAt(table, event.host.handle);
      for (const unit of unitsOf(table)) {
        const upgrade = unit.upgrades.find(({ handle }) => handle === event.upgrade.handle);
        if (!upgrade || !host || unit === host) continue;
        unit.upgrades = unit.upgrades.filter((each) => each !== upgrade);
        host.upgrades.push(upgrade);
      }
      return;
    }
    case 'exhausted':
    case 'readied':
      for (const card of [...unitsOf(table), ...(side?.leaders ?? [])])
        if (card.handle === event.target.handle) card.exhausted = event.type === 'exhausted';
      return;
    case 'resources': {
      const readies = event.change === 'readied';
      const turned = side?.resources.filter(({ exhausted }) => exhausted === readies).slice(0, event.amount);
      for (const resource of turned ?? []) resource.exhausted = !readies;
      return;
    }
  }
}
