import type { Choice } from '../contract/choice.ts';
import { askWhether, DONE, framed, notAsked, refuse, type Step } from './ask.ts';
import { ROLL_STEPS, type Clash, type Steps } from './attack-roll.ts';
import { journal } from './chance.ts';
import { attackChart } from './charts.ts';
import { DEFENSE_STEPS } from './defense.ts';
import { formPool, poolCandidates } from './forming.ts';
import type { AttackFrame, AttackPool, Frame } from './frames.ts';
import { isNotched } from './gaits.ts';
import { tag, use } from './kit.ts';
import { names } from './match.ts';
import { factsOf, inPool } from './matchup.ts';
import { arrangeFrame } from './move.ts';
import { attackFrame, moveFrame, UNROLLED } from './new-frames.ts';
import { aimingFor, declaringOf, openAims, whyCannotAttack, whyNoAttack } from './pools.ts';
import { has, is, valueOf } from './profile.ts';
import { spend } from './purse.ts';
import { afterKill } from './scoring.ts';
import { activationOf, finish, poolOf, schedule } from './stack.ts';
import { openStandby } from './standby.ts';
import { alive, deployed, enemiesOnTable, unitAt, type State, type Unit } from './state.ts';
import { adjust, clear, gain } from './tokens.ts';
import { applies, listening } from './triggers.ts';
import { isIncognito, nameOf } from './units.ts';

type Next = Clash['next'];

function addPool(state: State, frame: AttackFrame, unit: Unit, pool: AttackPool): void {
  if (pool.longShot && !frame.pools.some(({ longShot }) => longShot)) spend(state, frame, unit, 'aim', 1);
  frame.pools = [...frame.pools, pool];
  for (const { slot } of pool.arms) use(state, unit, slot);
  clear(unit, 'standby');
  for (const each of [unit, unitAt(state, pool.target)]) if (isIncognito(each)) tag(each, 'unmasked');
}

/** Steps 1 and 2, for the first pool or a further one. */
function askPool(
  state: State,
  frame: AttackFrame,
  unit: Unit,
  formed: () => void,
  declined: (() => void) | null,
): Step {
  const first = frame.pools.length === 0;
  const declaring = declaringOf(state, unit, frame.terms, frame.pools);
  const name = `${frame.terms.name ? `${frame.terms.name}: ` : ''}${nameOf(state, unit)}`;
  const title = first
    ? `${name}${declined ? ' may attack' : ''}: choose a defender.`
    : `${name} may attack another unit too.`;
  const framing = {
    ...framed(unit, first ? 'attack' : 'split', title),
    labels: { done: first ? 'Do not attack' : 'Roll the dice' },
  };
  return {
    ...framing,
    choices: (): Choice[] => [...poolCandidates(declaring), ...(declined ? [DONE] : [])],
    refused: () =>
      enemiesOnTable(state, unit.seat).flatMap((target) => {
        const choice = { kind: 'attack', target: target.id } as const;
        const why = aimingFor(declaring, choice);
        return typeof why === 'string' ? [{ choice, label: nameOf(state, target), why }] : [];
      }),
    take(choice) {
      if (choice.kind === 'done') return declined ? declined() : refuse('The attack needs a defender.');
      if (choice.kind !== 'attack') return notAsked(framing);
      const aiming = aimingFor(declaring, choice);
      if (typeof aiming === 'string') refuse(aiming);
      addPool(state, frame, unit, formPool(aiming, choice.arms));
      formed();
    },
  };
}

function declare(state: State, frame: AttackFrame, unit: Unit, next: Next): Step {
  const { terms } = frame;
  // An Attack action that is paid for was offered only because it has a target.
  if (terms.optional ? whyNoAttack(state, unit, terms) : whyCannotAttack(state, unit, terms))
    return next('declined');
  const formed = (): void => {
    if (terms.name) journal.log?.push({ type: 'effect', seat: unit.seat, unit: unit.id, name: terms.name });
    next();
  };
  return askPool(state, frame, unit, formed, terms.optional ? () => next('declined') : null);
}

const canSplit = (state: State, frame: AttackFrame, unit: Unit): boolean =>
  frame.terms.only !== 'overrun' && openAims(declaringOf(state, unit, frame.terms, frame.pools)).length > 0;

/** Once every pool is declared. */
function noteInActivation(state: State, frame: AttackFrame, unit: Unit): void {
  const activation = activationOf(state, unit);
  if (!activation) return;
  const bearers = frame.pools.flatMap(({ arms, via }) => (via ? [] : arms.map(({ mini }) => mini)));
  activation.attacked = true;
  activation.usedArsenal ||= new Set(bearers).size < bearers.length;
  if (frame.terms.action) activation.done = [...activation.done, 'attack'];
  if (frame.terms.only === 'overrun') activation.overruns++;
}

function advancedTargeting(state: State, frame: AttackFrame, unit: Unit, next: Next): Step {
  if (!names(state, unit, 'advancedTargeting', unitAt(state, poolOf(frame).target))) return next();
  const take = (yes: boolean): void => {
    if (!yes) return next();
    gain(state, unit, 'aim', valueOf(unit, 'advancedTargeting'));
    noteInActivation(state, frame, unit);
    next('onePool');
  };
  if (!canSplit(state, frame, unit)) return void take(true);
  return askWhether(framed(unit, 'may', 'Advanced Targeting: gain aim, and form no other pool?'), true, take);
}

function additional(state: State, frame: AttackFrame, unit: Unit, next: Next): Step {
  const roll = (): undefined => {
    noteInActivation(state, frame, unit);
    return next();
  };
  return canSplit(state, frame, unit) ? askPool(state, frame, unit, () => undefined, roll) : roll();
}

/** What the pool's weapons do to a defender that is still standing. */
function weaponEffects(state: State, unit: Unit, target: Unit, pool: AttackPool, wounded: boolean): Frame[] {
  const frames: Frame[] = [];
  if (inPool(pool, 'scatter') && !isNotched(target)) frames.push(arrangeFrame(target, [], unit.seat));
  if (!wounded) return frames;
  adjust(target, 'immobilize', inPool(pool, 'immobilize'));
  adjust(
    target,
    is(target, 'livingTrooper') ? 'poison' : 'ion',
    inPool(pool, is(target, 'livingTrooper') ? 'poison' : 'ion'),
  );
  if (inPool(pool, 'towCable') && target.vehicle) {
    frames.push(moveFrame(target, { pivotOnly: true, optional: true }, unit.seat));
    adjust(target, 'immobilize', 1);
  }
  return frames;
}

/** Each effect resolves once, for the first pool that meets its condition. */
function afterAttacking(state: State, frame: AttackFrame, unit: Unit): Frame[] {
  const [first, ...others] = frame.pools.map((pool, index) =>
    listening(state, 'attacked', unit, unitAt(state, pool.target), {
      ...factsOf(frame, pool),
      wounds: frame.dealt[index]!,
    }),
  );
  return first!.map((trigger, place) => {
    const versions = [trigger, ...others.map((each) => each[place]!)];
    return versions.find((each) => applies(state, each)) ?? trigger;
  });
}

const LAST_STEPS: Steps = {
  suppress({ state, frame, unit, target, pool, next }) {
    const overwhelmed = inPool(pool, 'overwhelm') > 0 && frame.rerolledWithAim;
    const tokens = [
      pool.kind === 'ranged' && frame.scored,
      inPool(pool, 'suppressive') > 0,
      overwhelmed,
    ].filter(Boolean);
    if (!alive(target)) afterKill(state, unit);
    if (pool.kind === 'melee' && target.figures.length < frame.defenders) {
      const sides = [unit, target].map(
        (each, side) => [each, frame.melee[side]!.map((id) => unitAt(state, id))] as const,
      );
      schedule(
        state,
        sides.flatMap(([each, foes]) => (foes.length > 0 ? [arrangeFrame(each, foes)] : [])),
      );
    }
    gain(state, target, 'suppression', tokens.length);
    return next();
  },
  nextPool({ frame, next }) {
    frame.dealt = [...frame.dealt, frame.wounds];
    if (frame.index + 1 === frame.pools.length) return next('allResolved');
    Object.assign(frame, UNROLLED, { index: frame.index + 1 });
    return next();
  },
  react({ state, unit, next }) {
    openStandby(state, unit);
    return next();
  },
  after({ state, frame, unit, next }) {
    const { pools, terms } = frame;
    const frames: Frame[] = [];
    pools.forEach((pool, index) => {
      const target = unitAt(state, pool.target);
      const wounds = frame.dealt[index]!;
      if (deployed(target)) frames.push(...weaponEffects(state, unit, target, pool, wounds > 0));
      if (has(target, 'nimble') && frame.dodgers.includes(target.id)) gain(state, target, 'dodge');
      frames.push(...listening(state, 'defended', target, unit, { ...factsOf(frame, pool), wounds }));
    });
    frames.push(...frame.later.map((later) => ({ ...later })), ...afterAttacking(state, frame, unit));
    const barred = [...(terms.barred ?? []), ...pools.map(({ target }) => target)];
    if (terms.again) frames.push(attackFrame(unit, { ...terms, again: terms.again - 1, barred }));
    next();
    finish(state, frame);
    schedule(state, frames);
    return undefined;
  },
};

export function runAttack(state: State, frame: AttackFrame): Step {
  const { stage } = frame;
  const unit = unitAt(state, frame.unit);
  const next: Next = (event) => void (frame.stage = attackChart.after(stage, event));
  switch (stage) {
    case 'declare':
      return declare(state, frame, unit, next);
    case 'formPool':
      return advancedTargeting(state, frame, unit, next);
    case 'additional':
      return additional(state, frame, unit, next);
    case 'over':
      return finish(state, frame);
  }
  const pool = poolOf(frame);
  const step = ROLL_STEPS[stage] ?? DEFENSE_STEPS[stage] ?? LAST_STEPS[stage]!;
  return step({ state, frame, unit, target: unitAt(state, pool.target), pool, next });
}
