import { BOT_NAMES } from '../../games/unlimited/bot/bots.ts';
import { unlimited } from '../../games/unlimited/game.ts';
import { retriedBy, retryId, type COACH_REQUESTS, type SecondTry } from '../../protocol/coach.ts';
import { Refusal } from '../../protocol/messages.ts';
import { botName } from '../bots.ts';
import type { Desk, OwnerParts } from '../owner-parts.ts';
import { History } from '../play/history.ts';
import type { LiveGame } from '../play/live-game.ts';
import { LocalTable } from '../play/local-table.ts';
import { aboutGame, finishedSave } from '../replays/shelf.ts';
import { entriesOf } from '../saves/read.ts';
import { decisionsOf } from './decisions.ts';
import { Progress } from './progress.ts';
import { Puzzles } from './puzzles.ts';
import { Reviews, type FinishedGame } from './reviews.ts';
import { coachThread } from './thread.ts';

/** Plays the seat of another person in a second try. */
const STAND_IN = 'hard';

function finishedGame(parts: OwnerParts, gameId: string): FinishedGame {
  const save = finishedSave(parts, gameId);
  const history = new History();
  for (const entry of aboutGame(parts, gameId, 'opened', () => entriesOf(save))) history.add(entry);
  return { header: save.header, steps: history.steps };
}

/** The hidden cards lie as they lay, and chance is seeded afresh. */
function retry(parts: OwnerParts, gameId: string, seat: number, step: number): LiveGame {
  const { header, steps } = finishedGame(parts, gameId);
  const decision = aboutGame(parts, gameId, 'opened', () =>
    [...decisionsOf(steps.slice(0, step + 1), seat)].find((each) => each.step === step),
  );
  if (!decision) throw new Refusal('request', 'That player made no decision there.');
  const players = header.players.map(({ name, bot, deck }, each) => {
    if (each === seat) return { name: bot === null ? name : parts.settings.nameOr('You'), bot: null, deck };
    const known = BOT_NAMES.find((other) => other === bot);
    return { name: known ? name : botName(STAND_IN), bot: known ?? STAND_IN, deck };
  });
  return parts.games.startAt('unlimited', {
    from: { state: unlimited.save(decision.state) },
    players,
    origin: { kind: 'review', id: retryId(gameId, seat, step) },
    openLists: header.openLists,
  });
}

async function judgeRetry(reviews: Reviews, { header, history }: LiveGame): Promise<SecondTry | null> {
  if (header.origin?.kind !== 'review') throw new Refusal('request', 'That game did not begin at a review.');
  const { gameId, seat, step } = retriedBy(header.origin.id);
  const [first] = decisionsOf(history.steps, seat);
  return first ? reviews.judge(gameId, seat, step, first.played) : null;
}

export function coachDesk(parts: OwnerParts): Desk<keyof typeof COACH_REQUESTS> {
  const { games, settings } = parts;
  const thread = coachThread(parts.botWorker);
  const reviews = new Reviews((gameId) => finishedGame(parts, gameId), thread.run);
  let loaded: Puzzles | undefined;
  const puzzles = (): Puzzles => (loaded ??= new Puzzles(games, new Progress(parts.dataFolder), thread.run));

  async function holding<Answer>(gameId: string, work: (game: LiveGame) => Promise<Answer>): Promise<Answer> {
    const game = games.open(gameId);
    try {
      return await work(game);
    } finally {
      games.release(game);
    }
  }

  return {
    handlersFor: (screen) => ({
      review: ({ gameId, seat }) => reviews.report(gameId, seat),
      cancelReview: ({ gameId }) => reviews.cancel(gameId),
      retryDecision: ({ gameId, seat, step }) =>
        LocalTable.open(screen, games, retry(parts, gameId, seat, step)),
      judgeRetry: async ({ gameId }) => ({
        attempt: await holding(gameId, (game) => judgeRetry(reviews, game)),
      }),
      listPuzzles: () => puzzles().list(),
      startPuzzle: ({ id, help }) =>
        LocalTable.open(screen, games, puzzles().start(id, settings.nameOr('You'), help)),
      puzzleStatus: ({ gameId, help }) => holding(gameId, (game) => puzzles().status(game, help)),
    }),
    close() {
      reviews.cancel();
      return thread.close();
    },
  };
}
