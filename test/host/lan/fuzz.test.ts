import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seedFromText } from '../../../src/games/random.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { entriesOf, readSave } from '../../../src/host/saves/read.ts';
import { REQUESTS, hostMessageSchema, type HostMessage } from '../../../src/protocol/messages.ts';
import type { TableUpdate } from '../../../src/protocol/table.ts';
import { LUKE, VADER } from '../client.ts';
import { openLobby, savedText, ticketFor } from '../harness.ts';
import { admittedWire } from './wire.ts';

const MESSAGES = 2_500;
const small = fc.integer({ min: -2, max: 130 });
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  small,
  fc.constantFrom('__proto__', '../config', 1e308, ''),
);
const madeUpChoice = fc.record({
  kind: fc.constantFrom(
    'play',
    'attack',
    'ability',
    'deploy',
    'pass',
    'card',
    'seat',
    'number',
    'option',
    'done',
  ),
  card: small,
  seat: fc.nat(3),
  value: small,
  ability: fc.string(),
  option: fc.constantFrom('yes', 'keep', 'mulligan', 'constructor'),
});
/** `leave` would only give the seat away. */
const anyType = fc.constantFrom(
  ...Object.keys(REQUESTS).filter((type) => type !== 'leave' && type !== 'concede'),
);

/** A request that is right for the moment, and how it is then spoilt. */
const attempt = fc.record({
  bySpectator: fc.integer({ min: 0, max: 5 }).map((roll) => roll === 0),
  type: fc.oneof(anyType, fc.constantFrom('choose', 'draft')),
  option: fc.nat(),
  spoil: fc.oneof(
    { weight: 4, arbitrary: fc.constant({}) },
    { weight: 4, arbitrary: fc.record({ choices: fc.array(madeUpChoice, { maxLength: 3 }) }) },
    {
      weight: 6,
      arbitrary: fc
        .tuple(
          fc.constantFrom('gameId', 'decision', 'choices', 'deck', 'text', 'number', 'seat', '__proto__'),
          junk,
        )
        .map((entry) => Object.fromEntries([entry])),
    },
  ),
  instead: fc.oneof(
    { weight: 25, arbitrary: fc.constant(null) },
    {
      weight: 1,
      arbitrary: fc.oneof(fc.json(), fc.string(), fc.uint8Array(), fc.constant('['.repeat(100_000))),
    },
  ),
});

it('a seeded fuzz of guests’ messages never breaks the host, and every game stays legal', async () => {
  const { host, owner, url } = await openLobby();
  const tickets = [ticketFor(url), ticketFor(url, 'Boba', true)];
  const wires = [await admittedWire(url, tickets[0]!), await admittedWire(url, tickets[1]!)];
  const ownersChoices = new Map<string, number>();
  const answers = new Set<string>();
  let table: TableUpdate | undefined;
  let id = 0;

  async function keepOwnerPlaying() {
    if (owner.room!.stage === 'lobby' && !owner.room!.seats[0]!.ready) await owner.sitDown(LUKE);
    if (owner.room!.stage === 'over') await owner.request('backToLobby', { gameId: owner.gameId });
    while (owner.isAsked) {
      ownersChoices.set(owner.gameId, (ownersChoices.get(owner.gameId) ?? 0) + 1);
      expect(await owner.choose(owner.pick('fuzz'))).toBe(true);
    }
  }

  for (const { bySpectator, type, option, spoil, instead } of fc.sample(attempt, {
    seed: 4,
    numRuns: MESSAGES,
  })) {
    await keepOwnerPlaying();
    const who = bySpectator ? 1 : 0;
    const wire = wires[who]!;
    const options = table?.scene.prompt?.options ?? [];
    const params = {
      gameId: table?.gameId,
      decision: table?.decision,
      choices: [options[option % options.length]?.choice],
      deck: VADER,
      ready: true,
      text: 'Hello',
      number: owner.room!.undo?.number,
      agree: true,
      seat: 0,
      bot: null,
      ...spoil,
    };
    const ends = (message: HostMessage) =>
      message.type === 'closed' || ('id' in message && message.id === id);
    const answered = new Promise((resolve) =>
      wire.socket.on('message', () => ends(wire.heard.at(-1)!) && resolve(0)),
    );
    wire.socket.send(instead ?? JSON.stringify({ id: ++id, type, params }));
    if (instead !== null) id++;
    await answered;
    wire.socket.off('message', wire.socket.listeners('message').at(-1) as () => void);

    for (const message of wire.heard.splice(0).map((each) => hostMessageSchema.parse(each))) {
      if (message.type === 'table' && !bySpectator) table = message.update;
      const kind = 'problem' in message ? `${message.type}: ${message.problem?.cause}` : message.type;
      answers.add(kind);
      if (message.type === 'closed') wires[who] = await admittedWire(url, tickets[who]!);
    }
  }

  const reached = ['closed: request', 'refused: forbidden', 'refused: request', 'reply', 'table'];
  const harmless = ['beat', 'chat', 'refused: deck', 'room', 'welcome'];
  expect([...answers].filter((kind) => !harmless.includes(kind)).sort()).toEqual(reached);
  expect(owner.notices()).toEqual([]);
  expect(owner.room!.seat).toBe(0);
  expect(existsSync(join(host.folder, 'config.json'))).toBe(false);
  expect(readdirSync(join(host.folder, 'games'))).toHaveLength(ownersChoices.size);

  let guestsSteps = 0;
  for (const [gameId, chosen] of ownersChoices) {
    const save = readSave(savedText(host.folder, gameId));
    const { players, edition, first } = save.header;
    const state = unlimited.start(
      { decks: players.map(({ deck }) => deck), edition, first, alwaysAskPlot: true },
      seedFromText('deal'),
    );
    let ownersSteps = 0;
    for (const entry of entriesOf(save).slice(1)) {
      if (entry.type !== 'step') throw new Error('The game was taken back without the owner’s consent.');
      if (entry.seat === 1) guestsSteps++;
      else if (!unlimited.automatic(state)) ownersSteps++;
      for (const choice of entry.choices) {
        expect(unlimited.decision(state)).toMatchObject({
          seat: entry.seat,
          choices: expect.arrayContaining([choice]),
        });
        unlimited.apply(state, choice);
      }
    }
    expect(ownersSteps).toBe(chosen);
  }
  expect(guestsSteps).toBeGreaterThan(50);
});
