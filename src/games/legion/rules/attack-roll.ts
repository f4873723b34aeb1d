import type { Choice, ChoiceOf } from '../contract/choice.ts';
import type { ResultStep } from '../contract/events.ts';
import { ATTACK_COLORS, countFaces } from '../dice/dice.ts';
import {
  aimsToKeep,
  convertSurges,
  diceForAim,
  marksman,
  rerollPicks,
  type Results,
} from '../dice/policy.ts';
import { askCount, askOption, askWhether, DONE, framed, notAsked, refuse, type Step } from './ask.ts';
import { journal, rollAttack, times } from './chance.ts';
import type { AttackFrame, AttackPool } from './frames.ts';
import { attackOf, defenseOf, factsOf, inPool, isSniping, resistsPierce } from './matchup.ts';
import { has } from './profile.ts';
import { spend, stockOf } from './purse.ts';
import { alive, type State, type Unit } from './state.ts';
import { adjust } from './tokens.ts';
import { fire } from './triggers.ts';
import { meleeFoes } from './units.ts';

// Step 4 of an attack: Roll Attack Dice.

/** One pool against its defender. */
export interface Clash {
  readonly state: State;
  readonly frame: AttackFrame;
  readonly unit: Unit;
  readonly target: Unit;
  readonly pool: AttackPool;
  readonly next: (event?: string) => undefined;
}

export type Steps = Readonly<Record<string, (clash: Clash) => Step>>;

export function setResults(frame: AttackFrame, step: ResultStep, { crits, hits, blanks }: Results): void {
  if (step === 'surges' || crits !== frame.crits || hits !== frame.hits)
    journal.log?.push({ type: 'results', step, crits, hits });
  frame.crits = crits;
  frame.hits = hits;
  frame.blanks = blanks;
}

/** The aims that the defaults still count on. */
export const aimsLeft = (frame: AttackFrame): number => Math.max(0, frame.attack.aims - frame.aims);

export function spendAims({ state, frame, unit }: Clash, count: number): void {
  spend(state, frame, unit, 'aim', count);
  frame.aims += count;
}

export function checkPicks(picks: readonly number[], rolled: number, most: number): void {
  if (picks.length === 0 || picks.length > most) refuse(`Choose from 1 to ${most} dice to reroll.`);
  if (picks.some((pick) => pick >= rolled)) refuse('There is no such die.');
  if (new Set(picks).size < picks.length) refuse('A die can be rerolled only once at a time.');
}

function noteScore(frame: AttackFrame): void {
  frame.scored ||=
    frame.crits + frame.hits > 0 || frame.dice.some(({ face }) => face === 'hit' || face === 'crit');
}

function reroll(clash: Clash): Step {
  const { state, frame, unit, target, next } = clash;
  const { attack, dice } = frame;
  const most = {
    aim: stockOf(state, frame.loans, unit, 'aim') > 0 ? diceForAim(attack) : 0,
    observation: Math.min(1, target.observation),
    luck: 0,
  };
  if (most.aim + most.observation === 0 || dice.length === 0) return next();
  const framing = {
    ...framed(unit, 'reroll', 'Reroll attack dice?', true),
    labels: { done: 'Keep the dice' },
  };
  const misses = (token: 'aim' | 'observation'): ChoiceOf<'reroll'>[] => {
    const picks = rerollPicks(dice, attack, most[token]);
    return picks.length > 0 ? [{ kind: 'reroll', token, dice: picks }] : [];
  };
  return {
    ...framing,
    choices(): Choice[] {
      const spare = aimsLeft(frame) > aimsToKeep(attack, frame.defense);
      return spare
        ? [...misses('observation'), ...misses('aim'), DONE]
        : [...misses('observation'), DONE, ...misses('aim')];
    },
    take(choice) {
      if (choice.kind === 'done') return next();
      if (choice.kind !== 'reroll') return notAsked(framing);
      if (most[choice.token] === 0) refuse('There is no such token to spend.');
      checkPicks(choice.dice, dice.length, most[choice.token]);
      if (choice.token === 'aim') {
        spendAims(clash, 1);
        frame.rerolledWithAim = true;
      } else adjust(target, 'observation', -1);
      const rolled = rollAttack(
        state,
        unit,
        'reroll',
        choice.dice.map((pick) => dice[pick]!.color),
      );
      frame.dice = dice.map((die, index) => rolled[choice.dice.indexOf(index)] ?? die);
      noteScore(frame);
    },
  };
}

function marksmanship(clash: Clash): Step {
  const { state, frame, unit, next } = clash;
  const { crits, hits, blanks, attack } = frame;
  if (!attack.marksman || hits + blanks === 0 || stockOf(state, frame.loans, unit, 'aim') === 0)
    return next();
  const usual = marksman(frame, Math.min(1, aimsLeft(frame)), attack, frame.defense);
  const options = [
    ...(blanks > 0 ? [['hit', 'Turn a blank into a hit'] as const] : []),
    ...(hits > 0 ? [['crit', 'Turn a hit into a crit'] as const] : []),
  ];
  const stop = ['stop', 'Spend no more'] as const;
  const framing = framed(unit, 'option', 'Marksman: spend an aim?', true);
  return askOption(framing, usual.aims > 0 ? [...options, stop] : [stop, ...options], (id) => {
    if (id === 'stop') return next();
    spendAims(clash, 1);
    const results =
      id === 'hit'
        ? { crits, hits: hits + 1, blanks: blanks - 1 }
        : { crits: crits + 1, hits: hits - 1, blanks };
    setResults(frame, 'marksman', results);
    noteScore(frame);
  });
}

export const ROLL_STEPS: Steps = {
  'rollAttack.gather'({ state, frame, unit, target, pool, next }) {
    if (!alive(target)) return next('gone');
    frame.defenders = target.figures.length;
    if (pool.kind === 'melee')
      frame.melee = [unit, target].map((each) => meleeFoes(state, each).map(({ id }) => id));
    fire(state, 'pooled', unit, target, factsOf(frame, pool));
    return next();
  },
  'rollAttack.makashi'({ frame, unit, target, pool, next }) {
    if (pool.kind !== 'melee' || !has(unit, 'makashiMastery') || inPool(pool, 'pierce') === 0) return next();
    const title = 'Makashi Mastery: give up 1 Pierce to get past immunity to it?';
    return askWhether(
      framed(unit, 'may', title, true),
      resistsPierce(target, pool) && inPool(pool, 'pierce') > 1,
      (yes) => {
        frame.makashi = yes;
        next();
      },
    );
  },
  'rollAttack.roll'({ state, frame, unit, target, pool, next }) {
    frame.sniping = isSniping(state, unit, pool);
    frame.attack = attackOf(state, frame);
    frame.defense = defenseOf(state, frame);
    const { dice } = frame.attack;
    journal.log?.push({
      type: 'attack',
      unit: unit.id,
      target: target.id,
      kind: pool.kind,
      weapons: [...new Set(pool.arms.map(({ weapon }) => weapon.name))],
      dice,
      cover: frame.defense.cover,
    });
    frame.dice = rollAttack(
      state,
      unit,
      'attack',
      ATTACK_COLORS.flatMap((color) => times(dice[color], color)),
    );
    noteScore(frame);
    return next();
  },
  'rollAttack.reroll': reroll,
  'rollAttack.surges'({ state, frame, unit, next }) {
    const { dice, attack } = frame;
    const rolled = {
      crits: countFaces(dice, 'crit'),
      hits: countFaces(dice, 'hit'),
      blanks: countFaces(dice, 'blank'),
    };
    const using = (surgeTokens: number): ReturnType<typeof convertSurges> =>
      convertSurges(rolled, countFaces(dice, 'surge'), { ...attack, surgeTokens });
    const most = using(Infinity).tokens && using(stockOf(state, frame.loans, unit, 'surge')).tokens;
    const framing = framed(unit, 'spend', 'Spend how many surge tokens on hits?', true);
    return askCount(framing, most, attack.surgeTokens, (tokens) => {
      spend(state, frame, unit, 'surge', tokens);
      setResults(frame, 'surges', using(tokens));
      noteScore(frame);
      next();
    });
  },
  'rollAttack.marksman': marksmanship,
  'rollAttack.sniper'({ frame, unit, next }) {
    if (!frame.sniping || frame.crits === 0) return next();
    const title = 'Sniper Team: cancel the pool, and deal 1 wound that cannot be stopped?';
    return askWhether(framed(unit, 'may', title), false, (yes) => {
      if (!yes) return next();
      setResults(frame, 'sniper', { crits: 0, hits: 0, blanks: 0 });
      frame.wounds = 1;
      return next('cancelled');
    });
  },
};
