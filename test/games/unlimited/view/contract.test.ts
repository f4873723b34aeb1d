import { describe, expect, test } from 'vitest';
import { IllegalChoice } from '../../../../src/games/game.ts';
import { playOut } from '../../../../src/games/play-out.ts';
import { createRng, nextSeed, seedFromText } from '../../../../src/games/random.ts';
import { BOTS } from '../../../../src/games/unlimited/bot/bots.ts';
import { gameEventSchema } from '../../../../src/games/unlimited/contract/events.ts';
import { draftSchema, sceneSchema } from '../../../../src/games/unlimited/contract/table.ts';
import { BUILT_IN_DECKS } from '../../../../src/games/unlimited/decks/built-in.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import type { State } from '../../../../src/games/unlimited/rules/state.ts';
import { difference } from '../../../soak/difference.ts';
import { misplacedCard, stockOf } from '../../../soak/invariants.ts';
import { GUARD, MARINE, RACER, THUG, WAMPA, XWING, duel, solo } from '../cards/extras.ts';
import { DEPTH, moments } from './games.ts';

const saved = (state: State) => JSON.stringify(unlimited.save(state));
const randomBots = [BOTS.random, BOTS.random];
const rngOf = (text: string) => createRng(seedFromText(text));
const starters = { decks: BUILT_IN_DECKS.slice(0, 2), edition: 'current', first: 0 } as const;

describe('start and apply', () => {
  test('a seed decides the game', () => {
    const start = (seed: string) => saved(unlimited.start(starters, seedFromText(seed)));
    expect(start('one')).toBe(start('one'));
    expect(start('one')).not.toBe(start('two'));
  });

  test('a choice that is not on offer is refused, and changes nothing', () => {
    const { game, me } = duel({ hand: [WAMPA], resources: 1 });
    const before = saved(game.state);
    for (const choice of [{ kind: 'play', card: me.card(WAMPA).handle }, { kind: 'done' }] as const) {
      expect(() => unlimited.apply(game.state, choice)).toThrow(IllegalChoice);
    }
    expect(saved(game.state)).toBe(before);
    unlimited.concede(game.state, 0);
    expect(() => unlimited.apply(game.state, { kind: 'pass' })).toThrow('over');
  });

  test('keeping a log, and looking at the game, change nothing in it', () => {
    let unlogged: string | null = null;
    for (const { state, question, choice, where } of moments('log', 2 * DEPTH)) {
      const copy = unlimited.clone(state);
      unlimited.scene(state, question.seat);
      unlimited.draft(state, [choice]);
      if (!where.endsWith(' 0')) expect(saved(state), where).toBe(unlogged);
      unlimited.apply(copy, JSON.parse(JSON.stringify(choice)));
      unlogged = saved(copy);
    }
  });
});

describe('clone', () => {
  test('a copy can be played to the end without touching the original', () => {
    let count = 0;
    for (const { state, question, rng, where } of moments('clone', 2 * DEPTH)) {
      if (question.topLevel && count++ % 5 > 0) continue;
      const before = structuredClone(state);
      playOut(unlimited, unlimited.clone(state), randomBots, rng);
      expect(difference(state, before, 'state'), where).toBeNull();
    }
  });
});

describe('sample', () => {
  test('has the table and the choices of the view, and can be played on', () => {
    for (const { state, setup, question, rng, where } of moments('sample', 6 * DEPTH)) {
      const view = unlimited.view(state, question.seat);
      const sampled = unlimited.sample(view, setup.decks, rng);
      expect(difference(unlimited.decision(sampled), question, 'decision'), where).toBeNull();
      expect(difference(unlimited.view(sampled, question.seat).table, view.table, 'table'), where).toBeNull();
      expect(misplacedCard(sampled, stockOf(setup)), where).toBeNull();
      if (!question.topLevel) playOut(unlimited, unlimited.sample(view, [], rng), randomBots, rng);
    }
  });

  test('deals unknown cards from the prior, and leaves known ones where they are', () => {
    const { game, me, foe } = solo(
      { hand: ['Viper Probe Droid', MARINE] },
      { hand: [WAMPA], deck: [GUARD, GUARD], resources: 0 },
    );
    me.play('Viper Probe Droid').done();
    const prior = [null, { leaders: [], base: 'kestro-city', cards: { wampa: 1, 'swoop-racer': 2 } }];
    const view = structuredClone(unlimited.view(game.state, me.seat));
    const { seats } = unlimited.scene(unlimited.sample(view, prior, rngOf('prior')), 'referee').table;
    expect(seats[0]!.hand.known.map(({ card }) => card)).toEqual(['battlefield-marine']);
    expect(seats[1]!.hand.known).toEqual([{ card: 'wampa', handle: foe.card(WAMPA).handle }]);
    expect(seats[1]!.deck.top.map(({ card }) => card)).toEqual(['swoop-racer', 'swoop-racer']);
  });

  test("orders the seat's own deck and seeds the generator afresh each time", () => {
    const { game } = duel({ deck: [MARINE, GUARD, WAMPA, RACER, XWING, THUG] });
    const rng = rngOf('afresh');
    const samples = Array.from({ length: 40 }, () =>
      unlimited.sample(unlimited.view(game.state, 0), [], rng),
    );
    const tops = samples.map((state) => unlimited.scene(state, 'referee').table.seats[0]!.deck.top[0]!.card);
    expect(new Set(tops).size).toBe(6);
    expect(new Set(samples.map((state) => state.rng.join())).size).toBe(40);
  });
});

describe('restore', () => {
  /** A save from the middle of an ability. */
  function midAbility() {
    const { game, me } = duel({ hand: ['Open Fire'] }, { ground: [WAMPA] });
    me.play('Open Fire');
    game.leaveOpen();
    return saved(game.state);
  }
  const restoring = (change: (data: Record<string, never[]>) => unknown) => () => {
    const data = JSON.parse(midAbility());
    change(data);
    return unlimited.restore(data);
  };

  test('goes on in the middle of an ability', () => {
    const state = unlimited.restore(JSON.parse(midAbility()));
    unlimited.apply(state, unlimited.scene(state, 0).prompt!.options[0]!.choice);
    expect(unlimited.scene(state, 0).table.seats[1]!.ground).toMatchObject([{ card: 'wampa', damage: 4 }]);
  });

  test('keeps the result of a game that is over', () => {
    const { game } = duel({});
    unlimited.concede(game.state, 0);
    expect(unlimited.decision(unlimited.restore(JSON.parse(saved(game.state))))).toEqual({
      kind: 'over',
      winners: [1],
      reason: 'concession',
    });
  });

  test('leaves the data as it was', () => {
    const text = midAbility();
    const data = JSON.parse(text);
    playOut(unlimited, unlimited.restore(data), randomBots, rngOf('on'));
    expect(JSON.stringify(data)).toBe(text);
  });

  test.each([[null], ['text'], [[]], [{}], [{ format: '1' }]])('refuses %j, which has no version', (data) => {
    expect(() => unlimited.restore(data)).toThrow(/damaged.*format version/);
  });

  test('names a newer format', () => {
    expect(restoring((data) => Object.assign(data, { format: 99 }))).toThrow(/newer version.*99/);
  });

  test('names a field that is missing or wrong', () => {
    expect(restoring((data) => delete data.sides)).toThrow(/damaged at sides/);
    expect(restoring((data) => Object.assign(data, { phase: 'lunch' }))).toThrow(/damaged at phase/);
    expect(restoring((data) => Object.assign(data, { units: ['x'] }))).toThrow(/damaged at units/);
    expect(restoring((data) => Object.assign(data, { units: [9999] }))).toThrow(/damaged: card 9999/);
    expect(restoring((data) => Object.assign(data, { names: [] }))).toThrow(/damaged/);
    expect(restoring((data) => Object.assign(data.stack!.at(-1)!, { pc: -5 }))).toThrow(/damaged/);
  });

  test('harms no other game when it refuses a damaged one', () => {
    const disarmed = () => {
      const { game, me } = duel({ hand: ['Disarm'] }, { ground: [WAMPA] });
      me.play('Disarm').pick(WAMPA);
      return game;
    };
    const data = JSON.parse(saved(disarmed().state));
    data.lasting[0].scope.it.push(9999);
    expect(() => unlimited.restore(data)).toThrow(/damaged/);
    expect(disarmed().table.seats[1]!.ground).toMatchObject([{ card: 'wampa', power: 0 }]);
  });

  test('names a card or an ability that the catalogue lacks', () => {
    const text = midAbility();
    expect(() => unlimited.restore(JSON.parse(text.replace('"wampa"', '"sand-flea"')))).toThrow('sand-flea');
    expect(() => unlimited.restore(JSON.parse(text.replace('"open-fire/0"', '"open-fire/9"')))).toThrow(
      'open-fire/9',
    );
  });
});

test('scenes, drafts and events fit their schemas, and every prompt is fit to show', () => {
  const slip = /undefined|null|NaN|\[object|^\s*$/;
  for (const { state, question, choice, records, where } of moments('schemas', 3 * DEPTH)) {
    const scene = unlimited.scene(state, question.seat);
    const draft = unlimited.draft(state, [choice]);
    const events = [0, 'referee' as const].flatMap((viewer) => unlimited.viewEvents(records, viewer));
    expect(difference(sceneSchema.parse(scene), scene, 'scene'), where).toBeNull();
    expect(difference(draftSchema.parse(draft), draft, 'draft'), where).toBeNull();
    expect(
      difference(
        events.map((event) => gameEventSchema.parse(event)),
        events,
        'events',
      ),
      where,
    ).toBeNull();
    const { title, options, blocked } = scene.prompt!;
    const words = [title, ...options.map(({ label }) => label), ...blocked.map(({ why }) => why)];
    expect(
      words.filter((each) => slip.test(each)),
      where,
    ).toEqual([]);
    expect(
      difference(
        options.map((option) => option.choice),
        question.choices,
        'options',
      ),
      where,
    ).toBeNull();
  }
});

test('the greedy bot wins at least 95% against the random one', () => {
  const GAMES = 40;
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const rng = rngOf(`greedy/${game}`);
    const seat = game % 2;
    const bots = seat === 0 ? [BOTS.greedy, BOTS.random] : [BOTS.random, BOTS.greedy];
    const state = unlimited.start({ ...starters, first: (game >> 1) % 2 }, nextSeed(rng));
    if (playOut(unlimited, state, bots, rng).outcome.winners.join() === String(seat)) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(GAMES * 0.95);
});
