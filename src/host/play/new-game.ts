import type { NewGame } from '../../protocol/games.ts';
import type { NewLegionGame } from '../../protocol/legion.ts';
import { Refusal } from '../../protocol/messages.ts';
import type { CardPools } from '../../games/unlimited/decks/formats.ts';
import { botEntrant, botName, knownLegionBot } from '../bots.ts';
import { randomDeck, requireAllowed } from '../decks.ts';
import type { Screen } from '../screen.ts';
import { requireFit, requireKnownLayout } from './battle.ts';
import { onlyPerson, type LegionPairing, type Pairing } from './game-store.ts';
import { playsTwinSuns } from './line-up.ts';

// Checks a request for a game at this screen alone, and seats its players.

export function pairingFor({ players, first, ...rules }: NewGame, screen: Screen, pools: CardPools): Pairing {
  if (first !== null && first >= players.length)
    throw new Refusal('request', `There is no seat ${first + 1}.`);
  const named = players.map(({ deck }) => (deck.kind === 'random' ? null : screen.deckFrom(deck)));
  const decks = named.filter((deck) => deck !== null);
  const entrants = players.map((player, seat) => {
    const deck = named[seat] ?? randomDeck(rules, pools, decks);
    if (!named[seat]) decks.push(deck);
    requireAllowed(deck, rules, pools, deck.name);
    return player.kind === 'bot' ? botEntrant(player.bot, deck) : { name: player.name, bot: null, deck };
  });
  const twinSuns = playsTwinSuns(rules.format, decks);
  return { players: entrants, first, ...rules, twinSuns, lan: false, seat: onlyPerson(entrants) };
}

export function legionPairingFor({ players, layout = null, noCover }: NewLegionGame): LegionPairing {
  const { mode } = players[0]!.army;
  const entrants = players.map(({ army, ...player }) =>
    player.kind === 'bot'
      ? { name: botName(player.bot), bot: knownLegionBot(player.bot), army }
      : { name: player.name, bot: null, army },
  );
  for (const { name, army } of entrants) requireFit(army, mode, army.name ?? name);
  requireKnownLayout({ mode, layout });
  const manual = players.flatMap((player, seat) => (player.kind === 'person' && player.manual ? [seat] : []));
  return { players: entrants, mode, layout, manual, noCover, lan: false, seat: onlyPerson(entrants) };
}
