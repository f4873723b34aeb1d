import { describe, expect, test } from 'vitest';
import { IllegalChoice } from '../../../../src/games/game.ts';
import type { Choice } from '../../../../src/games/unlimited/contract/prompt.ts';
import { unlimited } from '../../../../src/games/unlimited/game.ts';
import type { Piece, Player } from '../board.ts';
import {
  GUARD,
  HAWK,
  MARINE,
  RACER,
  THUG,
  TROOPER,
  WALKER,
  WAMPA,
  XWING,
  duel,
  foeFirst,
  hurt,
  solo,
  tired,
  wearing,
} from '../cards/extras.ts';

const promptOf = (player: Player) => unlimited.scene(player.match.state, player.seat).prompt!;
const optionFor = (player: Player, { handle }: Piece) =>
  promptOf(player).options.find(({ choice }) => 'card' in choice && choice.card === handle);
const whyNot = (player: Player, piece: Piece) =>
  promptOf(player).blocked.find(({ handle }) => handle === piece.handle)?.why;
const on = (kind: 'play' | 'attack' | 'card', { handle }: Piece): Choice => ({ kind, card: handle });
const draft = (player: Player, ...choices: Choice[]) => unlimited.draft(player.match.state, choices);

describe('a prompt', () => {
  test('goes to the seat that is asked, and to no one else', () => {
    const { game } = duel({});
    expect(
      ([0, 1, 'spectator', 'referee'] as const).map(
        (viewer) => unlimited.scene(game.state, viewer).prompt?.kind,
      ),
    ).toEqual(['action', undefined, undefined, undefined]);
  });

  test('gives the true cost of a card, with the reasons for it', () => {
    const { me } = duel({ hand: [GUARD, WAMPA, 'Repair'] }, { ground: ['Del Meeko'] });
    expect(optionFor(me, me.card(GUARD))).toMatchObject({ label: `Play ${GUARD}`, cost: 4, costNotes: [] });
    expect(optionFor(me, me.card(WAMPA))).toMatchObject({ cost: 6, costNotes: ['+2 aspect penalty'] });
    expect(optionFor(me, me.card('Repair'))).toMatchObject({
      cost: 2,
      costNotes: [expect.stringMatching(/\+1.*Del Meeko/)],
    });
    expect(optionFor(me, me.leader)?.cost).toBe(1);
  });

  test('names Smuggle, and its cost', () => {
    const { me } = duel({ resources: ['Vigilant Pursuit Craft', 9] });
    expect(optionFor(me, me.card('Vigilant Pursuit Craft'))).toMatchObject({
      label: 'Smuggle Vigilant Pursuit Craft',
      cost: 7,
    });
  });

  test('says why a card cannot be used', () => {
    const { me, foe } = foeFirst(
      {
        hand: [WAMPA, 'Resilient', 'Smuggling Compartment'],
        ground: [tired(MARINE)],
        resources: 5,
        base: { card: 'Security Complex', epicUsed: true },
      },
      { hand: ['Regional Governor'] },
    );
    foe.play('Regional Governor').option('Resilient');
    expect(whyNot(me, me.card(WAMPA))).toMatch(/costs 6.*aspect penalty.*5 ready/);
    expect(whyNot(me, me.card('Resilient'))).toMatch(/Regional Governor/);
    expect(whyNot(me, me.card('Smuggling Compartment'))).toMatch(/no unit/);
    expect(whyNot(me, me.unit(MARINE))).toMatch(/exhausted/);
    expect(whyNot(me, me.base)).toMatch(/Epic Action/);
  });

  test('says why a card cannot be attacked', () => {
    const { me, foe } = duel({ ground: [MARINE] }, { ground: ['Cell Block Guard', THUG], space: [XWING] });
    me.attack(MARINE);
    expect(promptOf(me)).toMatchObject({
      kind: 'attackTarget',
      title: expect.stringContaining(MARINE),
      source: { card: 'battlefield-marine' },
    });
    expect(whyNot(me, foe.base)).toMatch(/Sentinel/);
    expect(whyNot(me, foe.unit(THUG))).toMatch(/Sentinel/);
    expect(whyNot(me, foe.unit(XWING))).toMatch(/arena/);
    me.pick('Cell Block Guard');
  });

  test('warns that a second pass ends the phase', () => {
    const { me, foe } = duel({});
    const passLabel = (player: Player) => player.offers.find(({ choice }) => choice.kind === 'pass')?.label;
    expect(passLabel(me)).toBe('Pass');
    me.pass();
    expect(passLabel(foe)).toMatch(/end the phase/);
  });

  test("tells an ability's card, what it does, and whether that is good for the card picked", () => {
    const { me } = solo({ hand: ['Open Fire', 'Moment of Peace'], ground: [GUARD] });
    me.play('Open Fire');
    expect(promptOf(me)).toMatchObject({
      title: expect.stringContaining('4 damage'),
      source: { card: 'open-fire' },
      intent: 'harm',
      gather: null,
    });
    me.pick(GUARD).play('Moment of Peace');
    expect(promptOf(me)).toMatchObject({ title: expect.stringContaining('Shield'), intent: 'help' });
    me.pick(GUARD);
  });

  test('gathers the points of divided damage', () => {
    const { game, me, foe } = duel({ hand: ['Emperor Palpatine'] }, { ground: [GUARD, WAMPA] });
    me.play('Emperor Palpatine').pick(GUARD, GUARD);
    const { handle } = foe.unit(GUARD);
    expect(promptOf(me)).toMatchObject({ kind: 'divide', gather: { max: 6, picked: [handle, handle] } });
    game.leaveOpen();
  });

  test('lays out all the cards of a search, and offers those that qualify', () => {
    const { me } = duel({ hand: ['Recruit'], deck: [WAMPA, 'Repair', RACER, 'Waylay', 'Disarm', GUARD] });
    me.play('Recruit');
    expect(promptOf(me).shown.map(({ card }) => card)).toEqual([
      'wampa',
      'repair',
      'swoop-racer',
      'waylay',
      'disarm',
    ]);
    expect(me).toBeOffered([WAMPA, RACER, 'decline']);
    me.done();
  });
});

describe('a preview', () => {
  const outcomes = (player: Player, target: Piece, ...cards: Piece[]) =>
    cards.map((card) =>
      optionFor(player, target)?.preview?.cards.find(({ handle }) => handle === card.handle),
    );

  test('shows combat damage, defeats, Overwhelm and Shields', () => {
    const { me, foe } = duel({ ground: [WALKER] }, { ground: [MARINE, wearing(THUG, 'Shield')] });
    me.attack(WALKER);
    const [walker, marine, thug] = [me.unit(WALKER), foe.unit(MARINE), foe.unit(THUG)];
    expect(outcomes(me, marine, walker, marine, foe.base)).toMatchObject([
      { damage: 3, defeated: false },
      { defeated: true },
      { damage: 3 },
    ]);
    expect(outcomes(me, thug, thug, foe.base)).toMatchObject([
      { damage: 0, shieldsLost: 1, defeated: false },
      undefined,
    ]);
    expect(optionFor(me, marine)?.preview?.certain).toBe(true);
    me.pick(foe.base);
  });

  test('shows Restore, and a blow that wins the game', () => {
    const { me, foe } = duel(
      { ground: ['Regional Sympathizers'], base: { damage: 5 } },
      { base: { damage: 27 } },
    );
    me.attack('Regional Sympathizers');
    expect(outcomes(me, foe.base, me.base, foe.base)).toMatchObject([
      { healed: 2 },
      { damage: 3, defeated: true },
    ]);
    me.pick(foe.base);
  });

  test('is uncertain while a choice can still change it', () => {
    const { me, foe } = duel({ ground: ['Fifth Brother'] }, { ground: [GUARD] });
    me.attack('Fifth Brother');
    expect(optionFor(me, foe.base)?.preview).toMatchObject({ certain: false, cards: [{ damage: 2 }] });
    me.pick(foe.base).decline();
  });

  test("shows an event's damage and healing", () => {
    const { me, foe } = solo({ hand: ['Open Fire', 'Repair'] }, { ground: [hurt(GUARD, 1), TROOPER] });
    const [guard, trooper] = [foe.unit(GUARD), foe.unit(TROOPER)];
    me.play('Open Fire');
    expect([...outcomes(me, guard, guard), ...outcomes(me, trooper, trooper)]).toMatchObject([
      { damage: 4, defeated: false },
      { defeated: true },
    ]);
    me.pick(trooper).play('Repair');
    expect(outcomes(me, guard, guard)).toMatchObject([{ healed: 1 }]);
    me.pick(guard);
  });

  test('is not certain of what a card from a deck will do', () => {
    const { me, foe } = duel({ ground: ['Kanan Jarrus'], base: { damage: 5 } }, { deck: [MARINE] });
    me.attack('Kanan Jarrus', foe.base);
    const previews = promptOf(me).options.flatMap(({ preview }) => preview?.cards ?? []);
    expect(previews.filter(({ healed }) => healed > 0)).toEqual([]);
    me.decline();
  });
});

describe('an automatic choice', () => {
  test('takes the only target, and leaves a real choice or a "may" to the player', () => {
    const { game, me, foe } = solo(
      { hand: ['Vanquish', 'Vanquish', 'Imperial Interceptor'] },
      { ground: [GUARD, WAMPA] },
    );
    me.play('Vanquish');
    expect(unlimited.automatic(game.state)).toBeNull();
    me.pick(GUARD).play('Vanquish');
    expect(unlimited.automatic(game.state)).toEqual(on('card', foe.unit(WAMPA)));
    me.pick(WAMPA).play('Imperial Interceptor');
    expect(unlimited.automatic(game.state)).toBeNull();
    me.decline();
  });

  test('never aims an attack or an upgrade, passes, or ends a look', () => {
    const { game, me, foe } = solo(
      { hand: ['Resilient', 'Viper Probe Droid'], ground: [MARINE] },
      { hand: [WAMPA] },
    );
    const steps = [
      () => me.attack(MARINE),
      () => me.pick(foe.base),
      () => me.play('Resilient'),
      () => me.pick(MARINE).play('Viper Probe Droid'),
    ];
    for (const step of steps) {
      step();
      expect(unlimited.automatic(game.state)).toBeNull();
    }
    me.done();
  });

  test('puts a routine trigger before one that takes thought', () => {
    const { game, me } = duel({ ground: ['Kuiil'], base: { damage: 5 } }, {}, { askOrder: true });
    me.attack('Kuiil', game.foe.base);
    expect(me.asked).toBe('triggerOrder');
    game.apply(unlimited.automatic(game.state)!);
    expect(
      game.log.map(({ event }) => event.type).filter((type) => type === 'healed' || type === 'moved'),
    ).toEqual(['healed', 'moved']);
  });
});

describe('a draft', () => {
  test('shows the next prompt and what has been paid, and leaves the game alone', () => {
    const { me } = duel({ hand: ['Open Fire'], resources: 5 }, { ground: [GUARD, WAMPA] });
    const { next, events, warning } = draft(me, on('play', me.card('Open Fire')));
    expect(next?.prompt.options.map(({ label }) => label)).toEqual([GUARD, WAMPA]);
    expect(next?.table.seats[0]!.resources.every(({ exhausted }) => exhausted)).toBe(true);
    expect(events).toContainEqual(expect.objectContaining({ type: 'played', paid: 5 }));
    expect([warning, me.hand, me.readyResources]).toEqual([null, ['Open Fire'], 5]);
  });

  test('ends with the action, and takes no choice beyond it', () => {
    const { me, foe } = solo({ ground: [MARINE], space: [HAWK] });
    const attack = [on('attack', me.unit(MARINE)), on('card', foe.base)];
    expect(draft(me, ...attack)).toMatchObject({
      next: null,
      events: [{ type: 'attack' }, { type: 'damaged', amount: 3 }],
    });
    expect(() => draft(me, ...attack, on('attack', me.unit(HAWK)))).toThrow(IllegalChoice);
    expect(() => draft(me, on('attack', foe.base))).toThrow(IllegalChoice);
  });

  test.each([
    ['a draw', 'Patrolling V-Wing'],
    ['a search', 'Recruit'],
    ["a look at the other's hand", 'Spark of Rebellion'],
    ['a look at the deck', 'R2-D2'],
    ['a reveal', 'For a Cause I Believe In'],
  ])('stops short of %s', (_, card) => {
    const { me } = duel({ hand: [card], deck: [WAMPA, 5] }, { hand: [RACER] });
    const result = draft(me, on('play', me.card(card)));
    expect(result).toMatchObject({ next: null, warning: null });
    expect(JSON.stringify(result)).not.toMatch(/wampa|racer/i);
  });

  test("stops at the other seat's decision", () => {
    const { me, foe } = duel({ hand: ['Power of the Dark Side'] }, { ground: [GUARD, WAMPA] });
    const play = on('play', me.card('Power of the Dark Side'));
    expect(draft(me, play).next).toBeNull();
    expect(() => draft(me, play, on('card', foe.unit(GUARD)))).toThrow(IllegalChoice);
  });

  test("warns of an event with no effect, and of one that can only hit the player's own unit", () => {
    const { me } = duel({ hand: ['Confiscate', 'Vanquish'], ground: [MARINE] });
    expect(draft(me, on('play', me.card('Confiscate'))).warning).toMatch(/no effect/);
    expect(draft(me, on('play', me.card('Vanquish'))).warning).toContain(`your own ${MARINE}`);
  });
});

test('the question of whose abilities go first names the cards that wait', () => {
  const { game, me } = duel(
    { ground: ['Vanguard Infantry', WAMPA] },
    { ground: ['First Order Stormtrooper'] },
  );
  me.attack('Vanguard Infantry', 'First Order Stormtrooper');
  expect(promptOf(me).title).toContain('(Vanguard Infantry, First Order Stormtrooper)');
  game.leaveOpen();
});
