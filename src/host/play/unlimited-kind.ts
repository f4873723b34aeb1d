import type { Game, Seat } from '../../games/game.ts';
import { pickFrom } from '../../games/random.ts';
import { explainBest } from '../../games/unlimited/bot/explain.ts';
import type { GameEvent } from '../../games/unlimited/contract/events.ts';
import { RULES_VERSION } from '../../games/unlimited/contract/version.ts';
import type { Unlimited } from '../../games/unlimited/game.ts';
import { hintlessPlace } from '../../protocol/practice.ts';
import type { SearchTask } from '../bot-worker.ts';
import type { Thinker } from '../bots.ts';
import type { Entrant, Header, Step } from '../saves/format.ts';
import type { Asking, Kind } from './kind.ts';

export type Rules = Game<Unlimited>;

const HINTS_SHOWN = 3;
const HIDDEN_ZONES: readonly string[] = ['deck', 'hand', 'resources'];

export function unlimitedKind(rules: Rules, thinker: Thinker): Kind<'unlimited'> {
  return {
    rules,
    rulesVersion: RULES_VERSION,
    setupOf: ({ players, edition, twinSuns, first, lan }) => ({
      decks: players.map(({ deck }) => deck),
      edition,
      first,
      ...(twinSuns && { twinSuns }),
      ...(lan && { alwaysAskPlot: true }),
    }),
    headerAt: ({ table }, players, shared) => ({
      ...shared,
      game: 'unlimited',
      players: players.map(({ name, bot, deck }, seat) => {
        const { leaders, base } = table.seats[seat]!;
        const seen = {
          name: 'Position',
          leaders: leaders.map(({ card }) => card),
          base: base.card,
          cards: {},
        };
        return { name, bot, deck: deck ? { ...deck, libraryId: undefined } : seen };
      }),
      edition: table.edition,
      ...(table.counters && { twinSuns: true }),
      first: null,
      openLists: shared.openLists && players.every(({ deck }) => deck),
    }),
    seatsAt: ({ table }) => table.seats.length,
    standing({ table: { round, outcome, seats } }) {
      const eliminated = seats.flatMap((side, seat) => (side.eliminated ? [seat] : []));
      return { round, outcome, ...(eliminated.length > 0 && { eliminated }) };
    },
    tableIn: ({ table }) => table,
    beginsPhase: ({ event }) => event.type === 'phase',
    // Wording may improve from one release to the next.
    substanceOf: (records) =>
      JSON.stringify(
        records.map(({ event, seenBy, seenBefore }) => ({ event, seenBy, seenBefore })),
        (key, value) => (key === 'text' || key === 'ends' ? '' : value),
      ),
    undoPoint: beforeLastAction,
    showSecrets: showHiddenCards,
    message: (update, header) => ({
      type: 'table',
      update: {
        ...update,
        offersHints: update.seat !== null && hintlessPlace(header) === null,
        lists: openListsOf(header),
      },
    }),

    think: (bot, asking, signal) => thinker.think({ bot, ...taskOf(asking) }, signal),
    makeDo: ({ choices }, rng) => pickFrom(rng, choices),
    async hints(asking, state, signal) {
      const advice = await thinker.advise(taskOf(asking), signal);
      if (signal.aborted) return [];
      const scene = rules.scene(state, asking.question.seat);
      return explainBest(advice, { scene, draft: (choice) => rules.draft(state, [choice]) }, HINTS_SHOWN);
    },
  };
}

function openListsOf({ openLists, players }: Header): Entrant['deck'][] | undefined {
  return openLists ? players.map(({ deck }) => deck) : undefined;
}

function taskOf({ header, ...task }: Asking<'unlimited'>): SearchTask {
  return { ...task, lists: openListsOf(header) };
}

/** Undo never reaches back past an elimination. */
function beforeLastAction(steps: readonly Step[], seat: Seat): number | null {
  const index = steps.findLastIndex((step) => step.startsAction && step.seat === seat);
  const eliminatedBy = (step: Step | undefined): number => step?.status.eliminated?.length ?? 0;
  return index > 0 && eliminatedBy(steps[index - 1]) === eliminatedBy(steps.at(-1)) ? index : null;
}

export function showHiddenCards(events: readonly GameEvent[], seat: Seat): boolean {
  return events.some((event) => {
    switch (event.type) {
      case 'moved':
        return event.card !== null && event.from.handle === null && HIDDEN_ZONES.includes(event.from.zone);
      case 'revealed':
        return event.cards.length > 0 && (event.seat !== seat || event.zone === 'deck');
      case 'looked':
        return event.cards.length > 0 && (event.of !== seat || event.zone === 'deck');
      default:
        return false;
    }
  });
}
