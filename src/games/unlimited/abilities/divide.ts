import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Framing, Reading, Step } from '../rules/ability.ts';
import { DONE, ask, cardChoice, chosenCard } from '../rules/choices.ts';
import { isEliminated } from '../rules/seats.ts';
import { NOTHING, cardAt, currentCards, remainingHp, sideOf, type Hit, type Run } from '../rules/state.ts';
import { statute } from '../rules/statutes.ts';
import { forPlayers } from './by-players.ts';
import { healEach, hitOn, landStep } from './damage.ts';
import { damageText, sentence } from './grammar.ts';
import { aPlayer, withButtons } from './players.ts';
import { self } from './targets.ts';
import {
  always,
  valueOf,
  type Amount,
  type Effect,
  type Intent,
  type Kind,
  type Players,
  type Target,
} from './words.ts';

// Damage and healing that a player splits among cards, one point at a time.

interface Division {
  readonly chooser?: Reading<Seat>;
  readonly title: string;
  readonly intent: Intent;
  readonly total: Reading<number>;
  readonly takers: Reading<readonly Handle[]>;
  /** When the player may stop: never, only before the first point, or at any time. */
  readonly stops: 'never' | 'atFirst' | 'anyTime';
}

/** Picks one card for each point, into `picked`. */
export function divideStep(division: Division): Step {
  const { title, intent, total, takers, stops } = division;
  return {
    run(state, run) {
      run.did = run.picked.length > 0;
      const choices = run.picked.length < total(state, run) ? takers(state, run).map(cardChoice) : [];
      if (choices.length === 0) return;
      if (stops === 'anyTime' || (stops === 'atFirst' && !run.did)) choices.push(DONE);
      return ask(division.chooser?.(state, run) ?? run.you, 'divide', choices);
    },
    answer(_, run, choice) {
      if (choice.kind !== 'done') run.picked = [...run.picked, chosenCard(choice)];
      return choice.kind === 'done';
    },
    frame(state, run) {
      const max = total(state, run);
      const gather = { min: stops === 'anyTime' ? 0 : max, max, picked: [...run.picked] };
      return { title: sentence(title.replace('_', String(max))), intent, gather };
    },
    declinable: () => divideStep({ ...division, stops: stops === 'never' ? 'atFirst' : stops }),
  };
}

const sharesOf = (run: Run, handle: Handle): number => run.picked.filter((pick) => pick === handle).length;

function takeShares(run: Run): [Handle, number][] {
  const shares = [...new Set(run.picked)].map((handle): [Handle, number] => [handle, sharesOf(run, handle)]);
  run.picked = NOTHING;
  return shares;
}

/** With a dealer it is that unit's damage, and may go to "any number" of units: to none, too. */
export function divideDamage(amount: Amount, kind: Kind, dealer?: Target, upTo = false): Effect {
  const where = `split as you like among ${kind.name(true)}`;
  const division: Division = {
    title: `split _ damage among ${kind.name(true)}`,
    intent: 'harm',
    total: (state, run) => valueOf(amount, state, run),
    takers: kind.all,
    stops: upTo ? 'anyTime' : dealer ? 'atFirst' : 'never',
  };
  const aim: Step = {
    run(state, run) {
      const [source = run.source] = (dealer ?? self).get(state, run);
      run.hits = takeShares(run).map(([target, share]) => hitOn(target, share, source, run));
    },
  };
  const what =
    typeof amount === 'number' ? `${upTo ? 'up to ' : ''}${amount} damage` : `damage equal to ${amount.text}`;
  return {
    text: `${dealer ? `${dealer.text} deals` : 'deal'} ${what}, ${where}`,
    steps: [divideStep(division), aim, landStep],
    possible: (state, run) => kind.all(state, run).length > 0,
  };
}

export function divideHealing(most: number, kind: Kind): Effect {
  const text = `heal up to ${most} damage in all, split as you like among ${kind.name(true)}`;
  const takers: Reading<Handle[]> = (state, run) =>
    kind.all(state, run).filter((handle) => cardAt(state, handle).damage > sharesOf(run, handle));
  const act: Step = {
    run(state, run) {
      const shares = new Map(takeShares(run));
      run.did = healEach(
        state,
        run,
        currentCards(state, [...shares.keys()]),
        (card) => shares.get(card.id) ?? 0,
      );
    },
  };
  return {
    text,
    steps: [divideStep({ title: text, intent: 'help', total: () => most, takers, stops: 'anyTime' }), act],
    possible: (state, run) => takers(state, run).length > 0,
  };
}

/** The base, and the units that have HP left for another point (v8 8.35). */
const indirectTakers: Reading<Handle[]> = (state, run) => [
  ...(isEliminated(state, run.player) ? [] : [sideOf(state, run.player).base]),
  ...state.units.filter((handle) => {
    const unit = cardAt(state, handle);
    return unit.controller === run.player && remainingHp(unit) > sharesOf(run, handle);
  }),
];

const indirectDivision = divideStep({
  title: 'split _ indirect damage among the base and its units. Shields do not stop it',
  intent: 'harm',
  total: (_, run) => run.amount,
  takers: indirectTakers,
  chooser: (state, run) => (statute(state, 'assignsIndirect', run.you, run.source) ? run.you : run.player),
  stops: 'never',
});

const splitIndirect: Step = {
  ...indirectDivision,
  frame(state, run) {
    const framing = indirectDivision.frame?.(state, run) as Framing;
    const isOwn = state.decision?.kind === 'question' && state.decision.seat === run.player;
    return {
      ...framing,
      title: framing.title.replace('the base and its', isOwn ? 'your base and' : 'their base and'),
    };
  },
};

/** The player splits it among their base and units, and nothing prevents it. */
export function dealIndirect(amount: Amount, players: Players = aPlayer): Effect {
  const total: Step = {
    run(state, run) {
      const dealt = valueOf(amount, state, run);
      run.amount =
        dealt + (dealt > 0 && run.player !== run.you ? statute(state, 'addsIndirect', run.you) : 0);
      const [base = 0, ...units] = indirectTakers(state, run);
      if (units.length === 0) run.picked = Array.from({ length: run.amount }, () => base);
    },
  };
  const aim: Step = {
    run: (_, run) =>
      void (run.hits = [
        ...run.hits,
        ...takeShares(run).map(([target, share]): Hit => ({
          ...hitOn(target, share, run.source, run),
          kind: 'indirect',
        })),
      ]),
  };
  const victims = withButtons(
    players,
    'Deal it to myself',
    'Deal it to my opponent',
    (state, run) =>
      `Choose who takes ${valueOf(amount, state, run)} indirect damage, to be split among their base and units.`,
  );
  return {
    text: `deal ${damageText(amount, `to ${players === aPlayer ? 'a player' : players.text}`).replace('damage', 'indirect damage')}`,
    steps: [...forPlayers(victims, [total, splitIndirect, aim]), landStep],
    possible: always,
  };
}
