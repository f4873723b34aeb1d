import { below, createRng, nextSeed, pickFrom, seedFromText, type Rng } from '../../src/games/random.ts';
import { likelyCards } from '../../src/games/unlimited/bot/beliefs.ts';
import { SHAPE, encode } from '../../src/games/unlimited/bot/features.ts';
import { knowledgeWith, materialLogOdds } from '../../src/games/unlimited/bot/knowledge.ts';
import { allCards } from '../../src/games/unlimited/catalogue.ts';
import type { DeckList } from '../../src/games/unlimited/contract/basics.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { unlimited, type Unlimited } from '../../src/games/unlimited/game.ts';
import { iconBits } from '../../src/games/unlimited/rules/bits.ts';
import { bestStep, type Searcher } from '../../src/search/lookahead.ts';
import { Encoding, Network, chanceOf } from '../../src/search/network.ts';

/** Kept out of training, so that measurements show how the bot plays decks that it has not met. */
export const HELD_OUT = ['gideon-shd', 'gar-saxon-shd', 'han-shd', 'sabine-chopper-shd'];

/** How much of a position's target comes from later in the game rather than from the next position: TD(λ). */
const LAMBDA = 0.8;
const BREADTH = 10;
const EXPLORATION = 0.12;

export interface Job {
  readonly parameters: Float64Array;
  readonly seed: string;
  readonly games: number;
}

/** Example `n` is `data` from `starts[n]` up to `starts[n + 1]`. */
export interface Examples {
  readonly data: Float32Array;
  readonly starts: Int32Array;
  readonly material: Float32Array;
  readonly targets: Float32Array;
  /** How the game really ended for that seat. */
  readonly results: Float32Array;
}

function drawDeck(rng: Rng): DeckList {
  if (below(rng, 2) === 0)
    return pickFrom(
      rng,
      BUILT_IN_DECKS.filter(({ id }) => !HELD_OUT.includes(id)),
    );
  const leader = pickFrom(
    rng,
    allCards().filter(({ type }) => type === 'leader'),
  );
  const base = pickFrom(
    rng,
    allCards().filter(({ type }) => type === 'base'),
  );
  return {
    leaders: [leader.id],
    base: base.id,
    cards: likelyCards(iconBits([...leader.aspects, ...base.aspects]), [], rng),
  };
}

/** The settled positions of one game, the last being its end. */
function playGame(searcher: Searcher<Unlimited>, rng: Rng): Unlimited['state'][] {
  const decks = [drawDeck(rng), drawDeck(rng)];
  let state = unlimited.start({ decks, edition: 'current', first: below(rng, 2) }, nextSeed(rng));
  const noise = (): number => (EXPLORATION * below(rng, 1000)) / 1000;
  const positions = [];
  for (
    let decision = unlimited.decision(state);
    decision.kind === 'question';
    decision = unlimited.decision(state)
  ) {
    positions.push(state);
    // Looking one step ahead in the true state would show what a mulligan draws.
    if (decision.about === 'mulligan') {
      state = unlimited.clone(state);
      unlimited.apply(state, { kind: 'option', option: 'keep' });
    } else state = bestStep(searcher, state, decision, BREADTH, noise);
  }
  return [...positions, state];
}

export default function selfPlay({ parameters, seed, games }: Job): Examples {
  const network = new Network(SHAPE, parameters);
  const searcher = { game: unlimited, knowledge: knowledgeWith(network), judged: 0 };
  const rng = createRng(seedFromText(seed));
  const encoding = new Encoding();
  const [starts, material, targets, results]: [number[], number[], number[], number[]] = [[0], [], [], []];
  for (let game = 0; game < games; game++) {
    const positions = playGame(searcher, rng);
    const outcome = unlimited.decision(positions.pop() as Unlimited['state']);
    for (const seat of [0, 1]) {
      const result =
        outcome.kind === 'over' && outcome.winners.includes(seat) ? 1 / outcome.winners.length : 0;
      let target = result;
      for (const state of positions.toReversed()) {
        const start = encoding.length;
        encode(state, seat, encoding);
        const offset = materialLogOdds(state, seat);
        starts.push(encoding.length);
        material.push(offset);
        targets.push(target);
        results.push(result);
        target =
          LAMBDA * target +
          (1 - LAMBDA) * chanceOf(network.run(encoding.data, start, encoding.length) + offset);
      }
    }
  }
  return {
    data: encoding.data.slice(0, encoding.length),
    starts: Int32Array.from(starts),
    material: Float32Array.from(material),
    targets: Float32Array.from(targets),
    results: Float32Array.from(results),
  };
}
