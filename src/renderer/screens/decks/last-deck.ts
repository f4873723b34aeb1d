import { deckSourceSchema } from '../../../protocol/games.ts';
import { storedValue } from '../../session/storage.ts';

/** The deck that this screen's player last took to a game, a match or a LAN table. Matches and lobbies offer it. */
export const lastDeck = storedValue('lanDeck', deckSourceSchema);
