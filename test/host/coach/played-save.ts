import { createRng, nextSeed, seedFromText } from '../../../src/games/random.ts';
import { greedy } from '../../../src/games/unlimited/bot/greedy.ts';
import type { EventRecord } from '../../../src/games/unlimited/contract/events.ts';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { RULES_VERSION, unlimited } from '../../../src/games/unlimited/game.ts';
import {
  SAVE_FORMAT,
  encodeLines,
  packCheckpoint,
  textOf,
  type Step,
} from '../../../src/host/saves/format.ts';

/** The save of a whole game between two greedy players, in which Leia sits out one round by taking the initiative. */
export function gameWithIdleRound(idleRound: number) {
  const rng = createRng(seedFromText('review'));
  const decks = ['luke-sor', 'vader-sor'].map((id) => BUILT_IN_DECKS.find((deck) => deck.id === id)!);
  const log: EventRecord[] = [];
  const state = unlimited.start({ decks, edition: 'current', first: 0 }, nextSeed(rng), log);
  const steps: Step[] = [];
  const record = (seat: number | null, startsAction: boolean, choices: Choice[]) => {
    const { table } = unlimited.scene(state, 'referee');
    const events = log.splice(0);
    const isAtRest =
      seat === null ||
      !table.waiting ||
      table.waiting.kind === 'action' ||
      events.some(({ event }) => event.type === 'phase');
    const checkpoint = isAtRest ? packCheckpoint({ state: unlimited.save(state), table }) : null;
    const status = { playedAt: Date.now(), round: table.round, outcome: table.outcome };
    steps.push({ type: 'step', status, seat, startsAction, choices, events, checkpoint });
  };
  record(null, false, []);
  for (let asked = unlimited.decision(state); asked.kind !== 'over'; asked = unlimited.decision(state)) {
    const { seat, topLevel, choices } = asked;
    const idling =
      seat === 0 && state.round === idleRound && choices.find(({ kind }) => kind === 'initiative');
    const choice = idling || greedy(asked, () => unlimited.view(state, seat), rng);
    unlimited.apply(state, choice, log);
    record(seat, topLevel, [choice]);
  }
  const players = decks.map(({ name, leaders, base, cards }, seat) => ({
    name: seat === 0 ? 'Leia' : 'Greedy bot',
    bot: seat === 0 ? null : 'greedy',
    deck: { name, leaders, base, cards },
  }));
  const header = {
    format: SAVE_FORMAT,
    version: 1,
    game: 'unlimited',
    rules: RULES_VERSION,
    players,
  } as const;
  const terms = { edition: 'current', first: 0, lan: false, seat: 0, botSeed: 'review' } as const;
  return textOf(encodeLines([{ ...header, ...terms }, ...steps]));
}
