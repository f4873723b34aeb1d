import { describe, expect, test } from 'vitest';
import { seedFromText, createRng, pickFrom } from '../../../../src/games/random.ts';
import { allCards } from '../../../../src/games/unlimited/catalogue.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { positionOf } from '../board/position.ts';
import {
  FORCE_UNIT,
  GUARD,
  MARINE,
  THUG,
  TIE,
  WALKER,
  WAMPA,
  XWING,
  damageOf,
  duel,
  hurt,
  solo,
  tired,
  wearing,
} from '../cards/extras.ts';

describe('an ability does as much as it can', () => {
  test('a pick of two among one', () => {
    const { me, foe } = duel({ hand: ['Pillage'] }, { hand: [WAMPA] });
    me.play('Pillage').option('foe');
    expect([foe.pick(WAMPA).hand, foe.asked]).toEqual([[], 'action']);
  });

  test('the second sentence, when the first has no target', () => {
    const { me } = duel({ hand: ['Asteroid Sanctuary'], ground: [MARINE] });
    expect(me.play('Asteroid Sanctuary').pick(MARINE).unit(MARINE).upgrades).toEqual(['Shield']);
  });

  test('a search or a discard from a short deck, which costs no damage', () => {
    const { me, foe } = solo({ hand: ['Recruit', 'Vigilance'], deck: [WAMPA] }, { deck: 2 });
    me.play('Recruit').pick(WAMPA).play('Vigilance').option('Discard').option('Shield');
    expect([me.hand, foe.deck, damageOf(me.base, foe.base)]).toEqual([[WAMPA], [], [0, 0]]);
  });

  test('healing, down to no damage', () => {
    const { me } = duel({ hand: ['Repair'], ground: [hurt(GUARD, 1)] });
    expect(me.play('Repair').pick(GUARD).unit(GUARD).damage).toBe(0);
  });

  test('an attack, only with a ready unit', () => {
    const { me, foe } = duel({ hand: ['Outflank'], ground: [MARINE, tired(GUARD)] });
    me.play('Outflank').pick(MARINE, foe.base);
    expect([foe.base.damage, foe.asked]).toEqual([3, 'action']);
  });

  test('a play, only of a card that can be paid for', () => {
    const { me } = duel({ ground: ['Alliance Dispatcher'], hand: [GUARD, WAMPA], resources: 3 });
    expect(me.use('Alliance Dispatcher').playable).toEqual([GUARD]);
    expect(me.play(GUARD).readyResources).toBe(0);
  });
});

describe('every card can be played, and answered at random to the end', () => {
  const crowd = {
    ground: [
      hurt(GUARD, 2),
      wearing(THUG, 'Shield', 'Wanted'),
      tired(FORCE_UNIT),
      WALKER,
      'Battle Droid',
      'Yoda, Old Master',
    ],
    space: [XWING, TIE, 'Gladiator Star Destroyer'],
    discard: [MARINE, 'Repair', 'Resilient'],
  };
  const cards = allCards()
    .filter(({ type, token }) => !token && (type === 'unit' || type === 'event' || type === 'upgrade'))
    // It forbids its own play from hand.
    .filter(({ id }) => id !== 'one-in-a-million');

  test.each([
    ['on an empty table with empty decks', { deck: 0 }, cards.filter(({ type }) => type !== 'upgrade')],
    ['on a crowded table', crowd, cards],
  ])('%s', (_, side, playable) => {
    const rng = createRng(seedFromText('every card'));
    const position = positionOf({ me: { ...side, resources: 18 }, foe: side });
    for (const { id } of playable) {
      position.seats[0]!.hand = [id];
      const state = unlimited.load(position, seedFromText(id));
      const asked = () => unlimited.decision(state);
      const play = unlimited.scene(state, 0).prompt!.options.find(({ choice }) => choice.kind === 'play');
      expect(play, id).toBeDefined();
      unlimited.apply(state, play!.choice);
      for (
        let next = asked(), count = 0;
        next.kind === 'question' && !next.topLevel;
        next = asked(), count++
      ) {
        expect(count, id).toBeLessThan(100);
        expect(unlimited.scene(state, next.seat).prompt?.title, id).toMatch(/^[^a-z].*[.?”:]$/s);
        unlimited.apply(state, pickFrom(rng, next.choices));
      }
    }
  });
});
