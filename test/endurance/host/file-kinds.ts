import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ROOT } from '../../../scripts/out-folder.ts';
import { BUILT_IN_ARMIES } from '../../../src/games/legion/armies/index.ts';
import type { NewEvent } from '../../../src/protocol/events.ts';
import { Refusal } from '../../../src/protocol/messages.ts';
import { REPLAY_PART_BYTES } from '../../../src/protocol/replays.ts';
import { LUKE, type Client } from '../../host/client.ts';
import { BOT, CONSTRUCTED, DRAFT, SEALED, planOf, swiss } from '../../host/events/helpers.ts';
import { concede, pickFirst, ready, registerSuggestion } from '../../host/events/helpers.ts';
import { legionAgainstBot, logOf, makeChoices } from './either-game.ts';
import { DECK, againstBot } from './specimens.ts';

/** Does with the file what a player would. It rejects with a `Refusal` that holds any complaint. */
type Use = (client: Client, bytes: Buffer) => Promise<unknown>;

interface FileKind {
  /** Its path in the data folder. */
  readonly file: RegExp;
  /** Has the host write one. */
  make(client: Client, seed: string): Promise<Use>;
  /** For a file that is written to once it has opened: how it must still begin. */
  mends?(damaged: Buffer, whole: Buffer): Buffer;
}

function complain({ unreadable: [first] }: { unreadable: { file: string; problem: string }[] }) {
  if (first) throw new Refusal('save', `${first.file}: ${first.problem}`);
}

function linesBeforeDamage(damaged: Buffer, whole: Buffer) {
  let same = 0;
  while (same < damaged.length && damaged[same] === whole[same]) same++;
  return whole.subarray(0, whole.subarray(0, same).lastIndexOf('\n') + 1);
}

/** A save that opens may have lost its end, but tells no other story. */
function resuming(gameId: string, type: 'table' | 'legionTable', log: readonly unknown[]): Use {
  return async (client) => {
    complain(await client.request('listGames', {}));
    await client.request('openGame', { gameId });
    const { events } = client.all(type)[0]!.update;
    assert.ok(isDeepStrictEqual(events, log.slice(0, events.length)), 'It opened as another game.');
  };
}

async function importReplay(client: Client, name: string, bytes: Buffer) {
  for (let offset = 0; ; offset += REPLAY_PART_BYTES) {
    const part = bytes.subarray(offset, offset + REPLAY_PART_BYTES).toString('base64');
    const { gameId } = await client.request('importReplay', { name, size: bytes.length, offset, part });
    if (gameId !== null) return gameId;
  }
}

async function watch(client: Client, gameId: string) {
  const { viewer, moments } = await client.request('openReplay', { gameId });
  const { scenes } = await client.request('replayScenes', { gameId, viewer, from: moments.length - 1 });
  assert.equal(scenes.length, 1);
}

function replayKind(isOver: boolean, where: 'kept' | 'sent'): FileKind {
  return {
    file: /\.holotable$/,
    async make(client, seed) {
      const played = await client.request('newGame', againstBot());
      await client.play(seed, () => !isOver && client.log.length > 150);
      const { text } = await client.request('exportReplay', played);
      await client.request('leave', {});
      await client.request('deleteGame', played);
      const gameId = where === 'kept' ? await importReplay(client, 'sent.holotable', Buffer.from(text)) : '';
      if (where === 'sent')
        writeFileSync(join((await client.request('dataFolder', {})).path, 'sent.holotable'), text);
      return async (screen, bytes) => {
        if (where === 'kept') {
          complain(await screen.request('listHistory', { rescan: true }));
          return watch(screen, gameId);
        }
        const again = await importReplay(screen, 'sent.holotable', bytes);
        await watch(screen, again);
        await screen.request('deleteReplay', { gameId: again });
      };
    },
  };
}

/** An event that opens is played on, and so is written afresh. */
function eventKind(
  event: Pick<NewEvent, 'plan'> & Partial<NewEvent>,
  begin: (client: Client) => Promise<unknown>,
): FileKind {
  return {
    file: /events.[^/\\]*\.json$/,
    mends: () => Buffer.alloc(0),
    async make(client) {
      const made = await client.request('newEvent', { name: 'Leia', others: [BOT], lan: false, ...event });
      await begin(client);
      return async (screen) => {
        await screen.request('listHistory', { rescan: true });
        const listed = await screen.request('listEvents', {});
        await screen.request('openEvent', made);
        complain(listed);
        await goOnWithEvent(screen);
      };
    },
  };
}

async function goOnWithEvent(client: Client) {
  const { stage, own } = client.event!;
  if (stage === 'drafting') await pickFirst(client);
  else if (stage === 'building') await registerSuggestion(client);
  else if (own!.match!.todo === 'ready') await ready(client);
}

export const FILE_KINDS: Record<string, FileKind> = {
  'a save': {
    file: /\.holotable$/,
    mends: linesBeforeDamage,
    async make(client, seed) {
      const { gameId } = await client.request('newGame', againstBot());
      await client.play(seed);
      return resuming(gameId, 'table', client.log);
    },
  },
  'a Legion save': {
    file: /\.holotable$/,
    mends: linesBeforeDamage,
    async make(client, seed) {
      const { gameId } = await client.request('newLegionGame', legionAgainstBot());
      await makeChoices(client, seed, 40);
      return resuming(gameId, 'legionTable', logOf(client));
    },
  },
  'a replay to import': replayKind(true, 'sent'),
  'one side’s replay to import': replayKind(false, 'sent'),
  'an imported replay': replayKind(false, 'kept'),
  'a deck': {
    file: /kept\.json$/,
    async make(client) {
      await client.request('saveDeck', { id: 'kept', deck: DECK, format: 'open' });
      return async (screen) => {
        // Saving over a file that cannot be read must not replace it.
        const library = await screen.request('listDecks', {});
        if (library.decks.length === 0)
          await screen.request('saveDeck', { id: 'kept', deck: DECK, format: 'open' });
        complain(library);
      };
    },
  },
  'an army': {
    file: /kept\.json$/,
    async make(client) {
      const army = BUILT_IN_ARMIES.rebels;
      await client.request('saveArmy', { id: 'kept', army });
      return async (screen) => {
        const library = await screen.request('listArmies', {});
        if (library.armies.length === 0) await screen.request('saveArmy', { id: 'kept', army });
        complain(library);
      };
    },
  },
  'a position': {
    file: /positions.*\.json$/,
    async make(client) {
      const position = JSON.parse(readFileSync(join(ROOT, 'test/cli/samples/position.json'), 'utf8'));
      const { id } = await client.request('savePosition', { position, name: 'Kept' });
      return async (screen) => {
        complain(await screen.request('listPositions', {}));
        await screen.request('checkPosition', await screen.request('openPosition', { id }));
      };
    },
  },
  'an event in its draft': eventKind({ plan: planOf(DRAFT) }, async (client) => {
    for (let pick = 0; pick < 20; pick++) await pickFirst(client);
  }),
  'an event of sealed decks': eventKind({ plan: planOf(SEALED) }, async (client) =>
    client.request('keepBuilding', await client.request('suggestDeck', {})),
  ),
  'an event between games': eventKind(
    { plan: planOf(CONSTRUCTED, { play: swiss(1, 3) }), decks: [LUKE] },
    async (client) => {
      await ready(client);
      await concede(client);
    },
  ),
  'the puzzles’ progress': {
    file: /puzzles\.json$/,
    async make(client) {
      const { puzzles } = await client.request('listPuzzles', {});
      for (const { id } of puzzles.slice(0, 3))
        await client.request('concede', await client.request('startPuzzle', { id }));
      return async (screen) => {
        const { problem } = await screen.request('listPuzzles', {});
        if (problem !== null) throw new Refusal('save', problem);
      };
    },
  },
  settings: {
    file: /config\.json$/,
    async make(client) {
      await client.request('changeSettings', { playerName: 'Leia', lastGame: againstBot() });
      return async (screen) => {
        await screen.catchUp();
        assert.equal(screen.all('settings').length, 1);
        for (const { text } of screen.notices()) throw new Refusal('settings', text);
      };
    },
  },
};
