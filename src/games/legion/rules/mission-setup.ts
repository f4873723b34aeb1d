import type { Seat } from '../../game.ts';
import { objectiveCard, secondaryCard } from '../content/index.ts';
import { ALLY, choose } from '../content/phrases.ts';
import type { BattleMap } from '../content/types.ts';
import type { Op, SecondaryRule } from '../contract/effects.ts';
import { centreOf, gapToPoint, zoneShape, type Point } from '../geometry/index.ts';
import type { Frame, PlaceFrame } from './frames.ts';
import { grant } from './kit.ts';
import { addMarker } from './markers.ts';
import { opsFrame, placeFrame } from './new-frames.ts';
import { objectiveRule, secondaryRule } from './scoring.ts';
import { schedule } from './stack.ts';
import { other, OWN, sideOf, startingWith, type State } from './state.ts';
import { carries } from './units.ts';

// What the objective and the secondary objective do before the first round.

function byCard(
  { id, name, text }: { id: string; name: string; text: string },
  seat: Seat,
  ...ops: Op[]
): Frame {
  return opsFrame(
    { source: { name, text, seat, self: null, card: id, slot: OWN }, it: null, foe: null, facts: {} },
    ops,
  );
}

/** Gives out the territories and puts down the points of interest. A bunker belongs to the nearer side. */
export function layOut(state: State, { red, blue, pois }: BattleMap): void {
  sideOf(state, state.blue).territory = blue;
  sideOf(state, other(state.blue)).territory = red;
  const gapTo = (zones: BattleMap['red'], { x, y }: Point): number =>
    Math.min(...zones.map((zone) => gapToPoint(zoneShape(zone), x, y)));
  for (const poi of pois) {
    const nearer = gapTo(blue, poi) < gapTo(red, poi) ? state.blue : other(state.blue);
    addMarker(state, 'objective', poi, objectiveRule(state) === 'bunkers' ? nearer : null);
  }
}

export function setUpObjective(state: State): void {
  if (objectiveRule(state) !== 'towers') return;
  const card = objectiveCard(state.mission.objective!);
  const frames = startingWith(state.blue).flatMap((seat) => [
    byCard(card, seat, choose(3, ALLY, { op: 'tag', tag: 'named' })),
    byCard(card, other(seat), choose(2, { side: 'enemy', tagged: 'named' }, { op: 'tag', tag: 'intel' })),
  ]);
  schedule(state, frames);
}

const mark = (side: 'ally' | 'enemy'): Op =>
  choose(2, { side, untagged: 'marked' }, { op: 'tag', tag: 'marked' });

interface Preparation {
  readonly centre?: 'core' | 'exchange' | 'relay';
  readonly places?: readonly [PlaceFrame['what'], number];
  readonly ops?: readonly Op[];
}

const PREPARATIONS: Readonly<Record<SecondaryRule, Preparation>> = {
  suppression: {},
  sweep: {},
  observers: { ops: [choose(1, ALLY, { op: 'carry', asset: 'scanner' })] },
  scanners: { ops: [choose(2, ALLY, { op: 'carry', asset: 'scanner' })] },
  bomb: { places: ['base', 1], ops: [choose(1, ALLY, { op: 'carry', asset: 'bomb' })] },
  marks: { ops: [mark('ally'), mark('enemy')] },
  caches: { places: ['cache', 2] },
  cores: { centre: 'core', places: ['core', 2] },
  relays: { centre: 'relay', places: ['relay', 2] },
  prisoners: {
    centre: 'exchange',
    ops: [
      choose(
        1,
        { ...ALLY, ranks: ['corps', 'specialForces'], breeds: ['trooper'] },
        { op: 'carry', asset: 'prisoner' },
      ),
    ],
  },
};

export function setUpSecondary(state: State): void {
  const rule = secondaryRule(state);
  if (!rule) return;
  const { centre, places, ops } = PREPARATIONS[rule];
  const seats = startingWith(state.blue);
  if (centre) addMarker(state, centre, centreOf(state), null);
  const frames: Frame[] = [];
  for (let count = 0; places && count < places[1]; count++)
    frames.push(...seats.map((seat) => placeFrame(seat, places[0])));
  if (ops) frames.push(...seats.map((seat) => byCard(secondaryCard(state.mission.secondary!), seat, ...ops)));
  schedule(state, frames);
}

/** Units that hold a prisoner are Incognito for the first round. */
export function disguiseEscorts(state: State): void {
  for (const unit of state.units)
    if (carries(state, unit, 'prisoner'))
      grant(unit, { keywords: [{ name: 'incognito' }], traits: [], until: 'round' });
}
