import { ARENAS } from '../../src/games/unlimited/contract/basics.ts';
import type { SideView, TableView, UnitView } from '../../src/games/unlimited/contract/table.ts';
import type { CasePosition, CaseSide, CaseUnit } from './case.ts';

// Says our table in the terms of a case, and compares two positions.

export function describeUnit(unit: UnitView): CaseUnit {
  const keywords = unit.keywords.map(({ keyword, value }) =>
    value === null ? keyword : `${keyword} ${value}`,
  );
  return { ...unit, keywords };
}

function describeSide(side: SideView): CaseSide {
  const { card, deployed, pilot, flipped, exhausted, epicUsed } = side.leaders[0]!;
  const tokens = (side.tokens ?? []).map((token) => token.card);
  return {
    base: side.base,
    leader: {
      card,
      epicUsed,
      flipped,
      ...(deployed ? { deployed: pilot ? 'pilot' : 'unit' } : { exhausted }),
    },
    force: tokens.includes('the-force'),
    credits: tokens.filter((token) => token === 'credit').length,
    hand: side.hand.known.map((each) => each.card),
    discard: side.discard.map((each) => each.card),
    deck: side.deck.top.map((each) => each.card),
    resources: side.resources.map((each) => ({ ...each, card: each.known!.card })),
    ground: side.ground.map(describeUnit),
    space: side.space.map(describeUnit),
  };
}

/** Takes the referee's table. */
export function describeTable(table: TableView): CasePosition {
  return {
    active: table.active,
    initiative: table.initiative,
    passed: table.passed && !table.initiative.taken,
    winners: table.outcome?.winners,
    seats: table.seats.map(describeSide),
  };
}

const bracketed = (label: string, items: string[]): string =>
  items.length > 0 ? `${label} [${items.toSorted().join(', ')}]` : '';
const words = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
const owned = (card: string, owner: number, usual: number): string =>
  owner === usual ? card : `${card} (owner ${owner})`;
const captivesOf = ({ captured = [] }: Pick<CaseUnit, 'captured'>, seat: number): string[] =>
  captured.map(({ card, owner = 1 - seat }) => owned(card, owner, 1 - seat));

/** Equal for two units exactly when all their fields are. */
export function unitText(unit: CaseUnit, seat: number): string {
  const upgrades = (unit.upgrades ?? []).map(({ card, controller = seat, owner = controller }) =>
    words(owned(card, owner, controller), controller !== seat && `(controller ${controller})`),
  );
  return words(
    owned(unit.card, unit.owner ?? seat, seat),
    `${unit.power}/${unit.hp}`,
    !!unit.damage && `damage ${unit.damage}`,
    unit.exhausted && 'exhausted',
    bracketed('keywords', unit.keywords ?? []),
    bracketed('upgrades', upgrades),
    bracketed('captured', captivesOf(unit, seat)),
  );
}

/** The items of `all` that are left once each of `some` has been taken out once. */
export function without(all: readonly string[], some: readonly string[]): string[] {
  const left = [...all];
  for (const item of some) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

/** A plain value, or a multiset. */
export type Fields = Record<string, string | number | boolean | string[]>;

/** One line for each field that differs. A missing field is an empty multiset. */
export function differingFields(expected: Fields, ours: Fields): string[] {
  return Object.keys({ ...expected, ...ours }).flatMap((field) => {
    const [wanted = [], got = []] = [expected[field], ours[field]];
    if (!Array.isArray(wanted) || !Array.isArray(got)) {
      return wanted === got ? [] : `${field}: expected ${wanted}, ours ${got}`;
    }
    const [missing, extra] = [without(wanted, got), without(got, wanted)];
    const parts = [bracketed('missing', missing), bracketed('only ours', extra)].filter(Boolean);
    return parts.length === 0 ? [] : `${field}: ${parts.join(', ')}`;
  });
}

function sideFields(side: CaseSide, seat: number, shuffled: boolean): Fields {
  const { base, leader, deck = [], resources = [] } = side;
  return {
    'base.card': base.card,
    'base.damage': base.damage ?? 0,
    'base.epicUsed': base.epicUsed ?? false,
    'base.uses': base.uses ?? 0,
    'base.captured': captivesOf(base, seat),
    'leader.card': leader.card,
    'leader.exhausted': leader.exhausted ?? false,
    'leader.deployed': leader.deployed ?? false,
    'leader.epicUsed': leader.epicUsed ?? false,
    'leader.flipped': leader.flipped ?? false,
    force: side.force ?? false,
    credits: side.credits ?? 0,
    hand: side.hand ?? [],
    discard: side.discard ?? [],
    deck: shuffled ? deck : deck.map((card, index) => `${index + 1}. ${card}`),
    resources: resources.map(({ card, owner = seat }) => owned(card, owner, seat)),
    'resources.ready': resources.filter(({ exhausted }) => !exhausted).length,
    ...Object.fromEntries(
      ARENAS.map((arena) => [arena, (side[arena] ?? []).map((each) => unitText(each, seat))]),
    ),
  };
}

const winnersText = ({ winners = [] }: CasePosition): string => winners.toSorted().join(' and ') || 'none';

/** Empty if the positions are equal. The decks of `shuffled` seats may be in any order. */
export function differences(
  expected: CasePosition,
  ours: CasePosition,
  shuffled: readonly number[],
): string[] {
  if (expected.winners?.length || ours.winners?.length) {
    return differingFields({ winners: winnersText(expected) }, { winners: winnersText(ours) });
  }
  const turn = ({ active, initiative, passed = false }: CasePosition): Fields => ({
    active,
    'initiative.holder': initiative.holder,
    'initiative.taken': initiative.taken ?? false,
    passed,
  });
  const ofSeat = (seat: number): string[] => {
    const fields = ({ seats }: CasePosition): Fields =>
      sideFields(seats[seat]!, seat, shuffled.includes(seat));
    return differingFields(fields(expected), fields(ours)).map((line) => `seats[${seat}].${line}`);
  };
  return [...differingFields(turn(expected), turn(ours)), ...ofSeat(0), ...ofSeat(1)];
}
