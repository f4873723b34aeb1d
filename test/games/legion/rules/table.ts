import { IllegalChoice } from '../../../../src/games/game.ts';
import { unitCard, upgradeCard, type Rank } from '../../../../src/games/legion/content/index.ts';
import type { Choice, ChoiceOf, LegionQuestion } from '../../../../src/games/legion/contract/choice.ts';
import type { EventRecord, RollReason } from '../../../../src/games/legion/contract/events.ts';
import type { Fixed, PlacedSide, PlacedUnit, Position } from '../../../../src/games/legion/contract/setup.ts';
import { legion } from '../../../../src/games/legion/game.ts';
import { BASES, box, type Terrain } from '../../../../src/games/legion/geometry/index.ts';
import type { State } from '../../../../src/games/legion/rules/state.ts';
import { woundsLeft } from '../../../../src/games/legion/rules/units.ts';
import { seedFromText } from '../../../../src/games/random.ts';

export const LEIA = 'leia-organa';
export const HAN = 'han-solo-unorthodox-general';
export const LUKE = 'luke-skywalker-hero-of-the-rebellion';
export const CHEWIE = 'chewbacca-walking-carpet';
export const VADER = 'darth-vader-dark-lord-of-the-sith';
export const VEERS = 'general-veers';
export const KRENNIC = 'director-orson-krennic';
export const OBI_WAN = 'obi-wan-kenobi';
export const CODY = 'clone-commander-cody';
export const REX = 'clone-captain-rex';
export const DOOKU = 'count-dooku';
export const GRIEVOUS = 'general-grievous-sinister-cyborg';
export const REBELS = 'rebel-troopers';
export const STORM = 'stormtroopers';
export const SNOW = 'snowtroopers';
export const CLONES = 'clone-trooper-infantry';
export const B1 = 'b1-battle-droids';
export const WOOKIEES = 'wookiee-warriors-freedom-fighters';

/** The width of a small base: the centres of two that touch are this far apart. */
export const SMALL = 27 / 25.4;
export const WEST = Math.PI;

type Extras = Omit<PlacedUnit, 'id' | 'order'> & {
  order?: 'up' | 'down' | 'pool';
  minis?: number;
  facing?: number;
};
export type Entry = Omit<PlacedUnit, 'order'> & Pick<Extras, 'order'>;

/** A unit in a line from north to south, with its leader in the middle. It faces east. */
export function at(id: string, x: number, y: number, { minis, facing = 0, ...extras }: Extras = {}): Entry {
  const card = unitCard(id);
  const count =
    minis ?? (extras.upgrades ?? []).reduce((sum, each) => sum + upgradeCard(each).addsMinis, card.minis);
  const spacing = BASES[card.base].width + 0.02;
  const offset = (index: number) => Math.ceil(index / 2) * (index % 2 ? spacing : -spacing);
  return {
    id,
    at: Array.from({ length: count }, (_, index) => ({ x, y: y + offset(index), facing })),
    ...extras,
  };
}

export const reserve = (id: string, extras: Extras = {}): Entry => ({ id, ...extras });

const piece =
  (rules: Omit<Terrain, 'name' | 'shape' | 'height'>, usual: number) =>
  (x: number, y: number, wide: number, deep: number, height = usual): Terrain => ({
    name: 'Terrain',
    shape: box({ x, y, facing: 0 }, wide, deep),
    height,
    ...rules,
  });
export const building = piece({ kind: 'obstacle', movement: 'open', cover: 2, blocksSight: true }, 4);
export const crates = piece({ kind: 'scatter', movement: 'open', cover: 1, blocksSight: true }, 1);
export const wall = piece({ kind: 'barricade', movement: 'open', cover: 2, blocksSight: true }, 1);
export const mud = piece({ kind: 'area', movement: 'difficult', cover: 0, blocksSight: false }, 0.1);
export const chasm = piece({ kind: 'area', movement: 'impassable', cover: 0, blocksSight: false }, 0.1);

export interface Layout extends Omit<Position, 'sides'> {
  me: Entry[];
  foe?: Entry[];
  mine?: Omit<PlacedSide, 'units'>;
  theirs?: Omit<PlacedSide, 'units'>;
}

const BLANKS: Fixed[] = new Array(200).fill('blank');
export const faces = (text: string) =>
  text.split(/\s+/).flatMap((word): Fixed[] => {
    const [, count, face] = /^(\d*)(.*)$/.exec(word)!;
    return face ? new Array(Number(count || 1)).fill(face) : [];
  });

/**
 * A game to act in. Units are numbered from `me` on through `foe`, and all have face-up orders unless they
 * say otherwise. Routine questions answer themselves. Dice that are not fixed come up blank.
 */
export class Table {
  readonly log: EventRecord[] = [];
  readonly state: State;
  private readonly full: number[];

  constructor(state: State) {
    this.state = state;
    this.full = state.units.map(woundsLeft);
    this.settle();
  }

  get question() {
    const decision = legion.decision(this.state);
    if (decision.kind === 'over') throw new Error('The game is over.');
    return decision as LegionQuestion;
  }

  get about() {
    return this.question.about;
  }

  private settle() {
    while (!this.state.result && this.question.routine && !this.state.manual.includes(this.question.seat))
      legion.apply(this.state, this.question.choices[0]!, this.log);
  }

  choose(choice: Choice) {
    legion.apply(this.state, choice, this.log);
    this.settle();
    return this;
  }

  /** The reason for which a choice is refused, or null. */
  why(choice: Choice) {
    try {
      legion.apply(legion.clone(this.state), choice);
      return null;
    } catch (error) {
      if (error instanceof IllegalChoice) return error.message;
      throw error;
    }
  }

  whyNot = (action: string) => this.why({ kind: 'action', action });
  whyNotMove = (x: number, y: number, more: Partial<ChoiceOf<'move'>> = {}) =>
    this.why({ kind: 'move', to: { x, y }, ...more });

  /** As in "crit 2hit blank". */
  dice(text: string) {
    this.state.fixed = [...faces(text), ...BLANKS];
    return this;
  }

  yes = () => this.choose({ kind: 'yes' });
  no = () => this.choose({ kind: 'done' });
  usual = () => this.choose(this.question.choices[0]!);
  option = (id: string) => this.choose({ kind: 'option', id });
  count = (n: number) => this.choose({ kind: 'count', n });
  card = (card: string) => this.choose({ kind: 'card', card });
  act = (action: string) => this.choose({ kind: 'action', action });
  place = (x: number, y: number) => this.choose({ kind: 'place', at: { x, y } });
  to = (x: number, y: number, more: Partial<ChoiceOf<'move'>> = {}) =>
    this.choose({ kind: 'move', to: { x, y }, ...more });
  move = (x: number, y: number, more: Partial<ChoiceOf<'move'>> = {}) => this.act('move').to(x, y, more);
  fireAt = (target: number, dice = '', more: Partial<ChoiceOf<'attack'>> = {}) =>
    this.dice(dice).choose({ kind: 'attack', target, ...more });
  attack = (target: number, dice = '', more: Partial<ChoiceOf<'attack'>> = {}) =>
    this.act('attack').fireAt(target, dice, more);

  pick(...units: number[]) {
    for (const unit of units) this.choose({ kind: 'unit', unit });
    return this;
  }

  draw(rank: Rank, dice = '') {
    return this.dice(`${rank} ${dice}`).choose({ kind: 'draw' });
  }

  /** Does as little as it can until the condition holds. */
  idleUntil(done: (table: Table) => boolean) {
    while (!this.state.result && !done(this)) {
      const { choices, about } = this.question;
      const [rank] = this.state.sides[this.question.seat]!.pool;
      if (about === 'turn' && choices[0]!.kind === 'draw') this.draw(rank!);
      else this.choose(choices.find(({ kind }) => kind === 'done') ?? choices[0]!);
    }
    return this;
  }

  nextRound() {
    const { round } = this.state;
    return this.idleUntil(({ state }) => state.round > round);
  }

  unit = (id: number) => this.state.units[id]!;
  side = (seat: number) => this.state.sides[seat]!;
  seen = (id: number) => legion.scene(this.state, 'spectator').table.squads[id]!;
  keywords = (id: number) => this.seen(id).keywords.map(({ name }) => name);
  size = (id: number) => this.unit(id).figures.length;
  /** The wounds that it has suffered since the test began. */
  hurt = (id: number) => this.full[id]! - woundsLeft(this.unit(id));
  get scores() {
    return this.state.sides.map(({ score }) => score);
  }
  get actionsLeft() {
    return legion.scene(this.state, 'spectator').table.activation?.actions ?? 0;
  }

  /** The units that the question offers, in order of number. */
  get offered() {
    const units = this.question.choices.flatMap((choice) =>
      choice.kind === 'unit' ? choice.unit : choice.kind === 'attack' ? choice.target : [],
    );
    return [...new Set(units)].sort((a, b) => a - b);
  }

  get actions() {
    return this.question.choices.flatMap((choice) => (choice.kind === 'action' ? choice.action : [])).sort();
  }

  events<Type extends EventRecord['type']>(type: Type) {
    return this.log.filter((event): event is EventRecord & { type: Type } => event.type === type);
  }

  /** The colours of the dice of each such roll, as in "1 red, 2 white". */
  rolls(why: RollReason) {
    return this.events('rolled')
      .filter((event) => event.why === why)
      .map(({ dice }) =>
        ['red', 'black', 'white']
          .map((color) => [dice.filter((die) => die.color === color).length, color])
          .flatMap(([count, color]) => (count ? `${count} ${color}` : []))
          .join(', '),
      );
  }

  /** The crits and hits after each step that changed them, as in "cover: 1+3". */
  get results() {
    return this.events('results').map(({ step, crits, hits }) => `${step}: ${crits}+${hits}`);
  }

  get cover() {
    return this.events('attack').at(-1)!.cover;
  }
}

export function table({ me, foe = [at(STORM, 34, 4)], mine, theirs, ...position }: Layout) {
  const usual = (position.at ?? 'turn') === 'turn' ? 'up' : undefined;
  const placed = ({ order = usual, ...entry }: Entry): PlacedUnit =>
    order === 'pool' ? entry : { ...entry, order };
  const sides = [
    { ...mine, units: me.map(placed) },
    { ...theirs, units: foe.map(placed) },
  ] as const;
  return new Table(legion.load({ fixed: BLANKS, ...position, sides }, seedFromText('test')));
}

/** The first unit activates, and attacks the first enemy. */
export function shoot(me: Entry | Entry[], foe: Entry | Entry[], dice = '', more: Partial<Layout> = {}) {
  const mine = [me].flat();
  return table({ me: mine, foe: [foe].flat(), ...more })
    .pick(0)
    .attack(mine.length, dice);
}

/** A Command Phase of round 2, in which `card` is played. The opponent plays `against`, or nothing. */
export function command(
  card: string,
  me: Entry[],
  foe?: Entry[],
  { against, ...more }: Partial<Layout> & { against?: string } = {},
) {
  const game = table({
    at: 'command',
    round: 2,
    me,
    foe,
    theirs: { hand: against ? [against] : [] },
    ...more,
    mine: { hand: [card], ...more.mine },
  });
  game.card(card);
  return against ? game.card(against) : game;
}
