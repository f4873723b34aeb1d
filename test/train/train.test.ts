import { expect, test } from 'vitest';
import { SEQUEL, forecastOf, retarget, type Examples } from '../../scripts/train/examples.ts';
import { Learner } from '../../scripts/train/learner.ts';
import selfPlay from '../../scripts/train/self-play.ts';
import { createRng, seedFromText } from '../../src/games/random.ts';
import { SHAPE } from '../../src/games/unlimited/bot/features.ts';
import { Encoding, Network, WHOLE, chanceOf, layoutOf } from '../../src/search/network.ts';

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
    sequels: new Uint8Array(targets.length),
    results: Float32Array.from(targets),
  };
}

test('learns a function of the things and the whole together', () => {
  const examples = toyExamples();
  const learner = learnerFor(TOY, 'toy');
  const worstError = () =>
    Math.max(
      ...examples.targets.map((target, index) =>
        Math.abs(forecastOf(new Network(TOY, learner.averaged), examples, index) - target),
      ),
    );
  expect(worstError()).toBeGreaterThan(0.3);
  learner.learn([examples], 100_000, 0.01);
  expect(worstError()).toBeLessThan(0.05);
});

test('the gradient is the slope of the output in each parameter', () => {
  const { data, starts } = toyExamples();
  const network = new Network(
    TOY,
    learnerFor(TOY, 'slope').averaged.map((value) => value * 4),
  );
  const { parameters, gradient } = network;
  const run = () => network.run(data, starts[5]!, starts[6]!);
  const here = run();
  network.addGradient(data, starts[5]!, starts[6]!, 2);
  const nudged = (index: number, nudge: number) => {
    const was = parameters[index]!;
    parameters[index] = was + nudge;
    const slope = (run() - here) / nudge;
    parameters[index] = was;
    return slope;
  };
  // A rectifier may turn within a nudge on one side, but not on both.
  const isRight = (slope: number, index: number) =>
    [1e-3, -1e-3].some((nudge) => Math.abs(2 * nudged(index, nudge) - slope) < 3e-3);
  expect(gradient.filter((slope) => Math.abs(slope) > 0.03).length).toBeGreaterThan(500);
  expect(gradient.filter((slope, index) => !isRight(slope, index))).toHaveLength(0);
});

test('a target leans on what followed, but not on what followed an experiment', () => {
  const examples = {
    ...toyExamples(),
    material: new Float32Array(4),
    sequels: Uint8Array.of(SEQUEL.end, SEQUEL.bestStep, SEQUEL.experiment, SEQUEL.bestStep),
    results: new Float32Array(4).fill(1),
    targets: new Float32Array(4),
  };
  // With no weights, every forecast is a half.
  retarget(new Network(TOY, new Float32Array(layoutOf(TOY).size)), examples);
  expect([...examples.targets]).toEqual([1, expect.closeTo(0.9), 0.5, 0.5]);
});

test('training gives the same weights for the same seed, and others for another', () => {
  const train = (seed: string) => {
    const learner = learnerFor(SHAPE, 'learner');
    const examples = selfPlay({ parameters: learner.averaged, seed, games: 1 });
    retarget(new Network(SHAPE, learner.averaged), examples);
    learner.learn([examples], 1024, 0.002);
    return learner.averaged.join();
  };
  const weights = train('1');
  expect(train('1') === weights).toBe(true);
  expect(train('2') === weights).toBe(false);
});

test('weights of the wrong size are refused', () => {
  expect(() => new Network(TOY, [1, 2, 3])).toThrow(/hold 3 numbers/);
});
