import { below, createRng, nextSeed, pickFrom, seedFromText, type Rng } from '../../src/games/random.ts';
import { likelyCards } from '../../src/games/unlimited/bot/beliefs.ts';
import { SHAPE, encode } from '../../src/games/unlimited/bot/features.ts';
import { knowledgeWith, materialLogOdds } from '../../src/games/unlimited/bot/knowledge.ts';
import { allCards } from '../../src/games/unlimited/catalogue.ts';
import type { DeckList } from '../../src/games/unlimited/contract/basics.ts';
import { BUILT_IN_DECKS } from '../../src/games/unlimited/decks/built-in.ts';
import { unlimited, type Unlimited } from '../../src/games/unlimited/game.ts';
import { iconBits } from '../../src/games/unlimited/rules/bits.ts';
import type { State } from '../../src/games/unlimited/rules/state.ts';
import { bestStep, settle, type Searcher } from '../../src/search/lookahead.ts';
import { Encoding, Network } from '../../src/search/network.ts';
import { SEQUEL, type Examples } from './examples.ts';

const UNSEEN_LEADERS = BUILT_IN_DECKS.filter((_, index) => index % 8 === 3).flatMap(({ leaders }) => leaders);

/**
 * Kept out of training, so that measurements show how the bot plays decks that it has not met: every eighth deck,
 * and the others with its leader, which are much like it.
 */
export const HELD_OUT = BUILT_IN_DECKS.filter(({ leaders }) => UNSEEN_LEADERS.includes(leaders[0]!)).map(
  ({ id }) => id,
);

/** Several times the length of a long game. */
const MOST_STEPS = 600;
const BREADTH = 10;
/** Log-odds by which a step may be misjudged, so that close calls go both ways. */
const BLUR = 0.05;
/** One step in so many is picked at random, so that the network also meets what it would not choose. */
const STEPS_PER_EXPERIMENT = 20;

export interface Job {
  readonly parameters: Float32Array;
  readonly seed: string;
  readonly games: number;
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

interface Played {
  /** The settled positions, each with one of `SEQUEL`. */
  readonly positions: { readonly state: State; sequel: number }[];
  readonly winners: readonly number[];
}

function playGame(searcher: Searcher<Unlimited>, rng: Rng): Played {
  const decks = [drawDeck(rng), drawDeck(rng)];
  let state = unlimited.start({ decks, edition: 'current', first: below(rng, 2) }, nextSeed(rng));
  const noise = (): number => (BLUR * below(rng, 1000)) / 1000;
  const positions: Played['positions'] = [];
  while (positions.length < MOST_STEPS) {
    const decision = unlimited.decision(state);
    if (decision.kind === 'over') {
      positions.at(-1)!.sequel = SEQUEL.end;
      return { positions, winners: decision.winners };
    }
    const isExperiment = decision.about !== 'mulligan' && below(rng, STEPS_PER_EXPERIMENT) === 0;
    positions.push({ state, sequel: isExperiment ? SEQUEL.experiment : SEQUEL.bestStep });
    // Looking one step ahead in the true state would show what a mulligan draws.
    if (decision.about === 'mulligan') {
      state = unlimited.clone(state);
      unlimited.apply(state, { kind: 'option', option: 'keep' });
    } else if (isExperiment) {
      state = settle(searcher, state, pickFrom(rng, decision.choices), decision.seat, BREADTH).state;
    } else state = bestStep(searcher, state, decision, BREADTH, noise);
  }
  throw new Error(`It has not ended after ${MOST_STEPS} steps.`);
}

/** A fault in one card costs its game, not the whole run. */
function tryGame(searcher: Searcher<Unlimited>, seed: string): Played {
  try {
    return playGame(searcher, createRng(seedFromText(seed)));
  } catch (error) {
    console.error(`Game ${seed} is left out.`, error);
    return { positions: [], winners: [] };
  }
}

export default function selfPlay({ parameters, seed, games }: Job): Examples {
  const searcher = { game: unlimited, knowledge: knowledgeWith(new Network(SHAPE, parameters)), judged: 0 };
  const encoding = new Encoding();
  const [starts, material, sequels, results]: [number[], number[], number[], number[]] = [[0], [], [], []];
  for (let game = 0; game < games; game++) {
    const { positions, winners } = tryGame(searcher, `${seed}/${game}`);
    for (const seat of [0, 1]) {
      for (const { state, sequel } of positions.toReversed()) {
        encode(state, seat, encoding);
        starts.push(encoding.length);
        material.push(materialLogOdds(state, seat));
        sequels.push(sequel);
        results.push(winners.includes(seat) ? 1 / winners.length : 0);
      }
    }
  }
  return {
    data: encoding.data.slice(0, encoding.length),
    starts: Int32Array.from(starts),
    material: Float32Array.from(material),
    sequels: Uint8Array.from(sequels),
    results: Float32Array.from(results),
    targets: new Float32Array(results.length),
  };
}
