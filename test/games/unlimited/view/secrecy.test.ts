import { describe, expect, test } from 'vitest';
import type { Viewer } from '../../../../src/games/game.ts';
import type { EventRecord } from '../../../../src/games/unlimited/contract/events.ts';
import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import { definitionById } from '../../../../src/games/unlimited/rules/registry.ts';
import type { State } from '../../../../src/games/unlimited/rules/state.ts';
import { difference } from '../../../soak/difference.ts';
import { permuteUnknown } from '../../../soak/permute.ts';
import { idOf, type Match, type SideSpec } from '../board.ts';
import { GUARD, MARINE, RACER, THUG, WAMPA, XWING, duel, solo } from '../cards/extras.ts';
import { DEPTH, moments } from './games.ts';

/** Whether the card turns up anywhere in what the viewer is given. */
function shows({ state, log }: Match, viewer: Viewer, name: string): boolean {
  const { index, info } = definitionById(idOf(name));
  const view = unlimited.view(state, viewer);
  const given = JSON.stringify([view, unlimited.scene(state, viewer), unlimited.viewEvents(log, viewer)]);
  return given.includes(`"${info.id}"`) || given.includes(info.name) || given.includes(`"def":${index},`);
}

describe('in random games, with the cards that a seat does not know changed about', () => {
  test('its scene and its drafts are the same', () => {
    for (const { state, question, choice, rng, where } of moments('drafts', 5 * DEPTH)) {
      const other = permuteUnknown(state, question.seat, rng);
      const seen = (each: State) => [
        unlimited.scene(each, question.seat),
        unlimited.automatic(each),
        unlimited.draft(each, [choice]),
      ];
      expect(difference(seen(state), seen(other), 'seen'), where).toBeNull();
    }
  });

  test('its own choice leads to the same events and the same question, unless it is shown something', () => {
    let compared = 0;
    for (const { state, question, choice, rng, where } of moments('events', 10 * DEPTH)) {
      const { seat } = question;
      const after = (each: State, made: Choice) => {
        const log: EventRecord[] = [];
        each.informed = 0;
        unlimited.apply(each, made, log);
        return {
          shown: each.informed & (1 << seat),
          events: unlimited.viewEvents(log, seat),
          table: unlimited.scene(each, seat).table,
        };
      };
      const real = after(unlimited.clone(state), choice);
      if (real.shown) continue;
      expect(difference(real, after(permuteUnknown(state, seat, rng), choice), 'after'), where).toBeNull();
      compared++;
    }
    expect(compared).toBeGreaterThan(500);
  });
});

describe('a hidden card', () => {
  test('in a hand or among the resources is shown to its player and the referee alone', () => {
    const { game } = duel({}, { hand: [WAMPA], resources: [RACER], deck: [GUARD] });
    for (const card of [WAMPA, RACER]) {
      expect(
        [0, 'spectator' as const, 1, 'referee' as const].map((viewer) => shows(game, viewer, card)),
      ).toEqual([false, false, true, true]);
    }
    expect([shows(game, 0, GUARD), shows(game, 'spectator', GUARD)]).toEqual([false, false]);
    expect(unlimited.scene(game.state, 1).table.seats[1]!.deck.top).toEqual([]);
  });

  test('stays hidden as it is drawn and then made a resource', () => {
    const { game, me, foe } = duel({}, { deck: [WAMPA, GUARD, 5] });
    game.endPhase();
    me.done();
    foe.pick(WAMPA);
    expect([shows(game, 0, WAMPA), shows(game, 0, GUARD)]).toEqual([false, false]);
    const moves = unlimited
      .viewEvents(game.log, 0)
      .filter((event) => event.type === 'moved' && event.to.seat === 1);
    const unseen = { card: null, from: { handle: null }, to: { handle: null } };
    expect(moves).toMatchObject([unseen, unseen, unseen]);
  });

  test('is shown by a search only if it is taken', () => {
    const { game, me } = duel({ hand: ['Recruit'], deck: [WAMPA, RACER, 8] });
    me.play('Recruit');
    expect([shows(game, 1, WAMPA), shows(game, 1, RACER)]).toEqual([false, false]);
    me.pick(WAMPA);
    expect([shows(game, 1, WAMPA), shows(game, 1, RACER)]).toEqual([true, false]);
    expect(me.sees.seats[0]!.deck.bottom).toContain('swoop-racer');
  });

  test('that is looked at is shown to the looker, and not to spectators', () => {
    const { game, me } = duel({ hand: ['Viper Probe Droid'] }, { hand: [WAMPA] });
    me.play('Viper Probe Droid').done();
    expect([shows(game, 0, WAMPA), shows(game, 'spectator', WAMPA)]).toEqual([true, false]);
  });

  test('that was seen in a hand is only remembered once any card from there becomes a resource', () => {
    const views = [WAMPA, RACER].map((resourced) => {
      const { game, me, foe } = duel({ hand: ['Viper Probe Droid'] }, { hand: [WAMPA, RACER] });
      me.play('Viper Probe Droid').done();
      game.endPhase();
      me.done();
      foe.pick(resourced);
      return [me.sees, unlimited.viewEvents(game.log, 0)] as const;
    });
    expect(views[0]![0].seats[1]).toMatchObject({
      hand: { count: 3, known: [] },
      remembered: ['swoop-racer', 'wampa'],
    });
    expect(views[0]).toEqual(views[1]);
  });

  test('that was shown and buried at random is not given away by being drawn', () => {
    const { game, me, foe } = duel(
      { hand: ["Don't Get Cocky"], deck: [WAMPA, RACER, XWING] },
      { ground: [GUARD] },
    );
    me.play("Don't Get Cocky").pick(GUARD).option('more').option('more');
    expect(foe.sees.seats[0]!.deck.bottom).toHaveLength(3);
    game.endPhase();
    expect(foe.sees.seats[0]!.deck).toEqual({ count: 1, top: [], bottom: [] });
    expect(me.sees.seats[0]!.deck.bottom).toHaveLength(1);
  });

  test('has a new handle each time that it comes back', () => {
    const { me } = solo({ hand: ['Waylay'], ground: [MARINE] });
    const before = me.unit(MARINE).handle;
    me.play('Waylay').pick(MARINE).play(MARINE);
    expect(me.unit(MARINE).handle).not.toBe(before);
  });
});

describe('a player is asked whether or not a hidden card qualifies', () => {
  const cases: [string, (card: string) => SideSpec, fits: string, misfit: string, 'play' | 'use'][] = [
    ['Recruit', (card) => ({ hand: ['Recruit'], deck: [card] }), WAMPA, 'Repair', 'play'],
    ['ISB Agent', (card) => ({ hand: ['ISB Agent', card] }), 'Repair', WAMPA, 'play'],
    ['Sneak Attack', (card) => ({ hand: ['Sneak Attack', card] }), WAMPA, 'Repair', 'play'],
    ['Lieutenant Childsen', (card) => ({ hand: ['Lieutenant Childsen', card] }), GUARD, WAMPA, 'play'],
    ['Prepare for Takeoff', (card) => ({ hand: ['Prepare for Takeoff'], deck: [card] }), XWING, THUG, 'play'],
    [
      'Alliance Dispatcher',
      (card) => ({ ground: ['Alliance Dispatcher'], hand: [card] }),
      WAMPA,
      'Repair',
      'use',
    ],
    [
      'Lando Calrissian',
      (card) => ({ leader: 'Lando Calrissian', resources: [card, 9] }),
      'Warbird Stowaway',
      THUG,
      'use',
    ],
  ];

  test.each(cases)('%s', (card, side, fits, misfit, how) => {
    const [one, other] = [fits, misfit].map((hidden) => {
      const { game, me, foe } = duel(side(hidden));
      game.leaveOpen();
      me[how](card);
      return {
        table: foe.sees,
        events: unlimited.viewEvents(game.log, 1),
        automatic: unlimited.automatic(game.state),
      };
    });
    expect(one).toMatchObject({ table: { waiting: { seat: 0 } }, automatic: null });
    expect(other).toEqual(one);
  });
});
