import type { Game, Seat } from '../../games/game.ts';
import type { Army } from '../../games/legion/content/types.ts';
import { asAlwaysRecorded, type GameEvent } from '../../games/legion/contract/events.ts';
import { RULES_VERSION } from '../../games/legion/contract/setup.ts';
import type { TableView } from '../../games/legion/contract/table.ts';
import type { Legion } from '../../games/legion/game.ts';
import type { Thinker } from '../bots.ts';
import type { Step } from '../saves/format.ts';
import type { Kind } from './kind.ts';

/** Events of chance, and those that turn a secret card up. */
const IRREVOCABLE: readonly GameEvent['type'][] = ['rolled', 'drew', 'setAside', 'command', 'mission'];

export function legionKind(rules: Game<Legion>, thinker: Thinker): Kind<'legion'> {
  return {
    rules,
    rulesVersion: RULES_VERSION,
    setupOf: ({ players: [first, second], layout, manual }) => ({
      armies: [first!.army, second!.army],
      ...(layout !== null && { layout }),
      manual,
    }),
    headerAt: ({ table }, players, shared) => ({
      ...shared,
      game: 'legion',
      players: players.map(({ name, bot, army }, seat) => ({ name, bot, army: army ?? armyAt(table, seat) })),
      mode: table.mode,
      layout: null,
    }),
    seatsAt: ({ table }) => table.sides.length,
    standing: ({ table, outcome }) => ({
      round: table.round,
      outcome: outcome && { winners: [...outcome.winners], reason: outcome.reason },
      score: table.sides.map(({ score }) => score),
    }),
    tableIn: ({ table }) => table,
    beginsPhase: ({ type }) => type === 'phase',
    substanceOf: (records) => JSON.stringify(records.map(asAlwaysRecorded)),
    undoPoint: beforeLastCommit,
    showSecrets: isIrrevocable,
    message: (update, { players }) => ({
      type: 'legionTable',
      update: { ...update, armies: players.map(({ army: { name, faction } }) => ({ name, faction })) },
    }),

    think: (bot, { question, view, seed }, signal) =>
      thinker.thinkLegion({ bot, question, view, seed }, signal),
    makeDo: ({ choices }) => choices[0]!,
  };
}

function isIrrevocable(events: readonly GameEvent[]): boolean {
  return events.some(({ type }) => IRREVOCABLE.includes(type));
}

/** A move can be taken back until dice are rolled, by either side. */
function beforeLastCommit(steps: readonly Step<'legion'>[], seat: Seat): number | null {
  for (let index = steps.length - 1; index > 0; index--) {
    const step = steps[index]!;
    if (isIrrevocable(step.events)) return null;
    if (step.seat === seat && !step.automatic) return index;
  }
  return null;
}

function armyAt({ mode, sides, squads }: TableView, seat: Seat): Army {
  const { faction, hand, inPlay, discard } = sides[seat]!;
  const units = squads
    .filter((squad) => squad.seat === seat)
    .map(({ card, upgrades }) => ({ id: card, upgrades: upgrades.map((upgrade) => upgrade.card) }));
  return {
    name: null,
    faction,
    mode,
    units,
    commandCards: [...hand!, ...inPlay, ...discard],
    battleDeck: null,
  };
}
