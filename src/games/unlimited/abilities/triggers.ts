import { common, type Ability, type Action, type Triggered } from '../rules/ability.ts';
import { cardAt } from '../rules/state.ts';
import { HOOK } from '../rules/bits.ts';
import { exhaust } from './board.ts';
import { ifYouDo, inOrder, may } from './flow.ts';
import { capitalised, sentence } from './grammar.ts';
import { self, thisLeader } from './targets.ts';
import {
  isAttacked,
  orWhen,
  own,
  thisAttackEnds,
  thisAttacks,
  thisIsDefeated,
  thisIsDeployed,
  thisIsPlayed,
} from './timings.ts';
import { always, worded, type Effect, type Timing } from './words.ts';

export function triggered(timing: Timing, effect: Effect): Triggered {
  return {
    kind: 'triggered',
    ...common(`${capitalised(timing.text)}: ${sentence(effect.text)}`, timing.hooks),
    program: effect.steps,
    own: timing.own,
    ownHooks: timing.ownHooks ?? (timing.own ? timing.hooks : 0),
    optional: effect.optional ?? false,
    matches: timing.matches,
    possible: effect.possible,
    delayed: false,
    routine: false,
  };
}

export const when = (timing: Timing, ...effects: Effect[]): Triggered =>
  triggered(timing, inOrder(...effects));

/** Spending the use changes the game, so even an action with no cost may be taken to no effect (v8.0 7.2.5). */
export const oncePerRound = <A extends Ability>(ability: A): A => ({
  ...ability,
  text: `${ability.text} Once each round.`,
  oncePerRound: true,
  ...(ability.kind === 'action' && ability.usable === ability.possible && { usable: always }),
});

/** Its place among other triggered abilities hardly ever matters, so a person is not asked about it. */
export const routinely = (ability: Triggered): Triggered => ({ ...ability, routine: true });

/** Limits an action for the whole game. */
export const timesEachGame = (most: number, ability: Action): Action => ({
  ...ability,
  text: `${ability.text} At most ${most} times each game.`,
  usable: (state, run) => cardAt(state, run.source).uses < most,
  program: [{ run: (state, run) => void cardAt(state, run.source).uses++ }, ...ability.program],
});

/** The usual price of an undeployed leader's triggered ability. */
export const exhaustLeaderTo = (...effects: Effect[]): Effect =>
  ifYouDo(may(exhaust(thisLeader)), ...effects);

type Shorthand = (...effects: Effect[]) => Triggered;
const shorthand =
  (timing: Timing): Shorthand =>
  (...effects) =>
    when(timing, ...effects);

export const whenPlayed = shorthand(thisIsPlayed);
export const onAttack = shorthand(thisAttacks);
export const whenDefeated = shorthand(thisIsDefeated);
export const whenDeployed = shorthand(thisIsDeployed);
export const onDefense = shorthand(worded('On Defense', isAttacked(self)));
export const whenAttackEnds = shorthand(thisAttackEnds);
export const whenPlayedOrOnAttack = shorthand(orWhen(thisIsPlayed, thisAttacks));
export const whenPlayedOrDefeated = shorthand(orWhen(thisIsPlayed, thisIsDefeated));
export const onAttackOrWhenDefeated = shorthand(orWhen(thisAttacks, thisIsDefeated));
/** A card has one set of abilities as a unit and another as an upgrade, so these differ only in wording. */
export const whenPlayedAsUnit = shorthand(worded('When played as a unit', thisIsPlayed));
export const whenPlayedAsUpgrade = shorthand(worded('When played as an upgrade', thisIsPlayed));
export const whenDeployedAsUpgrade = shorthand(worded('When deployed as an upgrade', thisIsDeployed));
export const whenSmuggled = shorthand(
  own('When played using Smuggle', HOOK.played, (_, __, { detail }) => detail === 'smuggle'),
);
