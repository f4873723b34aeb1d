import type { Seat } from '../../game.ts';
import type { Handle } from '../contract/basics.ts';
import type { Step, Triggered } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { DONE, ask, chosenOption, optionChoice } from '../rules/choices.ts';
import { abilityAt, nameOf } from '../rules/registry.ts';
import { begin } from '../rules/resolve.ts';
import { isEliminated } from '../rules/seats.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentAttack,
  newRun,
  type AbilityId,
  type Run,
  type State,
} from '../rules/state.ts';
import { isUsedUp } from '../rules/triggers.ts';
import { sentence, withArticle } from './grammar.ts';
import { always, simply, type Effect, type Target, type Timing } from './words.ts';

// Using a triggered ability again, or out of turn. Nothing is really played or defeated (v8 7.6.17).

function use(state: State, ability: AbilityId, source: Handle, seat: Seat, moment: number): void {
  if (isUsedUp(state, ability, source, seat)) return;
  const attack = moment === HOOK.attack ? currentAttack(state) : null;
  const [other = NONE] = attack?.defenders ?? [cardAt(state, source).host];
  begin(state, {
    ...newRun(ability, source, seat),
    moment,
    about: source,
    it: [source],
    other,
    player: attack?.defending ?? seat,
  });
}

/** For an ability that the use of another set off. */
export const useItAgain = simply(
  'use that ability again',
  (state, run) => use(state, run.echo, run.about, run.you, run.amount),
  (state, run) => !isEliminated(state, run.you),
);

/** More than any card has abilities, so that a card and a position among them fit in one number. */
const SLOTS = 100;
const cardOf = (slot: number): Handle => Math.floor(slot / SLOTS);
const abilityOf = (state: State, slot: number): Triggered =>
  abilityAt(cardAt(state, cardOf(slot)).now.abilities[slot % SLOTS] as number) as Triggered;

const QUANTITIES = { one: 'one', all: 'all', any: 'any number' } as const;

/** Uses abilities of one kind, such as `thisIsDefeated`, that the target's cards have or last had. */
export function useAbilities(how: keyof typeof QUANTITIES, kind: Timing, target: Target): Effect {
  const text = `use ${how === 'one' ? `${withArticle(kind.text)} ability` : `${QUANTITIES[how]} of the ${kind.text} abilities`} of ${target.text}`;
  const slotsLeft = (state: State, run: Run): number[] =>
    run.queue.flatMap((handle) =>
      cardAt(state, handle).now.abilities.flatMap((_, index) => {
        const slot = handle * SLOTS + index;
        const ability = abilityOf(state, slot);
        return ability.kind === 'triggered' &&
          !ability.rule &&
          ability.ownHooks & kind.hooks &&
          !run.seats.includes(slot)
          ? slot
          : [];
      }),
    );
  const take = (state: State, run: Run, slot: number): void => {
    run.seats = [...run.seats, slot];
    use(state, abilityOf(state, slot).id, cardOf(slot), run.you, kind.hooks);
    if (how === 'one') run.queue = NOTHING;
  };
  const next: Step = {
    run(state, run) {
      const [first, ...rest] = slotsLeft(state, run);
      if (first === undefined) return;
      const choices = [first, ...rest].map((slot) => optionChoice(String(slot)));
      if (how === 'any' || rest.length > 0)
        return ask(run.you, 'option', how === 'any' ? [...choices, DONE] : choices);
      take(state, run, first);
      run.pc--;
    },
    answer(state, run, choice) {
      if (choice.kind !== 'done') take(state, run, Number(chosenOption(choice)));
      return choice.kind === 'done';
    },
    frame: (state) => ({
      title: sentence(text),
      label(choice) {
        const slot = Number(chosenOption(choice));
        return choice.kind === 'done'
          ? 'Use no more'
          : `${nameOf(cardAt(state, cardOf(slot)))}. ${abilityOf(state, slot).text}`;
      },
    }),
  };
  const start: Step = {
    run: (state, run) => void Object.assign(run, { queue: target.get(state, run), seats: NOTHING }),
  };
  return { text, steps: [...target.pick(text, 'help'), start, next], possible: always };
}
