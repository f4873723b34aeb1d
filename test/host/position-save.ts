import type { Position } from '../../src/games/unlimited/contract/position.ts';
import { RULES_VERSION, unlimited } from '../../src/games/unlimited/game.ts';
import {
  SAVE_FORMAT,
  SAVE_VERSION,
  encodeLines,
  packCheckpoint,
  textOf,
} from '../../src/host/saves/format.ts';

const BASES = ['administrators-tower', 'command-center', 'echo-base', 'kestro-city'];
const LEADERS = [
  ['luke-skywalker#faithful-friend', 'leia-organa#alliance-general'],
  ['han-solo#audacious-smuggler', 'chewbacca#walking-carpet'],
  ['darth-vader#dark-lord-of-the-sith', 'grand-moff-tarkin#oversector-governor'],
  ['boba-fett#collecting-the-bounty', 'director-krennic#aspiring-to-authority'],
];

export interface Seated {
  name: string;
  bot?: string;
  /** Left on a base of 30. */
  hp?: number;
  ground?: string[];
  libraryId?: string;
}

/** A save that begins late in a game, with seat 0 to act. Nobody has a resource, so only the units given can act. */
export function savedPosition(seated: Seated[], { twinSuns = false, lan = false } = {}) {
  const leadersOf = (seat: number) => LEADERS[seat]!.slice(0, twinSuns ? 2 : 1);
  const position: Position = {
    twinSuns,
    active: 0,
    initiative: { holder: 0 },
    seats: seated.map(({ hp = 30, ground = [] }, seat) => {
      const [leader, secondLeader] = leadersOf(seat).map((card) => ({ card, exhausted: true }));
      return {
        base: { card: BASES[seat]!, damage: 30 - hp },
        leader: leader!,
        secondLeader,
        hand: ['vanquish'],
        deck: Array<string>(12).fill('battlefield-marine'),
        ground: ground.map((card) => ({ card })),
      };
    }),
  };
  const state = unlimited.load(position, [1, 2, 3, 4]);
  const { table } = unlimited.scene(state, 'referee');
  const players = seated.map(({ name, bot = null, libraryId }, seat) => ({
    name,
    bot,
    deck: {
      name: `${name}’s deck`,
      leaders: leadersOf(seat),
      base: BASES[seat]!,
      cards: { 'battlefield-marine': 12, vanquish: 1 },
      libraryId,
    },
  }));
  const isAlone = players.filter(({ bot }) => bot === null).length === 1;
  return textOf(
    encodeLines([
      {
        format: SAVE_FORMAT,
        version: SAVE_VERSION,
        game: 'unlimited',
        rules: RULES_VERSION,
        players,
        edition: 'current',
        twinSuns,
        first: 0,
        lan,
        seat: lan || isAlone ? 0 : null,
        botSeed: 'position',
      },
      {
        type: 'step',
        status: { playedAt: Date.now(), round: table.round, outcome: null },
        seat: null,
        startsAction: false,
        choices: [],
        events: [],
        checkpoint: packCheckpoint({ state: unlimited.save(state), table }),
      },
    ]),
  );
}
