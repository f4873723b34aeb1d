import { SET_NAMES, type BoosterSet } from '../../../games/unlimited/limited/contract.ts';
import type { EventPlan, EventStage } from '../../../protocol/events.ts';
import { count, together } from '../wording.ts';

const KINDS = { constructed: 'Match', trilogy: 'Trilogy', sealed: 'Sealed', draft: 'Draft' } as const;

export const kindOf = ({ decks }: EventPlan): string => KINDS[decks.kind];

/** The set whose packs are opened; null where the players bring their decks. */
export const setOf = ({ decks }: EventPlan): BoosterSet | null => ('set' in decks ? decks.set : null);

export function titleOf(plan: EventPlan): string {
  const set = setOf(plan);
  return set ? `${kindOf(plan)} · ${SET_NAMES[set]}` : kindOf(plan);
}

export const bestOf = ({ play }: EventPlan): number => (play.kind === 'swiss' ? play.bestOf : 1);
export const roundsOf = ({ play }: EventPlan): number => (play.kind === 'swiss' ? play.rounds : 1);

/** How the event is played, in a few short phrases. */
export function termsOf(plan: EventPlan): string[] {
  const { decks, play, roundMinutes, edition } = plan;
  return [
    roundsOf(plan) > 1 && count(roundsOf(plan), 'Swiss round'),
    play.kind === 'multiplayer' ? 'One game for all' : play.bestOf === 3 ? 'Best of three' : 'Best of one',
    roundMinutes !== null && `${count(roundMinutes, 'minute')} a round`,
    decks.kind === 'draft' && decks.pickSeconds !== null && `${decks.pickSeconds} seconds a pick`,
    edition === '2.0' && 'Rules 2.0',
  ].filter((term) => term !== false);
}

export function stageOf(plan: EventPlan, stage: EventStage, round: number): string {
  if (stage === 'playing') return roundsOf(plan) > 1 ? `Round ${round} of ${roundsOf(plan)}` : 'In progress';
  const building = setOf(plan) ? 'Building' : 'Choosing';
  return { lobby: 'Lobby', drafting: 'Drafting', building, over: 'Finished' }[stage];
}

/** For the places of an event, which are fewer than eleven. */
export const ordinal = (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

/** Such as "54:07". Any part of a second counts as one, so that 0:00 means that time is up. */
export function clockText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const namesOf = (people: readonly { readonly name: string }[]): string =>
  together(people.map(({ name }) => name));
