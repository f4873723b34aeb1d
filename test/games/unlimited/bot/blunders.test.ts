import { describe, expect, test } from 'vitest';
import { createRng, seedFromText } from '../../../../src/games/random.ts';
import { createBot } from '../../../../src/games/unlimited/bot/bots.ts';
import { LEVELS, rank } from '../../../../src/games/unlimited/bot/levels.ts';
import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { idOf } from '../../../../src/games/unlimited/rules/registry.ts';
import { WEIGHTS } from '../../../../src/host/weights.ts';
import { after, isForced } from '../../../bench/blunders/endings.ts';
import { board, type Match } from '../board.ts';
import { PUZZLES, type Puzzle } from './positions.ts';

/** The foe wins by force if it can, else spoils a win of the bot's if it can, else does as little as it may. */
function bestDefence({ state, me, foe }: Match, choices: readonly Choice[]) {
  const wins = (winner: number, choice: Choice, actions: number) =>
    isForced(after(state, choice), { winner, witness: winner, origin: state }, actions);
  const meekestFirst = choices.toReversed();
  return (
    meekestFirst.find((choice) => wins(foe.seat, choice, 0)) ??
    meekestFirst.find((choice) => wins(foe.seat, choice, 1)) ??
    meekestFirst.find((choice) => !wins(me.seat, choice, 1)) ??
    meekestFirst[0]
  );
}

function play(game: Match, level: 'normal' | 'hard', until: Puzzle['until']) {
  const bot = createBot(level, { weights: WEIGHTS });
  const rng = createRng(seedFromText(level));
  const { state } = game;
  const { round } = state;
  for (let actions = 0, actionsNextRound = 0; ;) {
    const question = unlimited.decision(state);
    if (question.kind === 'over' || (until !== 'nextRound' && question.about === 'resource')) return;
    if (question.topLevel) {
      if (until === 'action' && actions++ > 0) return;
      if (state.round > round && (until === 'phase' || actionsNextRound++ > 0)) return;
    }
    game.apply(
      question.seat === game.me.seat
        ? bot(question, () => unlimited.view(state, question.seat), rng)
        : bestDefence(game, question.choices),
    );
  }
}

describe.each(['normal', 'hard'] as const)('%s', (level) => {
  describe.each(Object.entries(PUZZLES))('%s', (_, puzzles) => {
    for (const { name, spec, until, check } of puzzles) {
      test(name, () => {
        const game = board(spec);
        play(game, level, until);
        check(game);
      });
    }
  });
});

describe('plans that gain nothing', () => {
  function targetsConsidered(game: Match) {
    const question = unlimited.decision(game.state);
    if (question.kind === 'over') throw new Error('The game is over.');
    const view = unlimited.view(game.state, question.seat);
    const plans = rank(question, view, LEVELS.normal, { weights: WEIGHTS }, createRng(seedFromText('plans')));
    return plans.flatMap(({ choices }) =>
      choices.flatMap((choice) => ('card' in choice ? [idOf(game.state.cards[choice.card]!)] : [])),
    );
  }

  test('Kylo Ren discards an upgrade, which draws a card, and not a unit', () => {
    const game = board({
      me: { leader: "Kylo Ren, We're Not Done Yet", hand: ['Wampa', 'Academy Training', 'Resilient'] },
    });
    game.apply({
      kind: 'ability',
      card: game.state.sides[0]!.leaders[0]!,
      ability: 'kylo-ren#were-not-done-yet/0',
    });
    expect(targetsConsidered(game).toSorted()).toEqual(['academy-training', 'resilient']);
    game.me.pick('Resilient');
  });

  test.each(['Wampa', 'Battlefield Marine'])(
    'the Force is not spent to weaken or defeat its own %s',
    (unit) => {
      const game = board({ me: { force: true, hand: ["Talzin's Assassin"], ground: [unit] } });
      game.me.play("Talzin's Assassin");
      expect(targetsConsidered(game)).toEqual([]);
      game.me.decline();
    },
  );

  test('a second point of damage goes to the enemy, also when the first draws a card', () => {
    const game = board({
      me: {
        leader: 'Darth Maul, Sith Revealed',
        force: true,
        ground: [{ card: 'Nightsister Warrior', damage: 1 }, 'Wampa'],
      },
      foe: { ground: ['AT-ST'] },
    });
    game.me.use('Darth Maul').pick('Nightsister Warrior');
    expect(targetsConsidered(game)).toEqual(['atst']);
    game.me.pick('AT-ST');
  });

  test('a Credit is not spent to create a Credit', () => {
    const game = board({ me: { base: 'Alliance Outpost', credits: 1, ground: ['Wampa'] } });
    game.me.use('Alliance Outpost').pick('Credit');
    const question = unlimited.decision(game.state);
    if (question.kind === 'over') throw new Error('The game is over.');
    const view = unlimited.view(game.state, 0);
    const plans = rank(question, view, LEVELS.normal, { weights: WEIGHTS }, createRng(seedFromText('plans')));
    // Of its three modes, the last creates the Credit.
    expect(plans.map(({ choices }) => choices[0])).not.toContainEqual(question.choices[2]);
    expect(question.choices).toHaveLength(3);
    game.apply(question.choices[2]!);
  });

  test('an upgrade that only hinders is tried on the enemy', () => {
    const game = board({ me: { hand: ['Condemn'], resources: 10 }, foe: { ground: ['Wampa'] } });
    expect(targetsConsidered(game)).toEqual(expect.arrayContaining(['condemn', 'wampa']));
  });
});

test('of two attacks that seem to win, the one that no hidden card can stop is made', () => {
  const bot = createBot('normal', { weights: WEIGHTS });
  for (let seed = 0; seed < 12; seed++) {
    const game = board({
      me: { ground: [{ card: 'Wampa', upgrades: ['Condemn'] }, 'Battlefield Marine'] },
      foe: { leader: 'Iden Versio, Inferno Squad Commander', base: { damage: 28 }, hand: ['Death Trooper'] },
    });
    const question = unlimited.decision(game.state);
    if (question.kind === 'over') throw new Error('The game is over.');
    const choice = bot(question, () => unlimited.view(game.state, 0), createRng(seedFromText(`${seed}`)));
    expect('card' in choice && idOf(game.state.cards[choice.card]!)).toBe('battlefield-marine');
  }
});
