import { counted } from '../contract/wording.ts';
import { miniTouches } from '../geometry/index.ts';
import { askFrom, askOption, framed, type Step } from './ask.ts';
import { journal } from './chance.ts';
import type { MendFrame, WoundsFrame } from './frames.ts';
import { noteLosses, tag } from './kit.ts';
import { formationOf, squadAt } from './move-plan.ts';
import { cardOf, is, marks, profileOf } from './profile.ts';
import { afterDefeat } from './scoring.ts';
import { finish } from './stack.ts';
import { alive, deployed, OWN, unitAt, without, type State, type Unit } from './state.ts';
import { adjust, clear } from './tokens.ts';
import { fire } from './triggers.ts';
import { isEnraged, meleeFoes, nameOf, tagged, thresholdOf, woundsOn } from './units.ts';

/** The unit suffers wounds, which its owner assigns. */
export function wound(state: State, unit: Unit, n: number): void {
  if (n > 0 && alive(unit)) state.stack.push({ type: 'wounds', unit: unit.id, left: n });
}

function defeat(state: State, unit: Unit): void {
  unit.fell = unit.minis;
  unit.minis = [];
  unit.figures = [];
  unit.order = 'none';
  clear(unit, 'standby');
  journal.log?.push({ type: 'defeated', unit: unit.id });
  afterDefeat(state, unit);
}

/** What the unit would lose with a miniature: nothing for one of the rank and file. */
function worthOf(unit: Unit, from: number): number {
  const upgrade = profileOf(unit).upgrades[from];
  if (from === OWN || !upgrade || upgrade.cohesion !== null) return 0;
  return upgrade.weapons.length + upgrade.keywords.length + upgrade.effects.length > 0 || upgrade.sides
    ? upgrade.points
    : 0;
}

/** The miniatures that may take the next wound, the least missed first. */
function casualties(state: State, unit: Unit): number[] {
  const { figures } = unit;
  if (figures.length === 1) return [0];
  let eligible = figures.map((_, mini) => mini).slice(1);
  const most = Math.max(...eligible.map((mini) => figures[mini]!.wounds));
  eligible = eligible.filter((mini) => figures[mini]!.wounds === most);
  const fighters = eligible.filter(
    (mini) => !marks(profileOf(unit).upgrades[figures[mini]!.from], 'noncombatant'),
  );
  if (most === 0 && fighters.length > 0) eligible = fighters;
  const foes = meleeFoes(state, unit);
  const cost = (mini: number): number =>
    worthOf(unit, figures[mini]!.from) +
    (foes.some((foe) => miniTouches(unit, unit.minis[mini]!, foe)) ? 0.5 : 0);
  return eligible.sort((a, b) => cost(a) - cost(b) || b - a);
}

function changeWounds(unit: Unit, mini: number, by: number): void {
  const figure = unit.figures[mini]!;
  unit.figures = unit.figures.with(mini, { ...figure, wounds: figure.wounds + by });
  const change = by > 0 ? ({ change: 'wounded', wounds: by } as const) : ({ change: 'healed' } as const);
  journal.log?.push({ type: 'mini', unit: unit.id, mini, ...change });
}

function assign(state: State, frame: WoundsFrame, unit: Unit, mini: number): void {
  const { from, wounds } = unit.figures[mini]!;
  const room = thresholdOf(unit, from) - wounds;
  const taken = Math.min(frame.left, room);
  frame.left -= taken;
  if (taken < room) return changeWounds(unit, mini, taken);
  journal.log?.push({ type: 'mini', unit: unit.id, mini, change: 'defeated' });
  if (unit.figures.length === 1) return defeat(state, unit);
  unit.figures = unit.figures.toSpliced(mini, 1);
  unit.minis = unit.minis.toSpliced(mini, 1);
  unit.fallen = [...unit.fallen, from];
  noteLosses(unit);
}

export function runWounds(state: State, frame: WoundsFrame): Step {
  const unit = unitAt(state, frame.unit);
  if (!alive(unit)) return finish(state, frame);
  if (frame.left > 0) {
    const title = `${counted(frame.left, 'wound')} for ${nameOf(state, unit)}: choose a miniature.`;
    const choices = casualties(state, unit).map((mini) => ({ kind: 'mini', mini }) as const);
    return askFrom(
      framed(unit, 'wound', title, true),
      choices,
      ({ mini }) => assign(state, frame, unit, mini),
      (choice) =>
        choice.kind === 'mini'
          ? 'Wounds go to the most wounded miniature first, and to noncombatants and the leader last.'
          : null,
    );
  }
  finish(state, frame);
  if (woundsOn(unit) >= (cardOf(unit).resilience ?? Infinity) && !tagged(unit, 'scarred')) {
    tag(unit, 'scarred');
    adjust(unit, 'damage', 1);
  }
  if (isEnraged(unit)) clear(unit, 'suppression');
  fire(state, 'wounded', unit);
  return undefined;
}

type Mending = 'restore' | 'wound' | 'damage' | 'ion' | 'poison';

/** What Repair or Treat could do for the unit, the most useful first. */
export function mendings(unit: Unit, mode: MendFrame['mode']): (readonly [Mending, string])[] {
  const machine = unit.vehicle || is(unit, 'droid');
  const options: (readonly [Mending, string, boolean])[] = [
    ['restore', 'Restore a miniature', mode !== 'tokens' && unit.fallen.length > 0 && deployed(unit)],
    ['damage', 'Remove the damage token', mode !== 'restore' && unit.damage > 0],
    ['wound', 'Remove a wound', mode !== 'restore' && woundsOn(unit) > 0],
    ['ion', 'Remove an ion token', mode !== 'restore' && machine && unit.ion > 0],
    ['poison', 'Remove a poison token', mode !== 'restore' && unit.poison > 0],
  ];
  return options.flatMap(([id, label, open]) => (open ? [[id, label] as const] : []));
}

/** The most valuable of the fallen comes back, and the unit is placed in cohesion again round its leader. */
function restore(state: State, unit: Unit): void {
  const from = unit.fallen.toSorted((a, b) => worthOf(unit, b) - worthOf(unit, a))[0]!;
  const engage = meleeFoes(state, unit);
  unit.fallen = without(unit.fallen, from);
  unit.figures = [...unit.figures, { from, wounds: thresholdOf(unit, from) - 1 }];
  noteLosses(unit);
  unit.minis = squadAt(state, unit, unit.minis[0]!, { ...formationOf(unit), engage });
  journal.log?.push(
    { type: 'mini', unit: unit.id, mini: unit.figures.length - 1, change: 'restored' },
    { type: 'moved', unit: unit.id, how: 'arranged', path: [], minis: unit.minis },
  );
}

export function runMend(state: State, frame: MendFrame): Step {
  const unit = unitAt(state, frame.unit);
  const options = mendings(unit, frame.mode);
  if (frame.left === 0 || options.length === 0) return finish(state, frame);
  return askOption(framed(unit, 'option', `Mend ${nameOf(state, unit)}.`), options, (id) => {
    frame.left--;
    frame.mode = id === 'restore' ? id : 'tokens';
    if (id === 'restore') return restore(state, unit);
    if (id !== 'wound') return adjust(unit, id, -1);
    const mini = unit.figures.findIndex(({ wounds }) => wounds > 0);
    changeWounds(unit, mini, -1);
  });
}
