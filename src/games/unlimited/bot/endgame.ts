import type { Claim } from '../../../search/proof.ts';
import type { Question } from '../../game.ts';
import type { Choice } from '../contract/prompt.ts';
import type { Unlimited } from '../game.ts';
import { HOOK } from '../rules/bits.ts';
import { isEliminated, opponentsOf, seatsFrom } from '../rules/seats.ts';
import { cardAt, sideOf, topFrame, type Run, type State } from '../rules/state.ts';
import { lifeOf } from './look-ups.ts';
import { guess } from './shortlist.ts';
import { isDuel } from './standing.ts';

// Proofs are for two players. With more, they would have too many defences to try.

/** Damage that a hand or a leader may add to what the board shows. */
const UNSEEN_REACH = 6;

export function isCritical(state: State): boolean {
  if (!isDuel(state)) return false;
  return seatsFrom(state, 0).some((seat) => {
    const threat = state.units.reduce((sum, handle) => {
      const unit = cardAt(state, handle);
      return unit.controller === seat ? sum : sum + unit.now.power + unit.now.raid;
    }, UNSEEN_REACH);
    return threat >= lifeOf(state, seat);
  });
}

const isSeen = (card: number, { origin, witness }: Claim<Unlimited>): boolean =>
  ((origin.cards[card]?.knownTo ?? 0) & (1 << witness)) !== 0;

/** What a unit's On Attack ability or a leader is allowed to add to a count of power. */
const ABILITY_REACH = 2;
/** The same for an action that plays a card. */
const CARD_REACH = 6;

/** A generous count of the damage that so many actions could deal. */
export function mayWin(state: State, claim: Claim<Unlimited>, actions: number): boolean {
  const { winner } = claim;
  if (!isDuel(state) || isEliminated(state, winner)) return false;
  const { hand, resources, leaders } = sideOf(state, winner);
  const powers: number[] = [];
  for (const handle of state.units) {
    const { controller, now } = cardAt(state, handle);
    if (controller === winner)
      powers.push(now.power + now.raid + (now.hooks & HOOK.attack ? ABILITY_REACH : 0));
  }
  const mayPlay = hand.some((card) => isSeen(card, claim)) || resources.some((card) => isSeen(card, claim));
  const mayDeploy = leaders.some((leader) => !cardAt(state, leader).epicUsed);
  if (mayDeploy && actions > 1) powers.push(CARD_REACH);
  const strongest = powers.sort((a, b) => b - a).slice(0, mayPlay ? actions + 1 : actions);
  const reach = strongest.reduce((sum, power) => sum + power, mayPlay ? CARD_REACH : ABILITY_REACH);
  return opponentsOf(state, winner).every((seat) => reach >= lifeOf(state, seat));
}

/** Likely winners first: attacks and bases for the winner, and plays for the defence. */
function urgency(state: State, choice: Choice, isWinner: boolean): number {
  if (choice.kind === 'card') return Number(cardAt(state, choice.card).zone === 'base') * (isWinner ? 1 : -1);
  if (choice.kind === 'attack') return isWinner ? 2 + cardAt(state, choice.card).now.power : 0;
  return choice.kind === 'pass' ? -1 : 1;
}

/** All that the defence could do, or what may win for the winner, who has `left` more actions to come. */
export function forProof(
  state: State,
  question: Question<Choice>,
  choices: readonly Choice[],
  claim: Claim<Unlimited>,
  left: number,
): readonly Choice[] {
  if (question.about === 'resource') return choices.slice(-1);
  const isWinner = question.seat === claim.winner;
  // The winner picks where a division begins. There are too many ways to go on for all to be tried.
  if (isWinner && question.about === 'divide' && (topFrame(state) as Run).picked.length > 0)
    return [guess(state, question)];
  const mayHelp = (choice: Choice): boolean => {
    if (choice.kind === 'play') return isSeen(choice.card, claim);
    // Waiting wins only when the opponent has no deck to draw from.
    const isWaiting = choice.kind === 'pass' || (choice.kind === 'initiative' && left === 0);
    return (
      !isWaiting ||
      state.initiativeTaken ||
      seatsFrom(state, 0).some((seat) => sideOf(state, seat).deck.length < 2)
    );
  };
  return choices
    .filter((choice) => !isWinner || mayHelp(choice))
    .sort((a, b) => urgency(state, b, isWinner) - urgency(state, a, isWinner));
}
