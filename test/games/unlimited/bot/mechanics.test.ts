import { describe, expect, test } from 'vitest';
import type { Question } from '../../../../src/games/game.ts';
import { createRng, seedFromText } from '../../../../src/games/random.ts';
import { createBot } from '../../../../src/games/unlimited/bot/bots.ts';
import { LEVELS, rank } from '../../../../src/games/unlimited/bot/levels.ts';
import { guess, worthTrying } from '../../../../src/games/unlimited/bot/shortlist.ts';
import { trialOf } from '../../../../src/games/unlimited/bot/trials.ts';
import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { definitionById } from '../../../../src/games/unlimited/rules/registry.ts';
import { WEIGHTS } from '../../../../src/host/weights.ts';
import { board, idOf, type Match } from '../board.ts';

const questionOf = ({ state }: Match) => unlimited.decision(state) as Question<Choice>;
const spent = { card: 'Luke Skywalker, Faithful Friend', exhausted: true, epicUsed: true };

/** `guess` is what playouts do where there are too many ways to compare. */
describe.each(['guess', 'greedy', 'easy', 'normal'] as const)('%s', (name) => {
  function finish(game: Match) {
    const rng = createRng(seedFromText(name));
    for (
      let question = questionOf(game);
      question.choices && !question.topLevel;
      question = questionOf(game)
    ) {
      const look = () => unlimited.view(game.state, question.seat);
      game.apply(
        name === 'guess'
          ? guess(game.state, question)
          : createBot(name, { weights: WEIGHTS })(question, look, rng),
      );
    }
  }

  test('keeps indirect damage off a base that it would finish', () => {
    const game = board({
      me: { base: { damage: 28 }, ground: ['AT-ST'] },
      foe: { leader: spent, hand: ['Torpedo Barrage'] },
      active: 'foe',
    });
    game.foe.play('Torpedo Barrage');
    game.apply({ kind: 'seat', seat: game.me.seat });
    finish(game);
    expect([game.winners, game.me.ground]).toEqual([null, ['AT-ST']]);
  });

  test('takes indirect damage on a whole base rather than lose a unit', () => {
    const game = board({
      me: { ground: [{ card: 'AT-ST', damage: 6 }] },
      foe: { leader: spent, hand: ['Torpedo Barrage'] },
      active: 'foe',
    });
    game.foe.play('Torpedo Barrage');
    game.apply({ kind: 'seat', seat: game.me.seat });
    finish(game);
    expect([game.me.base.damage, game.me.ground]).toEqual([5, ['AT-ST']]);
  });

  test('keeps its Credits when resources will do', () => {
    const game = board({ me: { leader: spent, resources: 4, credits: 2, hand: ['Cloud City Wing Guard'] } });
    game.me.play('Cloud City Wing Guard');
    finish(game);
    expect([game.me.credits, game.me.ground]).toEqual([2, ['Cloud City Wing Guard']]);
  });

  test('exploits a token, not its best unit', () => {
    const trench = 'Admiral Trench, Holding the Line';
    const leader = { ...spent, card: 'Darth Vader, Dark Lord of the Sith' };
    const game = board({
      me: { leader, base: 'Echo Base', resources: 5, hand: [trench], ground: ['AT-ST', 'Battle Droid'] },
    });
    game.me.play(trench);
    finish(game);
    expect(game.me.ground).toEqual(['AT-ST', 'Admiral Trench']);
  });

  test('plays a card with Plot as its leader deploys', () => {
    const game = board({ me: { resources: ['Cinta Kaz, The Struggle Comes First', 9], hand: [] } });
    game.me.deploy();
    finish(game);
    expect(game.me.ground).toContain('Cinta Kaz');
  });
});

const plansFor = (game: Match) =>
  rank(
    questionOf(game),
    unlimited.view(game.state, 0),
    LEVELS.normal,
    { weights: WEIGHTS },
    createRng(seedFromText('plans')),
  );

test('a free search is never declined, nor is what it finds', () => {
  const hand = 'The Invisible Hand, Crawling With Vultures';
  const game = board({ me: { leader: spent, hand: [hand], deck: ['Interrogation Droid', 20] } });
  game.me.play(hand);
  expect(questionOf(game).choices).toHaveLength(2);
  const plans = plansFor(game);
  expect(plans).toHaveLength(1);
  game.apply(plans[0]!.choices[0]!);
  expect(questionOf(game).choices).toContainEqual({ kind: 'done' });
  expect(plansFor(game).map(({ choices }) => choices[0]!.kind)).not.toContain('done');
  game.leaveOpen();
});

test('with a full hand it does not skip an early resource', () => {
  const game = board({ me: { resources: 5, hand: ['Vanquish', 'Wampa', 'Takedown'] } });
  game.me.pass();
  game.foe.pass();
  expect(plansFor(game).map(({ choices }) => choices[0]!.kind)).toEqual(['card', 'card', 'card', 'card']);
  game.leaveOpen();
});

test('a Pilot is tried both ways, and twin tokens once', () => {
  const pilot = 'Dagger Squadron Pilot';
  const game = board({
    me: {
      leader: spent,
      hand: [pilot, pilot],
      ground: ['Spy', 'Spy', { card: 'Spy', damage: 1 }],
      space: ['Alliance X-Wing'],
    },
  });
  const kinds = worthTrying(game.state, questionOf(game)).map((choice) =>
    'pilot' in choice ? 'pilot' : choice.kind,
  );
  expect(kinds.sort()).toEqual(['attack', 'attack', 'attack', 'initiative', 'pass', 'pilot', 'play']);
});

test('trial plays show what a card does', () => {
  const tried = (card: string) => trialOf(definitionById(idOf(card)).index);
  // Four damage defeats a small unit and only dents a large one.
  const [vanquish, fire] = [tried('Vanquish'), tried('Open Fire')];
  expect(fire.small.removed).toBe(vanquish.small.removed);
  expect(fire.large.removed).toBeLessThan(vanquish.large.removed);
  expect(fire.large.removed).toBeGreaterThan(0);
  expect(tried('Windfall').small).toMatchObject({ tokens: 3, built: 0 });
  expect(tried('Mission Briefing').small.cards).toBe(2);
  expect(tried('Resupply').small.resources).toBe(1);
  expect(tried('Drop In').small.built).toBeGreaterThan(tried('Droid Deployment').small.built);
});
