import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { createRng, seedFromText, shuffle } from '../../../src/games/random.ts';
import { allCards } from '../../../src/games/unlimited/catalogue.ts';
import type { Position } from '../../../src/games/unlimited/contract/position.ts';
import type { Choice } from '../../../src/games/unlimited/contract/prompt.ts';
import { BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../../src/games/unlimited/game.ts';
import { readPageAddress } from '../../../src/protocol/socket-link.ts';
import { LUKE, VADER, type Client } from '../client.ts';
import { guestOf, openLobby, ticketFor } from '../harness.ts';

const GAMES = 8;

type Deck = Parameters<Client['sitDown']>[0];

/** Plays a game and returns every message that the guest and a spectator were sent, byte for byte. */
async function wiretap(rules: typeof unlimited, hostsDeck: Deck, pick: (asked: Client) => Choice | null) {
  const { host, owner, url } = await openLobby({ rules, limits: { beatMs: 600_000 } });
  const tapped = async (name: string, spectate: boolean) => {
    const frames: string[] = [];
    const open = () =>
      new WebSocket(readPageAddress(url).socketUrl).on('message', (data) => frames.push(`${data}`));
    const client = guestOf(url, ticketFor(url, name, spectate), {
      open,
      times: { silenceMs: 600_000, retryMs: 1 },
    });
    await client.heard('chat');
    return { client, frames };
  };
  const [guest, watcher] = [await tapped('Han', false), await tapped('Chewie', true)];
  await owner.request('setRules', { edition: 'current', first: 0 });
  await owner.sitDown(hostsDeck);
  await guest.client.sitDown(VADER);

  for (;;) {
    if (!owner.isAsked && !owner.outcome) await guest.client.catchUp();
    const asked = [owner, guest.client].find(({ isAsked }) => isAsked);
    const choice = asked && pick(asked);
    if (!choice) break;
    for (const option of asked.table!.scene.prompt!.options.slice(0, 3)) {
      await asked.request('draft', asked.answerWith(option.choice));
    }
    expect(await asked.choose(choice)).toBe(true);
  }
  for (const { client } of [guest, watcher]) await client.catchUp();
  // The game's id is drawn at random before the deal.
  const [guests, watchers] = [guest, watcher].map(({ frames }) =>
    frames.map((each) => each.replaceAll(owner.gameId, '')),
  );
  for (const { client } of [guest, watcher]) client.close();
  await host.close();
  return { guests: guests!, watchers: watchers! };
}

describe('what a guest and a spectator are sent', () => {
  async function quietGame(rules: typeof unlimited, hostsDeck: Deck, hostPicksLast: boolean) {
    return wiretap(rules, hostsDeck, ({ table }) => {
      const { prompt, table: view } = table!.scene;
      if (view.round > 3) return null;
      if (prompt!.kind === 'action') return { kind: 'pass' };
      if (prompt!.kind === 'mulligan') return { kind: 'option', option: 'mulligan' };
      const cards = prompt!.options.filter(({ choice }) => choice.kind === 'card');
      return cards.at(hostPicksLast && table!.seat === 0 ? -1 : 0)!.choice;
    });
  }
  const [luke, vader] = ['luke-sor', 'vader-sor'].map((id) => BUILT_IN_DECKS.find((deck) => deck.id === id)!);
  const OTHER_CARDS = {
    kind: 'pasted',
    text: JSON.stringify({
      leader: { id: luke!.leaders[0] },
      base: { id: luke!.base },
      deck: Object.entries(vader!.cards).map(([id, count]) => ({ id, count })),
    }),
  } as const;

  it('from the lobby on, does not depend on the host’s deck or on which cards it resources', async () => {
    const sent = await quietGame(unlimited, LUKE, false);
    expect(sent.guests.length).toBeGreaterThan(50);
    expect(await quietGame(unlimited, OTHER_CARDS, true)).toEqual(sent);
  });

  it('would be seen to differ if events leaked', async () => {
    const leaky: typeof unlimited = {
      ...unlimited,
      viewEvents: (log) => unlimited.viewEvents(log, 'referee'),
    };
    expect((await quietGame(leaky, LUKE, false)).guests).not.toEqual(
      (await quietGame(leaky, OTHER_CARDS, false)).guests,
    );
  });

  // A random pick from a reordered hand is different public play.
  const POOL = allCards()
    .filter(({ type, token }) => !token && type !== 'leader' && type !== 'base')
    .filter(({ lines }) => !/random (card|resource)|at random/i.test(lines.join(' ')))
    .map(({ id }) => id);
  const [HAND, RESOURCES, PILE] = [6, 7, 26];

  /** Each seat's cards are its hand, then its resources, then its deck. */
  function rulesStartingWith(piles: readonly string[][]): typeof unlimited {
    const seats = [luke!, vader!].map(({ base, leaders }, seat) => ({
      base: { card: base },
      leader: { card: leaders[0]! },
      hand: piles[seat]!.slice(0, HAND),
      resources: piles[seat]!.slice(HAND, HAND + RESOURCES).map((card) => ({ card })),
      deck: piles[seat]!.slice(HAND + RESOURCES),
    }));
    const position: Position = { active: 0, initiative: { holder: 0 }, seats };
    return {
      ...unlimited,
      start: ({ alwaysAskPlot = false }, seed) => ({ ...unlimited.load(position, seed), alwaysAskPlot }),
    };
  }

  it('as a leader deploys, does not depend on whether its deck has a Plot card', async () => {
    const deployWith = (card: string) => {
      const wampas = Array<string>(PILE).fill('wampa');
      return wiretap(rulesStartingWith([[...wampas, card], wampas]), LUKE, ({ table }) => {
        const { kind, options } = table!.scene.prompt!;
        const wanted = kind === 'action' ? 'deploy' : 'done';
        return table!.seat === 0 ? options.find(({ choice }) => choice.kind === wanted)!.choice : null;
      });
    };
    const sent = await deployWith('armor-of-fortune');
    expect(sent.guests.join()).toContain('"deployed":true');
    expect(await deployWith('wampa')).toEqual(sent);
  });

  /** The cards that a scene shows, by handle. */
  function cardsIn({ table }: Client) {
    const cards = new Map<number, string>();
    JSON.stringify(table!.scene, (_, value) => {
      if (typeof value?.handle === 'number' && typeof value.card === 'string')
        cards.set(value.handle, value.card);
      return value;
    });
    return cards;
  }

  /** A choice with cards' names for their handles, which the order of a hidden zone may change. */
  function meaningOf(choice: Choice, cards: Map<number, string>, rename: (card: string) => string) {
    return JSON.stringify(choice, (key, value) =>
      (key === 'card' || key === 'about') &&
      cards.has(value) &&
      !/^(shield|experience)$/.test(cards.get(value)!)
        ? rename(cards.get(value)!)
        : value,
    );
  }

  it('in random play, does not change when every card that stayed hidden is changed or moved', async () => {
    let compared = 0;
    for (let game = 0; game < GAMES; game++) {
      const rng = createRng(seedFromText(`secrecy ${game}`));
      const spare = shuffle(rng, [...POOL]);
      const piles = [spare.splice(0, PILE), spare.splice(0, PILE)] as const;
      const made: { choice: Choice; cards: Map<number, string> }[] = [];
      const sent = await wiretap(rulesStartingWith(piles), LUKE, (asked) => {
        if (made.length >= 45) return null;
        made.push({ choice: asked.pick(`${game}`), cards: cardsIn(asked) });
        return made.at(-1)!.choice;
      });

      const withoutLists = sent.guests.join().replaceAll(/"deckList":\[.*?\]/g, '');
      const isHidden = (card: string) => !new RegExp(`"(card|source)":"${card}"`).test(withoutLists);
      const guestsHidden = piles[1].filter(isHidden);
      const swaps = new Map([
        ...piles[0].filter(isHidden).map((card) => [card, spare.pop()!] as const),
        ...guestsHidden.map((card, index) => [card, guestsHidden.at(index - 1)!] as const),
      ]);
      const swap = (card: string) => swaps.get(card) ?? card;
      const twins = piles.map((pile) => pile.map(swap));
      twins[0]!.splice(0, HAND, ...shuffle(rng, twins[0]!.slice(0, HAND)));
      expect(swaps.size).toBeGreaterThan(5);

      let isSamePlay = true;
      const sentToo = await wiretap(rulesStartingWith(twins), LUKE, (asked) => {
        const next = made.shift();
        if (!next) return null;
        const cards = cardsIn(asked);
        const same = asked.table!.scene.prompt!.options.find(
          ({ choice }) => meaningOf(choice, cards, String) === meaningOf(next.choice, next.cards, swap),
        );
        // The host may have privately picked a card that its stand-in cannot be picked for. The guest cannot have.
        if (!same) expect(asked.table!.seat).toBe(0);
        isSamePlay = same !== undefined;
        return same?.choice ?? null;
      });
      if (!isSamePlay) continue;
      compared++;
      for (const to of ['guests', 'watchers'] as const) {
        const differs = sent[to].findIndex((frame, index) => frame !== sentToo[to][index]);
        expect(JSON.parse(sentToo[to][differs] ?? '0'), `game ${game}`).toEqual(
          JSON.parse(sent[to][differs] ?? '0'),
        );
        expect([differs, sentToo[to].length]).toEqual([-1, sent[to].length]);
      }
    }
    expect(compared).toBeGreaterThanOrEqual(GAMES * 0.75);
  });
});
