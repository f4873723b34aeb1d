import type { Op } from '../contract/effects.ts';
import { setResults } from './attack-roll.ts';
import { times } from './chance.ts';
import { chooseAgain, setAside, takeBack } from './command.ts';
import { addDice, meanHits } from './forming.ts';
import type { AttackFrame, Context, OpsFrame } from './frames.ts';
import { flip, grant, tag } from './kit.ts';
import { addMarker } from './markers.ts';
import { amountOf, holds, matching } from './match.ts';
import { activationFrame, attackFrame, moveFrame, opsFrame, placeFrame } from './new-frames.ts';
import { askCard, askMay, askOneOf, askPick, askReady } from './op-questions.ts';
import { giveOrder, returnOrder } from './orders.ts';
import { attackTerms, canDoOne, moveTerms, subjectOf } from './possible.ts';
import { follow } from './procedures.ts';
import { profileOf, valueOf } from './profile.ts';
import { changePool, currentAttack, finish, poolOf, schedule } from './stack.ts';
import { OWN, sideOf, type State, type Unit } from './state.ts';
import { adjust, gain, shed } from './tokens.ts';
import { changePasses } from './turn.ts';
import { wound } from './wounds.ts';
import type { Step } from './ask.ts';

// Carries out the ops of an effect.

function lendWeapon(attack: AttackFrame, lender: Unit): void {
  const pool = poolOf(attack);
  const [weapon] = profileOf(lender)
    .weapons.map((carried) => carried.weapon)
    .filter(({ range }) => range !== null)
    .sort((a, b) => meanHits(b.dice) - meanHits(a.dice));
  if (!weapon) return;
  changePool(attack, {
    arms: [...pool.arms, { mini: 0, weapon, slot: OWN }],
    dice: addDice(pool.dice, weapon.dice),
    keywords: [...pool.keywords, ...weapon.keywords],
  });
}

function hurl(state: State, context: Context, unit: Unit): void {
  const { seat } = context.source;
  if (unit.seat !== seat)
    state.stack.push(opsFrame({ ...context, it: unit.id }, [{ op: 'procedure', name: 'tumble' }]));
  state.stack.push(moveFrame(unit, { place: 'nearby', optional: true }, seat));
}

function doTo(state: State, context: Context, op: Op, unit: Unit): void {
  const { source } = context;
  const { stack } = state;
  switch (op.op) {
    case 'gain':
      return gain(state, unit, op.token, amountOf(state, context, op.n));
    case 'remove': {
      const n = op.n === 'all' ? unit[op.token] : (op.n ?? 1);
      return op.token === 'suppression' ? shed(state, unit, n) : adjust(unit, op.token, -n);
    }
    case 'wound':
      return wound(state, unit, amountOf(state, context, op.n));
    case 'grant':
      return grant(unit, { keywords: op.keywords ?? [], traits: op.traits ?? [], until: op.until });
    case 'order':
      return giveOrder(state, unit, op.byCard ? source.card : null);
    case 'returnOrder':
      return returnOrder(state, unit);
    case 'activate':
      return void stack.push(activationFrame(unit, false));
    case 'move':
      return void stack.push(moveFrame(unit, moveTerms(op), source.seat));
    case 'act':
      return void stack.push({ type: 'act', unit: unit.id, allowed: op.action, name: source.name });
    case 'attack':
      return void stack.push(attackFrame(unit, attackTerms(context, op)));
    case 'lendWeapon':
      return lendWeapon(currentAttack(state)!, unit);
    case 'flip':
      return flip(unit, source.slot);
    case 'recharge':
      return adjust(unit, 'shield', Math.min(op.n, valueOf(unit, 'shielded') - unit.shield));
    case 'smoke':
      return void stack.push(placeFrame(unit.seat, 'smoke', { unit: unit.id, count: op.n }));
    case 'hurl':
      return hurl(state, context, unit);
    case 'tag':
      return tag(unit, op.tag);
    case 'carry':
      return addMarker(state, op.asset, { x: 0, y: 0 }, unit.seat, unit);
    case 'procedure':
      return follow(state, context, op.name, op.n ?? 0, unit);
  }
}

function doInAttack(attack: AttackFrame, context: Context, op: Op): void {
  const pool = poolOf(attack);
  const { crits, hits, blanks } = attack;
  if (op.op === 'addDice') changePool(attack, { dice: addDice(pool.dice, op) });
  else if (op.op === 'addKeyword') changePool(attack, { keywords: [...pool.keywords, op.keyword] });
  else if (op.op === 'afterAttack') attack.later = [...attack.later, opsFrame(context, op.do)];
  else if (op.op === 'cancel') {
    const left =
      op.result === 'hit'
        ? { crits, hits: Math.max(0, hits - op.n) }
        : { crits: Math.max(0, crits - op.n), hits };
    setResults(attack, 'effect', { ...left, blanks });
  }
}

function perform(state: State, context: Context, op: Op): void {
  const { seat, card } = context.source;
  switch (op.op) {
    case 'each':
      return schedule(
        state,
        matching(state, context, op.units).map(({ id }) => opsFrame({ ...context, it: id }, op.do)),
      );
    case 'repeat':
      return schedule(
        state,
        times(amountOf(state, context, op.n), op.do).map((ops) => opsFrame(context, ops)),
      );
    case 'if':
      return void state.stack.push(opsFrame(context, (holds(state, context, op.if) ? op.do : op.else) ?? []));
    case 'addDice':
    case 'addKeyword':
    case 'afterAttack':
    case 'cancel':
      return doInAttack(currentAttack(state)!, context, op);
    case 'passToken':
      return changePasses(state, seat, sideOf(state, seat).passes + op.n);
    case 'toHand':
      return takeBack(state, seat, card!);
    case 'chooseAgain':
      return chooseAgain(state, seat);
    case 'setAside':
      return setAside(state, seat, op.n);
    case 'barricades':
      return void state.stack.push(placeFrame(seat, 'barricade', { count: op.n }));
    case 'marker':
      return void state.stack.push(placeFrame(seat, op.marker));
    default:
      return doTo(state, context, op, subjectOf(state, context, op)!);
  }
}

export function runOps(state: State, frame: OpsFrame): Step {
  const op = frame.ops[frame.pc];
  if (!op) return finish(state, frame);
  const next = (): undefined => {
    frame.pc++;
    frame.picked = [];
  };
  if (op.op === 'pick') return askPick(state, frame, op, next);
  if (!canDoOne(state, frame, op)) return next();
  switch (op.op) {
    case 'may':
      return askMay(state, frame, op, next);
    case 'oneOf':
      return askOneOf(state, frame, op, next);
    case 'ready':
      return askReady(state, frame, op, next);
    case 'reclaim':
      return askCard(state, frame, op, next);
    default:
      next();
      perform(state, frame, op);
      return undefined;
  }
}
