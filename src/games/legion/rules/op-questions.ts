import { kindName } from '../content/index.ts';
import type { Op, Tag } from '../contract/effects.ts';
import { capitalised, counted, withArticle } from '../contract/wording.ts';
import { askFrom, askOption, askUnit, type Framing, type Step } from './ask.ts';
import { takeBack } from './command.ts';
import type { OpsFrame } from './frames.ts';
import { ready } from './kit.ts';
import { unitFor } from './match.ts';
import { opsFrame } from './new-frames.ts';
import { canDoAny, pickable, readiable, reclaimable, type OpOf } from './possible.ts';
import { profileOf } from './profile.ts';
import { currentAttack } from './stack.ts';
import type { State, Unit } from './state.ts';
import { isTempting, offer } from './triggers.ts';
import { nameOf } from './units.ts';

// The ops that ask the player something.

type Next = () => undefined;

function framing(
  { source, it }: OpsFrame,
  about: Framing['about'],
  question: string,
  routine: boolean,
): Framing {
  return {
    seat: source.seat,
    about,
    title: `${source.name}: ${question}`,
    detail: source.text,
    unit: it,
    routine,
  };
}

function phrase(op: Op): string {
  const n = 'n' in op && typeof op.n === 'number' ? op.n : 1;
  switch (op.op) {
    case 'gain':
      return `gain ${n} ${op.token}`;
    case 'remove':
      return `remove ${op.n === 'all' ? 'all' : n} ${op.token}`;
    case 'cancel':
      return `cancel ${counted(n, op.result)}`;
    case 'act':
      return `make a free ${op.action} action`;
    case 'pick':
      return n > 1 ? `choose up to ${n} units: ${kindName(op.units)}` : 'choose one unit';
    default:
      return op.op;
  }
}

const labelOf = (ops: readonly Op[]): string => capitalised(ops.map(phrase).join(' and '));

export function askMay(state: State, frame: OpsFrame, op: OpOf<'may'>, next: Next): Step {
  const take = (yes: boolean): void => {
    next();
    if (yes) state.stack.push(opsFrame(frame, op.do));
  };
  // A move can be forgone when it is asked for.
  if (op.do.length === 1 && op.do[0]!.op === 'move') return void take(true);
  return offer(state, frame, false, isTempting(op.do), take);
}

/** How many results an option would cancel; a crit is worth a little more than a hit. */
function cancelled(state: State, [op]: readonly Op[]): number {
  const attack = currentAttack(state);
  if (op?.op !== 'cancel' || !attack) return 0;
  return op.result === 'hit' ? Math.min(op.n, attack.hits) : Math.min(op.n, attack.crits) + 0.5;
}

export function askOneOf(state: State, frame: OpsFrame, { options }: OpOf<'oneOf'>, next: Next): Step {
  const open = options
    .filter((ops) => canDoAny(state, frame, ops))
    .sort((a, b) => cancelled(state, b) - cancelled(state, a));
  const unit = unitFor(state, frame);
  const question = unit ? `choose for ${nameOf(state, unit)}.` : 'choose one.';
  return askOption(
    framing(frame, 'option', question, cancelled(state, open[0]!) > 0),
    open.map((ops) => [String(options.indexOf(ops)), labelOf(ops)]),
    (id) => {
      next();
      state.stack.push(opsFrame(frame, options[Number(id)]!));
    },
  );
}

/** Ranks the units that an effect could pick: those that it would do most for, or most against. */
function appeal([op]: readonly Op[], unit: Unit): number {
  const worth = profileOf(unit).points;
  if (op?.op === 'remove') return worth + 1000 * unit[op.token];
  if (op?.op === 'carry') return unit.figures.length * 100 + (unit.rank === 'corps' ? 1000 : 0);
  return worth + (op?.op === 'gain' && op.token === 'aim' && unit.order !== 'down' ? 1000 : 0);
}

const TAGGING: Partial<Record<Tag, string>> = {
  named: 'put forward for intel',
  intel: 'gain intel',
  marked: 'mark',
};

/** What a unit is picked for, where a few words can say it. The card's text says the rest. */
function purposeOf([op, ...more]: readonly Op[]): string | undefined {
  if (!op || more.length > 0) return undefined;
  if (op.op === 'gain' && typeof op.n === 'number') return phrase(op);
  if (op.op === 'remove') return `lose ${op.n ?? 1} ${op.token}`;
  if (op.op === 'order') return 'get an order';
  if (op.op === 'carry') return `carry ${withArticle(op.asset)}`;
  return op.op === 'tag' ? TAGGING[op.tag] : undefined;
}

const PLAIN_GIFTS: readonly Op['op'][] = ['gain', 'remove', 'grant', 'order'];

export function askPick(state: State, frame: OpsFrame, op: OpOf<'pick'>, next: Next): Step {
  const left = (op.n ?? 1) - frame.picked.length;
  if (left === 0) return next();
  const units = pickable(state, frame, op)
    .filter(({ id }) => op.again || !frame.picked.includes(id))
    .sort((a, b) => appeal(op.do, b) - appeal(op.do, a));
  const routine =
    units.length <= (op.again ? 1 : left) && op.do.every((each) => PLAIN_GIFTS.includes(each.op));
  const purpose = purposeOf(op.do);
  const question = `choose ${op.units.side === 'enemy' ? 'an enemy' : 'a'} unit${purpose ? ` to ${purpose}` : ''}${left > 1 ? ` (${left} left)` : ''}.`;
  return askUnit(framing(frame, 'pick', question, routine), units, op.must ? 'never' : 'last', (unit) => {
    if (!unit) return next();
    frame.picked = [...frame.picked, unit.id];
    return void state.stack.push(opsFrame({ ...frame, it: unit.id }, op.do));
  });
}

export function askReady(state: State, frame: OpsFrame, op: OpOf<'ready'>, next: Next): Step {
  const unit = unitFor(state, frame)!;
  const slots = readiable(frame, op, unit);
  const left = (op.n ?? 1) - frame.picked.length;
  if (left === 0) return next();
  const cards = (slots.length > left ? slots : slots.slice(0, 1)).map(
    (slot) => ({ kind: 'card', card: unit.kit.upgrades[slot]! }) as const,
  );
  return askFrom(framing(frame, 'option', 'ready an upgrade.', false), cards, ({ card }) => {
    const slot = unit.kit.upgrades.indexOf(card);
    frame.picked = [...frame.picked, slot];
    ready(unit, slot);
  });
}

export function askCard(state: State, frame: OpsFrame, op: OpOf<'reclaim'>, next: Next): Step {
  const cards = reclaimable(state, frame, op).map((card) => ({ kind: 'card', card }) as const);
  return askFrom(framing(frame, 'option', 'take a card back.', false), cards, ({ card }) => {
    next();
    takeBack(state, frame.source.seat, card);
  });
}
