import { plainLine } from '../../games/text.ts';
import { whyNotEditable } from '../../games/unlimited/content/position-cards.ts';
import { MAX_POSITION_NAME } from '../../games/unlimited/content/position-file.ts';
import { seatName } from '../../games/unlimited/contract/wording.ts';
import { unlimited } from '../../games/unlimited/game.ts';
import type { LESSON_REQUESTS } from '../../protocol/lessons.ts';
import { Refusal } from '../../protocol/messages.ts';
import { botName, knownBot } from '../bots.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';
import { LocalTable } from '../play/local-table.ts';
import { judge } from './judge.ts';
import { UNNAMED, positionShelf } from './positions.ts';
import { scriptedOpponent, tutorialDeal } from './tutorial.ts';

function refuseIf(problem: string | null | undefined): void {
  if (problem) throw new Refusal('request', problem);
}

/** The tutorial and the sandbox. */
export function lessonDesk({ games, dataFolder }: OwnerParts): Desk<keyof typeof LESSON_REQUESTS> {
  const shelf = positionShelf(dataFolder);

  return {
    handlersFor: (screen) => ({
      startTutorial({ name }) {
        const game = games.startAt('unlimited', {
          from: { state: unlimited.save(tutorialDeal()) },
          players: [
            { name, bot: null },
            { name: 'The Empire', bot: 'easy' },
          ],
          origin: { kind: 'tutorial', id: 'first-game' },
          seed: 'tutorial',
          keepsChance: true,
          opponent: scriptedOpponent,
        });
        return LocalTable.open(screen, games, game);
      },

      checkPosition: ({ position }) => judge(position),

      playPosition({ position, bots }) {
        refuseIf(judge(position).problems[0]);
        const players = position.seats.map((_, seat) => {
          const bot = bots[seat] ?? null;
          return bot === null ? { name: seatName(seat), bot } : { name: botName(bot), bot: knownBot(bot) };
        });
        if (players.every(({ bot }) => bot !== null)) refuseIf('Keep one side for yourself.');
        const origin = { kind: 'sandbox', id: 'position' } as const;
        return LocalTable.open(
          screen,
          games,
          games.startAt('unlimited', { from: { position }, players, origin, noCover: true }),
        );
      },

      listPositions() {
        const { items, unreadable } = shelf.list();
        const positions = items.map(({ id, name, changedAt, position }) => ({
          id,
          name,
          savedAt: changedAt,
          leaders: position.seats.map(({ leader }) => leader.card),
        }));
        return { positions, unreadable };
      },

      openPosition({ id }) {
        const { name, position } = shelf.get(id);
        return { name, position };
      },

      savePosition({ id, name, position }) {
        refuseIf(whyNotEditable(position));
        const saved = shelf.save({ name: plainLine(name, MAX_POSITION_NAME) || UNNAMED, position }, id);
        return { id: saved.id, name: saved.name };
      },

      deletePosition: ({ id }) => shelf.delete(id),
    }),
  };
}
