// npm run endure:table -- [TRIAL…] [--seed S] [--games N] [--monkey-games N]. docs/endurance.md describes the trials.
import { parseArgs } from 'node:util';
import { countOf, runTrials } from '../trials.ts';
import { crowdedDrag, hundredUnits } from './crowds.ts';
import { lostContext } from './lost-context.ts';
import { manyGames } from './many-games.ts';
import { randomInput } from './random-input.ts';
import { Workshop } from './workshop.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    games: { type: 'string', default: '30' },
    'monkey-games': { type: 'string', default: '20' },
  },
});

// Playwright takes a stack trace at every call, and mapping them all to the source is slow.
process.setSourceMapsEnabled(false);
process.env.HOLOTABLE_SEED = `endurance ${values.seed}`;
const shop = new Workshop();
await runTrials(
  {
    drag: () => crowdedDrag(shop),
    units: () => hundredUnits(shop),
    context: () => lostContext(shop),
    games: () => manyGames(shop, countOf(values.games)),
    monkey: () => randomInput(shop, values.seed, countOf(values['monkey-games'])),
  },
  positionals,
  { after: () => shop.close() },
);
