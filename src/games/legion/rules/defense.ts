import type { Choice } from '../contract/choice.ts';
import { countFaces, type DefenseDie } from '../dice/dice.ts';
import {
  armorAndBackup,
  countBlocks,
  coverDice,
  coverFaceCancels,
  defenseRerolls,
  dodge,
  freeCover,
  guard,
  lethalAims,
  pierceFelt,
  poolPierce,
  ramAndImpact,
  shield,
  shieldsBurnt,
  surgesBlock,
} from '../dice/policy.ts';
import { askCount, askUnit, askWhether, DONE, framed, notAsked, refuse, type Step } from './ask.ts';
import { aimsLeft, checkPicks, setResults, spendAims, type Clash, type Steps } from './attack-roll.ts';
import { journal, rollDefense, times } from './chance.ts';
import type { AttackFrame, AttackPool, GuardFrame } from './frames.ts';
import { canUse, traitName, useTrait } from './kit.ts';
import {
  defenseOf,
  deflects,
  factsOf,
  guardianOf,
  guardiansOf,
  inPool,
  mayCapWounds,
  mayDodge,
  mostWounds,
} from './matchup.ts';
import { has } from './profile.ts';
import { spend, stockOf } from './purse.ts';
import { activationOf, currentAttack, finish, poolOf } from './stack.ts';
import { alive, unitAt, type State, type Unit } from './state.ts';
import { adjust, gain } from './tokens.ts';
import { fire } from './triggers.ts';
import { nameOf, woundsLeft } from './units.ts';
import { wound } from './wounds.ts';

// Steps 5 to 9 of an attack: from Apply Dodge and Cover to Compare Results.

const MOST_HELD = 2;

const resultsIn = ({ crits, hits }: AttackFrame): number => crits + hits;
const dodged = ({ frame, target }: Clash): boolean => frame.dodgers.includes(target.id);

function deflect(
  state: State,
  frame: AttackFrame,
  unit: Unit,
  pool: AttackPool,
  dice: readonly DefenseDie[],
): void {
  if (!deflects(unit, pool) || countFaces(dice, 'surge') === 0 || inPool(pool, 'immuneDeflect') > 0) return;
  journal.log?.push({ type: 'effect', seat: unit.seat, unit: unit.id, name: 'Deflect' });
  wound(state, unitAt(state, frame.unit), 1);
}

function rerollDefense(clash: Clash): Step {
  const { state, frame, target, next } = clash;
  const { defense, defenseDice: dice } = frame;
  if (dice.length === 0 || (!defense.rerollAll && defense.rerolls === 0)) return next();
  const framing = {
    ...framed(target, 'reroll', 'Reroll defence dice?', true),
    labels: { done: 'Keep the dice' },
  };
  const again = (picks: readonly number[]): Choice => ({ kind: 'reroll', token: 'luck', dice: picks });
  return {
    ...framing,
    choices() {
      const picks = defenseRerolls(dice, defense, dodged(clash));
      if (picks.length > 0) return [again(picks), DONE];
      return defense.rerollAll ? [DONE, again(dice.map((_, index) => index))] : [DONE];
    },
    take(choice) {
      if (choice.kind === 'done') return next();
      if (choice.kind !== 'reroll' || choice.token !== 'luck') return notAsked(framing);
      const all = defense.rerollAll && choice.dice.length === dice.length;
      if (!all && defense.rerolls === 0) refuse('Soresu Mastery rerolls all of the dice or none.');
      checkPicks(choice.dice, dice.length, all ? dice.length : defense.rerolls);
      const rolled = rollDefense(
        state,
        target,
        'reroll',
        choice.dice.map((pick) => dice[pick]!.color),
      );
      frame.defenseDice = dice.map((die, index) => rolled[choice.dice.indexOf(index)] ?? die);
      return next();
    },
  };
}

export const DEFENSE_STEPS: Steps = {
  'dodgeAndCover.start'({ state, frame, unit, target, pool, next }) {
    fire(state, 'cover', target, unit, factsOf(frame, pool));
    return next();
  },
  'dodgeAndCover.cover'({ state, frame, target, next }) {
    const defense = (frame.defense = defenseOf(state, frame));
    const dice = rollDefense(state, target, 'cover', times(coverDice(frame.hits, defense), 'white'));
    const cancelled =
      freeCover(frame.hits, defense) + dice.filter(({ face }) => coverFaceCancels(face, defense)).length;
    setResults(frame, 'cover', { crits: frame.crits, hits: frame.hits - cancelled, blanks: frame.blanks });
    return next();
  },
  'dodgeAndCover.dodge'({ state, frame, target, pool, next }) {
    const most = mayDodge(pool) ? stockOf(state, frame.loans, target, 'dodge') : 0;
    const framing = framed(target, 'spend', 'Spend how many dodge tokens?', true);
    return askCount(framing, most, dodge(frame, frame.defense).dodges, (dodges) => {
      spend(state, frame, target, 'dodge', dodges);
      if (dodges > 0) frame.dodgers = [...frame.dodgers, target.id];
      setResults(frame, 'dodge', dodge(frame, { ...frame.defense, dodges }));
      next();
    });
  },
  'modifyAttack.impact'({ frame, target, next }) {
    adjust(target, 'shield', -shieldsBurnt(frame, frame.attack, frame.defense));
    setResults(frame, 'impact', ramAndImpact(frame, frame.attack, frame.defense));
    return next();
  },
  'modifyAttack.lethal'(clash) {
    const { state, frame, unit, next } = clash;
    const { attack, defense } = frame;
    const most = attack.lethal && Math.min(attack.lethal, stockOf(state, frame.loans, unit, 'aim'));
    const framing = framed(unit, 'spend', 'Lethal: spend how many aim tokens on Pierce?', true);
    return askCount(framing, most, lethalAims(frame, aimsLeft(frame), attack, defense), (aims) => {
      spendAims(clash, aims);
      frame.pierce = poolPierce(attack, frame.rerolledWithAim, aims);
      next();
    });
  },
  'modifyAttack.armor'({ frame, next }) {
    setResults(frame, 'armor', armorAndBackup(frame, frame.defense));
    return next();
  },
  'modifyAttack.shields'({ frame, target, next }) {
    const most = Math.min(frame.defense.shields, target.shield, resultsIn(frame));
    return askCount(framed(target, 'spend', 'Spend how many shields?', true), most, most, (shields) => {
      adjust(target, 'shield', -shields);
      setResults(frame, 'shields', shield(frame, shields));
      next();
    });
  },
  'modifyAttack.effects'({ state, frame, unit, target, pool, next }) {
    fire(state, 'modify', target, unit, factsOf(frame, pool));
    return next();
  },
  'modifyAttack.guardians'({ state, frame, target, pool, next }) {
    if (frame.defense.guardians.length === 0) return next();
    const guardians = guardiansOf(state, frame).filter(
      (ally) => guard(frame, guardianOf(ally, pool)).taken > 0,
    );
    return askUnit(
      { ...framed(target, 'guard', `Use Guardian for ${nameOf(state, target)}?`), labels: { done: 'No' } },
      guardians,
      'last',
      (ally) => {
        if (!ally) return next();
        frame.guarded = [...frame.guarded, ally.id];
        return void state.stack.push({
          type: 'guard',
          unit: ally.id,
          stage: 'crits',
          crits: false,
          taken: 0,
          dice: [],
          blocks: 0,
        });
      },
    );
  },
  'rollDefense.roll'({ state, frame, target, next }) {
    const { die, extraDice, extraWhiteDice } = frame.defense;
    const colors = [...times(resultsIn(frame) + extraDice, die), ...times(extraWhiteDice, 'white' as const)];
    if (resultsIn(frame) > 0 && alive(target))
      frame.defenseDice = rollDefense(state, target, 'defense', colors);
    return next();
  },
  'rollDefense.reroll': rerollDefense,
  'rollDefense.surges'(clash) {
    const { state, frame, target, pool, next } = clash;
    const { defense, defenseDice: dice } = frame;
    const [blocks, surges] = [countFaces(dice, 'block'), countFaces(dice, 'surge')];
    const converts = surgesBlock(defense, dodged(clash));
    const needed = resultsIn(frame) + pierceFelt(frame.pierce, defense, dodged(clash));
    const most =
      converts || surges === 0 ? 0 : Math.min(surges, stockOf(state, frame.loans, target, 'surge'));
    const usual = countBlocks(blocks, surges, needed, defense, dodged(clash)).tokens;
    return askCount(
      framed(target, 'spend', 'Spend how many surge tokens on blocks?', true),
      most,
      usual,
      (tokens) => {
        spend(state, frame, target, 'surge', tokens);
        frame.blocks = blocks + (converts ? surges : tokens);
        deflect(state, frame, target, pool, dice);
        next();
      },
    );
  },
  modifyDefense(clash) {
    const { frame, next } = clash;
    frame.blocks = Math.max(0, frame.blocks - pierceFelt(frame.pierce, frame.defense, dodged(clash)));
    return next();
  },
  'compare.count'({ frame, target, pool, next }) {
    const { blocks } = frame;
    const most =
      pool.kind === 'ranged' && pool.exposed < woundsLeft(target) ? mostWounds(target, pool) : Infinity;
    frame.wounds = Math.min(most, Math.max(0, resultsIn(frame) - blocks));
    journal.log?.push({ type: 'compared', results: resultsIn(frame), blocks, wounds: frame.wounds });
    return next();
  },
  'compare.cap'({ state, frame, target, pool, next }) {
    if (frame.wounds < 2 || !mayCapWounds(target, pool)) return next();
    const title = `Use ${traitName(target, 'capsWounds')} to suffer 1 wound in place of ${frame.wounds}?`;
    return askWhether(framed(target, 'may', title), true, (yes) => {
      if (yes) {
        useTrait(state, target, 'capsWounds');
        frame.wounds = 1;
      }
      next();
    });
  },
  'compare.hold'({ state, frame, target, next }) {
    const most = canUse(target, 'holdsWounds') ? Math.min(MOST_HELD, frame.wounds) : 0;
    const title = `${traitName(target, 'holdsWounds')}: put off how many wounds?`;
    return askCount(framed(target, 'spend', title), most, most, (held) => {
      if (held > 0) useTrait(state, target, 'holdsWounds');
      adjust(target, 'held', held);
      const activation = activationOf(state, target);
      if (activation && held > 0) activation.heldOver = (activation.heldOver ?? 0) + held;
      frame.wounds -= held;
      next();
    });
  },
  'compare.wounds'({ state, frame, target, next }) {
    frame.wounds = Math.min(frame.wounds, woundsLeft(target));
    wound(state, target, frame.wounds);
    return next();
  },
};

/** One unit's use of Guardian. */
export function runGuard(state: State, frame: GuardFrame): Step {
  const attack = currentAttack(state)!;
  const pool = poolOf(attack);
  const unit = unitAt(state, frame.unit);
  const guardian = { ...guardianOf(unit, pool), crits: frame.crits };
  const to = (stage: GuardFrame['stage']): undefined => void (frame.stage = stage);
  const roll = (why: 'guardian' | 'reroll'): void => {
    frame.dice = rollDefense(state, unit, why, times(frame.taken, guardian.die));
  };
  const surges = countFaces(frame.dice, 'surge');
  const blocks = countFaces(frame.dice, 'block') + (guardian.surge ? surges : 0);
  const pierce = guardian.immunePierce ? 0 : attack.pierce;
  switch (frame.stage) {
    case 'crits':
      if (attack.crits === 0 || !canUse(unit, 'guardsCrits')) return to('take');
      return askWhether(
        framed(unit, 'may', `Use ${traitName(unit, 'guardsCrits')} to take crits too?`, true),
        true,
        (yes) => {
          if (yes) useTrait(state, unit, 'guardsCrits');
          frame.crits = yes;
          to('take');
        },
      );
    case 'take': {
      const most = guard(attack, guardian).taken;
      return askCount(
        framed(unit, 'spend', 'Guardian: take how many results?', true),
        most,
        most,
        (taken) => {
          if (taken === 0) return finish(state, frame);
          setResults(attack, 'guardian', guard(attack, { ...guardian, x: taken }));
          frame.taken = taken;
          return to('roll');
        },
      );
    }
    case 'roll':
      roll('guardian');
      return to('reroll');
    case 'reroll':
      if (!has(unit, 'soresuMastery') || stockOf(state, attack.loans, unit, 'dodge') === 0)
        return to('surges');
      return askWhether(
        framed(unit, 'may', 'Soresu Mastery: spend a dodge to reroll?', true),
        2 * blocks < frame.taken,
        (yes) => {
          if (yes) {
            spend(state, attack, unit, 'dodge', 1);
            roll('reroll');
          }
          to('surges');
        },
      );
    case 'surges': {
      const most = guardian.surge ? 0 : Math.min(surges, stockOf(state, attack.loans, unit, 'surge'));
      // A block that Pierce would only cancel is not worth a token.
      const usual = pierce > blocks ? 0 : most;
      return askCount(
        framed(unit, 'spend', 'Spend how many surge tokens on blocks?', true),
        most,
        usual,
        (tokens) => {
          spend(state, attack, unit, 'surge', tokens);
          frame.blocks = blocks + tokens;
          deflect(state, attack, unit, pool, frame.dice);
          to('pierce');
        },
      );
    }
    case 'pierce': {
      const most = Math.min(pierce, frame.blocks);
      const framing = framed(
        unitAt(state, attack.unit),
        'spend',
        'Pierce: cancel how many of the guardian’s blocks?',
        true,
      );
      return askCount(framing, most, most, (pierced) => {
        finish(state, frame);
        attack.pierce -= pierced;
        wound(state, unit, frame.taken - frame.blocks + pierced);
        gain(state, unit, 'suppression');
      });
    }
  }
}
