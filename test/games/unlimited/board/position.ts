import type { Edition } from '../../../../src/games/unlimited/contract/basics.ts';
import type {
  Position,
  PositionSide,
  PositionUnit,
} from '../../../../src/games/unlimited/contract/position.ts';
import { cardInfo } from '../../../../src/games/unlimited/catalogue.ts';
import { idOf } from './names.ts';

/** Clockwise. */
const SEATED = ['me', 'foe', 'third', 'fourth'] as const;
export type Who = (typeof SEATED)[number];
export const SEAT = { me: 0, foe: 1, third: 2, fourth: 3 } as const;
export const whoIs = (seat: number): Who => SEATED[seat]!;

/** Fills decks and resources: a neutral ground unit with no abilities. */
export const FILLER = 'Underworld Thug';

type Described<Details> = string | ({ card: string } & Details);

export type UnitSpec = Described<{
  damage?: number;
  exhausted?: boolean;
  owner?: Who;
  /** Tokens too: 'Shield', 'Experience'. `by` played the upgrade; by default, the unit's controller. */
  upgrades?: Described<{ by?: Who }>[];
  captured?: Described<{ owner?: Who }>[];
}>;

export interface SideSpec {
  /** A leader among the units or their upgrades is deployed, and need not be named here. */
  leader?: Described<{ exhausted?: boolean; epicUsed?: boolean; flipped?: boolean }>;
  /** It may be among the units too, and is then deployed. */
  secondLeader?: Described<{ exhausted?: boolean }>;
  base?: string | { card?: string; damage?: number; epicUsed?: boolean };
  force?: boolean;
  credits?: number;
  hand?: string[];
  discard?: string[];
  /** Top first. A number stands for that much filler, here and in `resources`. Default: 10. */
  deck?: number | (string | number)[];
  /** Default: 20, enough for any card with its aspect penalty. */
  resources?: number | (Described<{ exhausted?: boolean; owner?: Who }> | number)[];
  ground?: UnitSpec[];
  space?: UnitSpec[];
}

export interface BoardSpec {
  me?: SideSpec;
  foe?: SideSpec;
  /** Describing one of these seats puts it, and those before it, at the table. */
  third?: SideSpec;
  fourth?: SideSpec;
  twinSuns?: boolean;
  edition?: Edition;
  active?: Who;
  initiative?: Who;
  /** The foe has taken the initiative, so `me` takes one action after another. */
  solo?: boolean;
  /** Asks for the order of routine triggers (Shielded, Restore...) too, which a person is spared. */
  askOrder?: boolean;
  /** Chance is asked for: `pick` a random card, and say `done` after a shuffle. */
  rigged?: boolean;
  seed?: string;
}

/** These leaders have only an action ability. `me` has Vigilance twice and Heroism; `foe`, Aggression twice and Villainy. */
const USUAL = {
  me: { leader: 'Luke Skywalker, Faithful Friend', base: 'Capital City' },
  foe: { leader: 'Darth Vader, Dark Lord of the Sith', base: 'Kestro City' },
  third: { leader: 'Leia Organa, Alliance General', base: 'Echo Base' },
  fourth: { leader: 'Grand Moff Tarkin, Oversector Governor', base: "Administrator's Tower" },
};

const spelledOut = <Details extends object>(spec: Described<Details>): { card: string } & Partial<Details> =>
  typeof spec === 'string' ? ({ card: spec } as { card: string } & Partial<Details>) : spec;
const seatOf = (who?: Who): number | undefined => who && SEAT[who];
const deckCard = (name: string): string => idOf(name, ({ type }) => type !== 'leader');

function filled<Item>(items: number | (Item | number)[]): (Item | string)[] {
  return (Array.isArray(items) ? items : [items]).flatMap((item): (Item | string)[] =>
    typeof item === 'number' ? Array<string>(item).fill(FILLER) : [item],
  );
}

function unitOf(spec: UnitSpec): PositionUnit {
  const { card, owner, upgrades = [], captured = [], ...rest } = spelledOut(spec);
  return {
    ...rest,
    card: deckCard(card),
    owner: seatOf(owner),
    upgrades: upgrades
      .map(spelledOut)
      .map((each) => ({ card: deckCard(each.card), controller: seatOf(each.by) })),
    captured: captured
      .map(spelledOut)
      .map((each) => ({ card: deckCard(each.card), owner: seatOf(each.owner) })),
  };
}

function unitsOf(specs: UnitSpec[] = [], arena: string): PositionUnit[] {
  const units = specs.map(unitOf);
  const stray = units.find(({ card }) => cardInfo(card).arena !== arena);
  if (stray) throw new Error(`"${stray.card}" is not a ${arena} unit.`);
  return units;
}

function sideOf(spec: SideSpec, who: Who): PositionSide {
  const [ground, space] = [unitsOf(spec.ground, 'ground'), unitsOf(spec.space, 'space')];
  const pilots = [...ground, ...space].flatMap(({ upgrades = [] }) => upgrades);
  const deployed = [...ground, ...space, ...pilots].filter(({ card }) => cardInfo(card).type === 'leader');
  const leaderOf = (described: NonNullable<SideSpec['leader']>): PositionSide['leader'] => {
    const leader = spelledOut(described);
    const card = idOf(leader.card, ({ type }) => type === 'leader');
    const inPlay = deployed.find((each) => each.card === card);
    return { ...leader, card, deployed: inPlay && (pilots.includes(inPlay) ? 'pilot' : 'unit') };
  };
  const base = typeof spec.base === 'string' ? { card: spec.base } : spec.base;
  return {
    base: { ...base, card: idOf(base?.card ?? USUAL[who].base) },
    leader: leaderOf(spec.leader ?? deployed[0]?.card ?? USUAL[who].leader),
    secondLeader: spec.secondLeader ? leaderOf(spec.secondLeader) : undefined,
    force: spec.force,
    credits: spec.credits,
    hand: spec.hand?.map(deckCard),
    discard: spec.discard?.map(deckCard),
    deck: filled(spec.deck ?? 10).map(deckCard),
    resources: filled(spec.resources ?? 20)
      .map(spelledOut)
      .map(({ card, exhausted, owner }) => ({ card: deckCard(card), exhausted, owner: seatOf(owner) })),
    ground,
    space,
  };
}

export function positionOf(spec: BoardSpec): Position {
  return {
    edition: spec.edition,
    twinSuns: spec.twinSuns,
    active: SEAT[spec.active ?? 'me'],
    initiative: spec.solo ? { holder: SEAT.foe, taken: true } : { holder: SEAT[spec.initiative ?? 'me'] },
    seats: SEATED.slice(0, spec.fourth ? 4 : spec.third ? 3 : 2).map((who) => sideOf(spec[who] ?? {}, who)),
  };
}
