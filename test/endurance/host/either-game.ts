import assert from 'node:assert/strict';
import { BUILT_IN_ARMIES } from '../../../src/games/legion/armies/index.ts';
import { createRng, pickFrom, seedFromText } from '../../../src/games/random.ts';
import type { NewLegionGame } from '../../../src/protocol/legion.ts';
import type { Client } from '../../host/client.ts';

export function legionAgainstBot(bot = 'random'): NewLegionGame {
  return {
    players: [
      { kind: 'person', name: 'Leia', army: BUILT_IN_ARMIES.rebels },
      { kind: 'bot', bot, army: BUILT_IN_ARMIES.empire },
    ],
  };
}

const updatesOf = ({ news }: Client) =>
  news.filter((each) => each.type === 'table' || each.type === 'legionTable');

export function logOf(client: Client) {
  const updates = updatesOf(client).map(({ update }) => update);
  return updates
    .slice(updates.findLastIndex(({ replacesLog }) => replacesLog))
    .flatMap(({ events }) => [...events]);
}

/** Waits for a question at a table of either game. Null once the game is over. */
export async function nextChoice(client: Client, seed: string) {
  const { type, update } = await client.until(() => {
    const last = updatesOf(client).at(-1);
    const outcome = last?.type === 'table' ? last.update.scene.table.outcome : last?.update.scene.outcome;
    return last && (last.update.decision !== null || outcome) ? last : null;
  });
  const { gameId, decision, scene } = update;
  if (decision === null) return null;
  const rng = createRng(seedFromText(`${seed}/${decision}`));
  const choice = type === 'table' ? client.pick(seed) : pickFrom(rng, scene.prompt!.options).choice;
  async function send() {
    const request = type === 'table' ? 'choose' : 'legionChoose';
    const { accepted } = await client.request(request, { gameId, decision, choices: [choice] });
    assert.ok(accepted, 'The host refused a choice that it offered.');
  }
  return { choice, send };
}

/** Ends at the question after the last. */
export async function makeChoices(client: Client, seed: string, count: number) {
  for (let made = 0; made <= count; made++) {
    const next = (await nextChoice(client, seed)) ?? assert.fail('The game ended too soon.');
    if (made < count) await next.send();
  }
}
