import { z } from 'zod';
import { findCard } from '../../games/unlimited/catalogue.ts';
import { SEALED_PACKS } from '../../games/unlimited/limited/contract.ts';
import { currentStep, restoreDraft } from '../../games/unlimited/limited/draft.ts';
import { TRILOGY_DECKS } from '../../protocol/events.ts';
import { knownBot } from '../bots.ts';
import { OWNER_KEY } from '../lan/room-file.ts';
import { parseVersioned } from '../versioned-json.ts';
import { planProblem } from './entry.ts';
import { OWNER, eventStateSchema, type EventState, type Match } from './state.ts';

const EVENT_FORMAT = 'holotable-event';
const EVENT_VERSION = 1;

export interface SavedEvent {
  readonly state: EventState;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

const eventFileSchema = z.object({
  game: z.literal('unlimited'),
  savedAt: z.number(),
  event: eventStateSchema,
});

export function encodeEvent({ state, savedAt }: SavedEvent): string {
  const file = { format: EVENT_FORMAT, version: EVENT_VERSION, game: 'unlimited', savedAt, event: state };
  return `${JSON.stringify(file)}\n`;
}

/** Throws an error whose message is fit to show. */
export function decodeEvent(text: string): SavedEvent {
  const { event: state, savedAt } = parseVersioned(text, eventFileSchema, {
    format: EVENT_FORMAT,
    version: EVENT_VERSION,
    notOurs: 'It is not a Holotable event.',
  });
  const unknown = cardsNamedIn(state).find((id) => !findCard(id));
  if (unknown !== undefined) throw new Error(`Holotable does not know its card ${JSON.stringify(unknown)}.`);
  for (const { bot } of state.entrants) if (bot !== null) knownBot(bot);
  if (state.draft) restoreDraft(state.draft);
  const part = partAtOdds(state);
  if (part !== undefined) throw new Error(`It is damaged: "${part}" does not fit the rest of it.`);
  return { state, savedAt };
}

function cardsNamedIn({ entrants, rounds }: EventState): string[] {
  const decks = [
    ...entrants.flatMap((entrant) => [...entrant.decks, entrant.unfinished]),
    ...rounds.flat().flatMap(({ sides }) => sides.map(({ sideboarded }) => sideboarded)),
  ].filter((deck) => deck !== null);
  return [
    ...entrants.flatMap(({ packs }) => packs.flatMap(({ leader, base, cards }) => [leader, base, ...cards])),
    ...decks.flatMap(({ leaders, base, cards, sideboard }) => [
      ...leaders,
      ...(base === null ? [] : [base]),
      ...Object.keys({ ...cards, ...sideboard }),
    ]),
  ];
}

/** What the schema cannot say: how the parts of an event depend on each other. */
function partAtOdds({ plan, lan, stage, entrants, draft, rounds }: EventState): string | undefined {
  const hasBegun = stage !== 'lobby';
  const isPaired = stage === 'playing' || stage === 'over';
  const decksEach = plan.decks.kind === 'trilogy' ? TRILOGY_DECKS : 1;
  const packsEach = hasBegun && plan.decks.kind === 'sealed' ? SEALED_PACKS : 0;
  const tableSize = plan.play.kind === 'swiss' ? 2 : entrants.length;
  const isSound = ({ sides, games, first, playing, winners }: Match): boolean =>
    (sides.length === tableSize || (sides.length === 1 && winners !== null)) &&
    (first ?? 0) < sides.length &&
    sides.every(({ plays }) => (plays === null ? !playing : plays < decksEach)) &&
    [...(winners ?? []), ...games.flatMap((game) => game.winners)].every((winner) =>
      sides.some(({ entrant }) => entrant === winner),
    );
  const seatsEachOnce = (round: readonly Match[]): boolean =>
    round
      .flatMap(({ sides }) => sides.map(({ entrant }) => entrant))
      .sort()
      .join() === [...entrants.keys()].join();
  const fits = {
    plan: planProblem(plan, entrants.length) === null,
    stage: (hasBegun || lan !== null) && isPaired === rounds.length > 0,
    entrants:
      entrants[OWNER]!.key === OWNER_KEY &&
      entrants.every(
        ({ packs, decks }) =>
          packs.length === packsEach && (decks.length === decksEach || (decks.length === 0 && !isPaired)),
      ),
    draft:
      (draft?.packs.length ?? 0) === (hasBegun && plan.decks.kind === 'draft' ? entrants.length : 0) &&
      (stage === 'drafting') === (draft !== null && currentStep(draft) !== null),
    rounds: rounds.every((round) => seatsEachOnce(round) && round.every(isSound)),
  };
  return Object.entries(fits).find(([, isSo]) => !isSo)?.[0];
}
