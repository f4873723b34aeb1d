import { expect, test } from 'vitest';
import { Learner } from '../../scripts/train/learner.ts';
import selfPlay, { type Examples } from '../../scripts/train/self-play.ts';
import { createRng, seedFromText } from '../../src/games/random.ts';
import { SHAPE } from '../../src/games/unlimited/bot/features.ts';
import { Encoding, Network, WHOLE, chanceOf } from '../../src/search/network.ts';

const TOY = { thingFeatures: 2, wholeFeatures: 2, groups: 2 };
const learnerFor = (shape: typeof TOY, seed: string) => new Learner(shape, createRng(seedFromText(seed)));

/** Two things, of which the larger tends to win, and a flag that turns that round: no sum of the inputs fits it. */
function toyExamples(): Examples {
  const encoding = new Encoding();
  const [starts, targets] = [[0], [] as number[]];
  for (let example = 0; example < 18; example++) {
    const sizes = [example % 3, Math.floor(example / 3) % 3] as const;
    const flag = Math.floor(example / 9);
    sizes.forEach((size, group) => {
      encoding.begin(group);
      encoding.add(0, 1);
      encoding.add(1, size);
    });
    encoding.begin(WHOLE);
    encoding.add(flag, 1);
    starts.push(encoding.length);
    targets.push(chanceOf((sizes[0] - sizes[1]) * (flag ? -1 : 1)));
  }
  return {
    data: encoding.data,
    starts: Int32Array.from(starts),
    material: new Float32Array(targets.length).fill(0.5),
    targets: Float32Array.from(targets),
    results: Float32Array.from(targets),
  };
}

const forecast = (parameters: Float64Array, { data, starts, material }: Examples, example: number) =>
  chanceOf(
    new Network(TOY, parameters).run(data, starts[example]!, starts[example + 1]!) + material[example]!,
  );

test('learns a function of the things and the whole together', () => {
  const examples = toyExamples();
  const learner = learnerFor(TOY, 'toy');
  const worstError = () =>
    Math.max(
      ...examples.targets.map((target, index) =>
        Math.abs(forecast(learner.averaged, examples, index) - target),
      ),
    );
  expect(worstError()).toBeGreaterThan(0.3);
  learner.learn([examples], 40_000, 0.01);
  expect(worstError()).toBeLessThan(0.05);
});

test('its first step moves every parameter against the slope of the loss', () => {
  const all = toyExamples();
  const examples = { ...all, starts: all.starts.slice(5), targets: Float32Array.of(0.1) };
  const learner = learnerFor(TOY, 'slope');
  const start = learner.averaged.slice();
  const loss = (index: number, nudge: number) => {
    const chance = forecast(start.with(index, start[index]! + nudge), examples, 0);
    return -0.1 * Math.log(chance) - 0.9 * Math.log(1 - chance);
  };
  learner.learn([examples], 128, 0.001);
  const slopes = Array.from(start, (_, index) => ({
    index,
    slope: (loss(index, 1e-4) - loss(index, -1e-4)) / 2e-4,
  }));
  const steep = slopes.filter(({ slope }) => Math.abs(slope) > 1e-4);
  expect(steep.length).toBeGreaterThan(200);
  expect(steep.filter(({ index, slope }) => (learner.averaged[index]! - start[index]!) * slope >= 0)).toEqual(
    [],
  );
});

test('training gives the same weights for the same seed, and others for another', () => {
  const train = (seed: string) => {
    const learner = learnerFor(SHAPE, 'learner');
    learner.learn([selfPlay({ parameters: learner.averaged, seed, games: 1 })], 256, 0.002);
    return learner.averaged.join();
  };
  const weights = train('1');
  expect(train('1') === weights).toBe(true);
  expect(train('2') === weights).toBe(false);
});

test('weights of the wrong size are refused', () => {
  expect(() => new Network(TOY, [1, 2, 3])).toThrow(/hold 3 numbers/);
});
