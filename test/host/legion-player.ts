import { BUILT_IN_ARMIES } from '../../src/games/legion/armies/built-in.ts';
import type { Army } from '../../src/games/legion/content/types.ts';
import type { Choice } from '../../src/games/legion/contract/choice.ts';
import type { GameEvent } from '../../src/games/legion/contract/events.ts';
import type { NewLegionGame } from '../../src/protocol/legion.ts';
import type { Client } from './client.ts';

export const REBELS: Army = BUILT_IN_ARMIES.rebels;
export const EMPIRE: Army = BUILT_IN_ARMIES.empire;

export const againstBot = (bot: string): NewLegionGame => ({
  players: [
    { kind: 'person', name: 'Leia', army: REBELS },
    { kind: 'bot', bot, army: EMPIRE },
  ],
});

export const promptOf = ({ battle }: Client) => battle?.scene.prompt ?? null;
export const usualChoice = (client: Client) => promptOf(client)!.options[0]!.choice;

export const answerOf = ({ battle }: Client, ...choices: Choice[]) => ({
  gameId: battle!.gameId,
  decision: battle!.decision!,
  choices,
});

export async function commit(client: Client, ...choices: Choice[]) {
  const { accepted } = await client.request('legionChoose', answerOf(client, ...choices));
  if (!accepted) throw new Error(`The host refused ${JSON.stringify(choices)}.`);
}

export const logOf = (client: Client) =>
  client
    .all('legionTable')
    .reduce<GameEvent[]>((log, { update }) => [...(update.replacesLog ? [] : log), ...update.events], []);

/** Plays against a bot until the game is over, or until `shouldStop` holds at a question. */
export async function fight(client: Client, shouldStop: () => unknown = () => false, pick = usualChoice) {
  for (;;) {
    await client.until(() => promptOf(client) || client.battle?.scene.outcome);
    if (!promptOf(client) || shouldStop()) return;
    await commit(client, pick(client));
  }
}

/** Plays both seats, one choice at a time, with both up to date before each. */
export async function fightInTurn(players: readonly Client[], shouldStop: () => unknown, pick = usualChoice) {
  for (;;) {
    await Promise.all(players.map((player) => player.catchUp()));
    const asked = players.find(promptOf);
    if (!asked || shouldStop()) return;
    await commit(asked, pick(asked));
  }
}

export async function bring(client: Client, army: Army) {
  await client.until(() => client.room);
  await client.request('setArmy', { army });
  await client.request('setReady', { ready: true });
}
