import data from '../../resources/unlimited-weights.json' with { type: 'json' };
import { weightsSchema, type Weights } from '../games/unlimited/bot/bots.ts';

/** What `npm run train` learned. The build bundles it with the workers. */
export const WEIGHTS: Weights = weightsSchema.parse(data);
