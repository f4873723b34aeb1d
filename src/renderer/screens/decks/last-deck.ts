import { deckSourceSchema } from '../../../protocol/games.ts';
import { storedValue } from '../../session/storage.ts';

/** The deck of one leader that this screen's player last took to a game, a match or a LAN table. */
export const lastDeck = storedValue('lanDeck', deckSourceSchema);

/** Kept apart, since a match could not take it. */
export const lastTwinSunsDeck = storedValue('lanTwinSunsDeck', deckSourceSchema);
