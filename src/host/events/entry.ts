import { SETS_OF_2_0, type CardPools } from '../../games/unlimited/decks/formats.ts';
import { listed } from '../../games/unlimited/decks/sentences.ts';
import { startDraft } from '../../games/unlimited/limited/draft.ts';
import { openSealed } from '../../games/unlimited/limited/pool.ts';
import type { EventPlan, NewEvent } from '../../protocol/events.ts';
import { MAX_SEATS, type DeckSource } from '../../protocol/games.ts';
import { Refusal } from '../../protocol/messages.ts';
import { botName, knownBot } from '../bots.ts';
import type { ChosenDeck } from '../decks.ts';
import { newCode } from '../lan/invitation.ts';
import { OWNER_KEY } from '../lan/room-file.ts';
import { plainText } from '../plain-text.ts';
import { admitDecks, builtInDecksFor, isLimited } from './event-decks.ts';
import { openEntrant, rngFor, type EventEntrant, type EventState } from './state.ts';

/** Why no event can follow the plan with so many entrants; null if one can. */
export function planProblem({ decks, play, edition }: EventPlan, entrants: number): string | null {
  if (play.kind === 'multiplayer' && (entrants < 3 || entrants > MAX_SEATS))
    return `A multiplayer game takes 3 or ${MAX_SEATS} players, not ${entrants}.`;
  if (decks.kind === 'trilogy' && (play.kind !== 'swiss' || play.bestOf !== 3))
    return 'Trilogy is played between two players, as a best of three.';
  if ('format' in decks) return decks.format === 'twin-suns' ? 'Twin Suns is played as single games.' : null;
  return edition === '2.0' && !SETS_OF_2_0.includes(decks.set)
    ? `The 2.0 rules are only for ${listed(SETS_OF_2_0)}. Play ${decks.set} under the current rules.`
    : null;
}

/** The entrant with a bot playing it. One that has no constructed deck yet is given a built-in one. */
export function withBot(
  event: Pick<EventState, 'plan' | 'seed'>,
  entrant: EventEntrant,
  place: number,
  bot: string,
  pools: CardPools,
): EventEntrant {
  const needsDecks = entrant.decks.length === 0 && !isLimited(event.plan);
  return {
    ...entrant,
    bot: knownBot(bot),
    name: entrant.key === null ? botName(bot) : entrant.name,
    decks: needsDecks ? builtInDecksFor(event.plan, pools, rngFor(event, `decks/${place}`)) : entrant.decks,
  };
}

/** Leaves the lobby, and opens the packs. */
export function begin(state: EventState): void {
  const { decks } = state.plan;
  if (decks.kind === 'draft')
    state.draft = startDraft(decks.set, state.entrants.length, rngFor(state, 'draft'));
  if (decks.kind === 'sealed') {
    for (const [place, entrant] of state.entrants.entries())
      entrant.packs = openSealed(decks.set, rngFor(state, `packs/${place}`)).packs;
  }
  state.stage = state.draft ? 'drafting' : 'building';
}

export function newEventState(
  { plan, name, decks, others, lan }: NewEvent,
  seed: string,
  pools: CardPools,
  deckFrom: (source: DeckSource) => ChosenDeck,
): EventState {
  const problem = planProblem(plan, 1 + others.length);
  if (problem !== null) throw new Refusal('request', problem);
  if (!lan && others.some(({ kind }) => kind === 'open'))
    throw new Refusal('request', 'Only an event on the LAN can have open seats.');

  function bringing(sources: readonly DeckSource[] | undefined): EventEntrant {
    if (!sources) return openEntrant();
    if (isLimited(plan)) throw new Refusal('deck', 'In sealed and draft, decks are built from the packs.');
    return { ...openEntrant(), decks: admitDecks(plan, sources.map(deckFrom), null, pools) };
  }
  const state: EventState = {
    plan,
    seed,
    lan: lan ? { code: newCode(), port: null, open: false } : null,
    stage: 'lobby',
    entrants: [
      { ...bringing(decks), key: OWNER_KEY, name: plainText(name) || 'Player' },
      ...others.map((other, index) =>
        other.kind === 'open'
          ? openEntrant()
          : withBot({ plan, seed }, bringing(other.decks), index + 1, other.bot, pools),
      ),
    ],
    draft: null,
    rounds: [],
  };
  if (!lan) begin(state);
  return state;
}
