import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { BUILT_IN_ARMIES, armyProblems } from '../../src/games/legion/armies/index.ts';
import type { TableView } from '../../src/games/legion/contract/table.ts';
import { legion } from '../../src/games/legion/game.ts';
import { unpackCheckpoint } from '../../src/host/saves/format.ts';
import { entriesOf, readAnySave } from '../../src/host/saves/read.ts';
import type { NewLegionGame } from '../../src/protocol/legion.ts';
import { readPageAddress } from '../../src/protocol/socket-link.ts';
import { LUKE, type Client } from './client.ts';
import {
  guestOf,
  ownerOf,
  refusalOf,
  savedText,
  snapshotOf,
  startHost,
  tempFolder,
  ticketFor,
} from './harness.ts';
import { helloWith, wireTo } from './lan/wire.ts';
import { EMPIRE, REBELS, againstBot, answerOf, bring, commit, fight, fightInTurn } from './legion-player.ts';
import { logOf, promptOf, usualChoice } from './legion-player.ts';

type Options = Parameters<typeof startHost>[0];

const RECON = { mode: 'recon', layout: 'moisture-farm' } as const;
const TWO_PEOPLE: NewLegionGame = {
  players: [
    { kind: 'person', name: 'Leia', army: REBELS },
    { kind: 'person', name: 'Han', army: EMPIRE },
  ],
};

const asks = (client: Client, about: string) => () => promptOf(client)?.about === about;
const tableOf = (client: Client) => client.battle!.scene.table;

async function begin(game = againstBot('random'), options: Options = {}) {
  const host = await startHost(options);
  const owner = ownerOf(host);
  const { gameId } = await owner.request('newLegionGame', game);
  return { host, owner, gameId };
}

async function openLobby(options: Options = {}) {
  const host = await startHost(options);
  const owner = ownerOf(host);
  await owner.request('hostTable', { name: 'Leia', legion: RECON });
  const { urls, addresses, code } = owner.room!.invitation!;
  return { host, owner, url: urls[0]!, address: addresses[0]!, code };
}

describe('a game of Legion at one screen', () => {
  it('goes on after a crash from its last choice, to a result that is listed and can be replayed', async () => {
    const { host, owner: before, gameId } = await begin();
    await fight(before, () => tableOf(before).round === 2 && asks(before, 'move')());
    const folder = snapshotOf(host.folder);
    const owner = ownerOf(await startHost({ dataFolder: folder }));
    await owner.request('openGame', { gameId });
    const { scene, decision } = before.battle!;
    expect(owner.battle).toMatchObject({ scene, decision, events: logOf(before) });

    await fight(owner);
    const { outcome, table } = owner.battle!.scene;
    expect(outcome!.reason).toBe('rules');
    expect(logOf(owner).at(-1)).toEqual({ type: 'over', winners: outcome!.winners, ending: outcome!.ending });
    expect(owner.notices()).toEqual([]);

    const save = readAnySave(savedText(folder, gameId));
    if (save.game !== 'legion') throw new Error('The save is of the wrong game.');
    const steps = entriesOf(save).filter((entry) => entry.type === 'step');
    expect(steps.every((step, index) => !step.startsAction || steps[index - 1]!.checkpoint)).toBe(true);
    const recorded = unpackCheckpoint(steps.at(-1)!.checkpoint!).table as TableView;
    expect(recorded.squads).toEqual(table.squads);
    expect(recorded.sides.map(({ hand, handSize }) => hand!.length - handSize)).toEqual([0, 0]);

    await owner.request('rematch', { gameId });
    expect(tableOf(owner).phase).toBe('setup');
    const { games, legion: battles } = await owner.request('listGames', {});
    expect(games).toEqual([]);
    expect(battles).toMatchObject([
      { gameId: owner.battle!.gameId, outcome: null },
      {
        gameId,
        mode: 'recon',
        seat: 0,
        outcome: { winners: outcome!.winners },
        score: table.sides.map(({ score }) => score),
        players: [
          { name: 'Leia', kind: 'person', army: { faction: 'rebels' } },
          { name: 'Random bot', kind: 'bot', army: { faction: 'empire' } },
        ],
      },
    ]);
  });

  it('says why a spot is illegal, and takes a move back until dice are rolled', async () => {
    const { owner, gameId } = await begin({ ...TWO_PEOPLE, noCover: true });
    await fight(owner, asks(owner, 'move'));
    const { scene, decision } = owner.battle!;
    const offTheTable = answerOf(owner, { kind: 'move', to: { x: -5, y: -5 } });
    expect(await owner.request('legionDraft', offTheTable)).toEqual({
      draft: null,
      refusal: expect.stringMatching(/^[A-Z].+\.$/),
    });
    expect(await owner.request('legionChoose', offTheTable)).toEqual({ accepted: false });

    const move = answerOf(owner, usualChoice(owner));
    const { draft } = await owner.request('legionDraft', move);
    expect(owner.battle!.scene).toEqual(scene);
    await owner.request('legionChoose', move);
    expect(tableOf(owner).squads).toEqual(draft!.table.squads);
    expect(tableOf(owner).squads).not.toEqual(scene.table.squads);
    await owner.request('undo', { gameId });
    expect(owner.battle).toMatchObject({ scene, aids: ['undo'] });
    expect(owner.battle!.decision).toBeGreaterThan(decision!);
    expect(await owner.request('legionChoose', move)).toEqual({ accepted: false });

    const rolls = () => logOf(owner).filter(({ type }) => type === 'rolled').length;
    const rollsBefore = rolls();
    await fight(owner, () => rolls() > rollsBefore);
    expect(owner.battle!.canUndo).toBe(false);
    expect((await refusalOf(owner.request('undo', { gameId }))).text).toMatch(/no action to take back/);
    expect(owner.all('cover')).toEqual([]);
  });

  it('shows a hand only to the player who has lifted the cover, and ends on a concession', async () => {
    const { owner, gameId } = await begin(TWO_PEOPLE);
    const { seat, game } = await owner.heard('cover');
    expect([game, owner.battle]).toEqual(['legion', null]);
    await owner.request('uncover', { gameId, seat });
    expect(tableOf(owner).sides.map(({ hand }) => hand !== null)).toEqual([seat === 0, seat === 1]);
    await owner.request('concede', { gameId });
    expect(owner.battle!.scene.outcome).toMatchObject({ winners: [1 - seat], reason: 'concession' });
  });

  it('is refused, with the cause, for an army, a bot or a layout that will not do', async () => {
    const owner = ownerOf(await startHost());
    const whyNot = async (bot: string, army = EMPIRE, layout?: string) => {
      const players = [TWO_PEOPLE.players[0]!, { kind: 'bot', bot, army } as const];
      return (await refusalOf(owner.request('newLegionGame', { players, layout }))).text;
    };
    expect(await whyNot('hard')).toBe('There is no bot "hard".');
    expect(await whyNot('greedy', BUILT_IN_ARMIES['empire-standard'])).toMatch(/standard army.*Recon game/);
    expect(await whyNot('greedy', { ...EMPIRE, units: [{ id: 'ewok', upgrades: [] }] })).toMatch(/ewok/);
    expect(await whyNot('greedy', EMPIRE, 'desert-town')).toMatch(/"desert-town" for a Recon game/);
    expect(await owner.request('listGames', {})).toEqual({ games: [], unreadable: [] });
  });
});

describe('a LAN table of Legion', () => {
  it('checks armies, keeps them secret, and fits them to its size', async () => {
    const { owner, url } = await openLobby();
    const guest = guestOf(url);
    await owner.request('setArmy', { army: REBELS });
    await guest.until(() => guest.room?.seats[0]!.hasDeck);
    expect(guest.room!.legion).toEqual({ ...RECON, manual: false, armies: [null, null] });
    const whyNot = async (request: Promise<unknown>) => (await refusalOf(request)).text;
    expect(await whyNot(guest.request('setReady', { ready: true }))).toBe('Choose an army first.');
    expect(await whyNot(guest.request('setDeck', { deck: LUKE }))).toMatch(/cannot be done at this table/);
    expect(await whyNot(guest.request('setBattle', RECON))).toMatch(/Only the table’s host/);
    const leaderless = { ...EMPIRE, units: EMPIRE.units.slice(1) };
    expect(await whyNot(guest.request('setArmy', { army: leaderless }))).toMatch(/commander/i);

    await owner.request('seatLegionBot', { seat: 1, bot: 'greedy', army: EMPIRE });
    await owner.request('setBattle', { mode: 'standard', layout: null });
    expect(owner.room!.legion!.armies).toEqual([null, BUILT_IN_ARMIES['empire-standard']]);
    await bring(owner, BUILT_IN_ARMIES['rebels-standard']);
    expect(tableOf(owner)).toMatchObject({ mode: 'standard', width: 72, depth: 36 });
  });

  it('with no owner is arranged by its first guest, and waits for a start that serves Legion again', async () => {
    const serving = (game: 'unlimited' | 'legion', dataFolder = tempFolder()) =>
      startHost({ dataFolder, serve: { lan: { tables: 1, game } } });
    const host = await serving('legion');
    const { code, urls } = host.invitations()[0]!;
    const guest = guestOf(urls[0]!);
    expect((await guest.heard('room')).room).toMatchObject({ arranges: true, legion: { mode: 'recon' } });
    await guest.request('seatLegionBot', { seat: 1, bot: 'random', army: EMPIRE });
    await bring(guest, REBELS);
    expect(tableOf(guest).mode).toBe('recon');
    await host.close();

    const other = await serving('unlimited', host.folder);
    expect(other.invitations()[0]!.code).not.toBe(code);
    await other.close();
    expect((await serving('legion', host.folder)).invitations()).toMatchObject([{ code }]);
  });

  it('turns away a guest whose Holotable has no Legion', async () => {
    const { url } = await openLobby();
    const wire = await wireTo(url);
    wire.say(helloWith(ticketFor(url)));
    expect(await wire.problem()).toMatchObject({ cause: 'version', text: expect.stringMatching(/Legion/) });
  });

  it('asks for consent to an undo, outlasts its host, and leaves each app with the record', async () => {
    const { host, owner: leia, address, code } = await openLobby();
    const hansHost = await startHost();
    const han = ownerOf(hansHost);
    await han.request('join', { address, code, name: 'Han', spectate: false });
    await han.request('setManual', { manual: true });
    await bring(leia, REBELS);
    await bring(han, EMPIRE);
    await fightInTurn([leia, han], asks(han, 'move'));
    const { gameId, scene } = han.battle!;
    await commit(han, usualChoice(han));
    await han.request('undo', { gameId });
    const { number, events } = await leia.until(() => leia.room!.undo);
    const seen = leia.all('legionTable').flatMap(({ update }) => update.events);
    expect(seen.slice(-events!)).toContainEqual(expect.objectContaining({ type: 'moved' }));
    expect(han.battle!.scene).not.toEqual(scene);
    await leia.request('answerUndo', { number, agree: true });
    await han.catchUp();
    expect(han.battle!.scene).toEqual(scene);
    expect(leia.battle!.events).toEqual(seen.slice(0, -events!));
    expect((await refusalOf(han.request('record', { gameId }))).text).toMatch(/once the game is over/);

    await host.close();
    await han.until(() => han.all('link').length > 0);
    han.battle = null;
    const again = ownerOf(await startHost({ dataFolder: host.folder }));
    expect((await han.until(() => han.battle)).scene).toEqual(scene);
    await again.request('concede', { gameId });
    await han.until(() => han.battle!.scene.outcome);
    await han.catchUp();
    expect((await han.request('listGames', {})).legion).toMatchObject([
      { lan: true, seat: 1, outcome: { winners: [1], reason: 'concession' } },
    ]);
    expect(readAnySave(savedText(hansHost.folder, `joined-${gameId}`)).header).toMatchObject({ manual: [1] });
  });

  /** Every message that the guest and a spectator are sent, byte for byte, until the guest is asked `about`. */
  async function wiretap(about: string, hostsArmy: typeof REBELS, hostsCard: string, legionRules = legion) {
    const { host, owner, url } = await openLobby({ legionRules, limits: { beatMs: 600_000 } });
    const frames: string[][] = [[], []];
    const clients: Client[] = [];
    for (const [index, name] of ['Han', 'Chewie'].entries()) {
      const open = () =>
        new WebSocket(readPageAddress(url).socketUrl).on('message', (data) => frames[index]!.push(`${data}`));
      const times = { silenceMs: 600_000, retryMs: 1 };
      clients.push(guestOf(url, ticketFor(url, name, index > 0), { open, times }));
      await clients[index]!.heard('chat');
    }
    const [guest, watcher] = clients as [Client, Client];
    await bring(owner, hostsArmy);
    await bring(guest, EMPIRE);
    await fightInTurn([owner, guest], asks(guest, about), (asked) =>
      asked === owner && asks(owner, 'command')() ? { kind: 'card', card: hostsCard } : usualChoice(asked),
    );
    await guest.request('legionDraft', answerOf(guest, usualChoice(guest)));
    await watcher.catchUp();
    const sent = frames.map((each) => each.join('\n').replaceAll(owner.battle!.gameId, ''));
    for (const client of clients) client.close();
    await host.close();
    return { sent, guest, watcher };
  }
  const OTHER_HAND = {
    ...REBELS,
    commandCards: REBELS.commandCards.map((card) => (card === 'covering-fire' ? 'assault' : card)),
  };

  it('sends nothing that depends on the host’s hand or its face-down card', async () => {
    expect(armyProblems(OTHER_HAND)).toEqual([]);
    const { sent, guest } = await wiretap('command', REBELS, 'covering-fire');
    expect(tableOf(guest).sides[0]!.chosen).toEqual({ card: null });
    expect((await wiretap('command', OTHER_HAND, 'ambush')).sent).toEqual(sent);

    const leaky: typeof legion = { ...legion, viewEvents: (log) => [...log] };
    expect((await wiretap('command', REBELS, 'covering-fire', leaky)).sent[1]).toContain('covering-fire');
    expect(sent.join()).not.toContain('covering-fire');
  });

  it('sends each order pool to its owner alone', async () => {
    const { sent, guest, watcher } = await wiretap('turn', REBELS, 'covering-fire');
    expect(tableOf(guest).sides.map(({ poolSize }) => poolSize > 0)).toEqual([true, true]);
    expect(tableOf(guest).sides[1]!.pool).toHaveLength(tableOf(guest).sides[1]!.poolSize);
    for (const { update } of guest.all('legionTable'))
      expect(update.scene.table.sides[0]).toMatchObject({ hand: null, pool: null, aside: null });
    expect(watcher.battle!.seat).toBeNull();
    expect(sent[1]).not.toMatch(/"(hand|pool|aside)":\[/);
    expect(sent.join()).not.toMatch(/son-of-skywalker|"rng"|botSeed/);
  });
});
