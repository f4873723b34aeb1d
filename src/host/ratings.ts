import data from '../../resources/limited-ratings.json' with { type: 'json' };
import { ratingsSchema, type Ratings } from '../games/unlimited/limited/contract.ts';

/** What `npm run rate` learned, for bots' picks and suggested decks. */
export const RATINGS: Ratings = ratingsSchema.parse(data);
