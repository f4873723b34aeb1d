import { describe, expect, it } from 'vitest';
import type { Case, CaseSide, CaseStep } from './case.ts';
import { checkCase } from './check.ts';
import { THUG, resources, skirmish, start, thug } from './samples.ts';

function checkChanged(change: (step: CaseStep, whole: Case) => unknown) {
  const changed = skirmish();
  change(changed.steps[0]!, changed);
  return checkCase(changed);
}

const failure = (step: number, why: string) => ({
  result: 'failed',
  step,
  why: expect.stringContaining(why),
});

it('passes a right case, and compares its offer', () => {
  expect(checkCase(skirmish())).toEqual({ id: 'skirmish', result: 'passed', compared: 1, offers: [] });
});

describe('rejects one changed value', () => {
  const { base, leader } = skirmish().start.seats[0]!;
  const sides: [string, Partial<CaseSide>][] = [
    ['base.card', { base: { card: 'capital-city' } }],
    ['base.damage', { base: { ...base, damage: 1 } }],
    ['base.epicUsed', { base: { ...base, epicUsed: true } }],
    ['base.uses', { base: { ...base, uses: 1 } }],
    ['base.captured', { base: { ...base, captured: [{ card: THUG }] } }],
    ['leader.exhausted', { leader: { ...leader, exhausted: true } }],
    ['leader.deployed', { leader: { ...leader, deployed: 'unit' } }],
    ['leader.epicUsed', { leader: { ...leader, epicUsed: true } }],
    ['leader.flipped', { leader: { ...leader, flipped: true } }],
    ['hand', { hand: [THUG] }],
    ['discard', { discard: ['open-fire', 'open-fire'] }],
    ['deck', { deck: [THUG, 'wampa'] }],
    ['resources.ready', { resources: resources(2, 2) }],
    ['resources', { resources: [{ card: 'wampa' }, ...resources(0, 3)] }],
    ['resources', { resources: [{ card: THUG, owner: 1 }, ...resources(0, 3)] }],
    ['space', { space: [thug()] }],
    ['ground', { ground: [] }],
    ['ground', { ground: [thug({ power: 3 })] }],
    ['ground', { ground: [thug({ hp: 4 })] }],
    ['ground', { ground: [thug({ damage: 1 })] }],
    ['ground', { ground: [thug({ exhausted: true })] }],
    ['ground', { ground: [thug({ owner: 1 })] }],
    ['ground', { ground: [thug({ keywords: ['grit'] })] }],
    ['ground', { ground: [thug({ upgrades: [{ card: 'shield' }] })] }],
    ['ground', { ground: [thug({ captured: [{ card: 'wampa' }] })] }],
  ];
  it.each(sides)('in a seat’s %s: %j', (field, side) => {
    const verdict = checkChanged(({ after }) => Object.assign(after.seats![0]!, side));
    expect(verdict).toMatchObject(failure(1, `seats[0].${field}:`));
  });

  const steps: [string, (step: CaseStep) => unknown][] = [
    ['active', ({ after }) => (after.active = 0)],
    ['passed', ({ after }) => (after.passed = true)],
    ['initiative.holder', ({ after }) => (after.initiative = { holder: 1 })],
    ['initiative.taken', ({ after }) => (after.initiative = { holder: 0, taken: true })],
    ['winners', (step) => (step.after = { winners: [0] })],
    ['seat', (step) => (step.seat = 1)],
    ['legal.play[hand]', ({ legal }) => delete legal.play],
    ['legal.play[resources]', ({ legal }) => (legal.play!.resources = [THUG])],
    ['legal.attackers', ({ legal }) => delete legal.attack],
    [`legal.attack[0/ground/${THUG}]`, ({ legal }) => legal.attack![`0/ground/${THUG}`]!.pop()],
    ['legal.mustAttack', ({ legal }) => (legal.mustAttack = true)],
    ['action', ({ action }) => (action.zone = 'discard')],
  ];
  it.each(steps)('in %s', (field, change) => {
    expect(checkChanged(change)).toMatchObject(failure(1, `${field}:`));
  });

  it('in the start position', () => {
    const verdict = checkChanged((_, whole) => (whole.start.seats[0]!.ground = [thug({ power: 9 })]));
    expect(verdict).toMatchObject(failure(0, 'seats[0].ground'));
  });

  it('in a later step, naming only the field that differs', () => {
    const verdict = checkChanged((_, whole) => (whole.steps[1]!.after.seats![0]!.base!.damage = 2));
    expect(verdict).toMatchObject({ step: 2, why: 'seats[0].base.damage: expected 2, ours 1' });
  });

  it('in the target of an attack', () => {
    const verdict = checkChanged((_, whole) => (whole.steps[1]!.action.targets = ['0/base/kestro-city']));
    expect(verdict).toMatchObject(failure(2, 'base.damage: expected 1, ours 4'));
  });
});

describe('the search', () => {
  it('needs no picks, and is not misled by wrong ones', () => {
    expect(checkChanged((step) => delete step.picks).result).toBe('passed');
    expect(checkChanged(({ picks }) => (picks![0]!.cards = [`0/ground/${THUG}`])).result).toBe('passed');
  });

  it('fails when it hits its bound', () => {
    expect(checkCase(skirmish(), 3)).toMatchObject({ result: 'failed', why: 'the search hit its bound' });
  });

  it('takes any order of a shuffled deck, but not other cards', () => {
    const shuffledTo = (deck: string[]) =>
      checkChanged((step) => {
        step.shuffled = [0];
        step.after.seats![0]!.deck = deck;
      });
    expect(shuffledTo([THUG, 'wampa']).result).toBe('passed');
    expect(shuffledTo([THUG, THUG])).toMatchObject(failure(1, 'seats[0].deck'));
  });

  it.each(['wampa', THUG, 'open-fire'])('finds the random discard of %s', (card) => {
    const hand = ['wampa', THUG, 'open-fire'];
    const lothal = { card: 'lothal-insurgent', power: 3, hp: 2, exhausted: true };
    const played = (name: string, legal: string[], after: Partial<CaseSide>[]): CaseStep => ({
      seat: 0,
      legal: { play: { hand: legal } },
      action: { kind: 'play', card: name, zone: 'hand' },
      after: { seats: after },
    });
    const position = start(
      { hand: [THUG, lothal.card], resources: resources(8) },
      { hand: hand.slice(1), deck: ['wampa'] },
    );
    const tired = thug({ exhausted: true });
    const steps = [
      played(
        THUG,
        [THUG, lothal.card],
        [{ hand: [lothal.card], resources: resources(6, 2), ground: [tired] }, {}],
      ),
      played(
        lothal.card,
        [lothal.card],
        [
          { hand: [], resources: resources(0, 8), ground: [tired, lothal] },
          { deck: [], hand: hand.filter((each) => each !== card), discard: [card] },
        ],
      ),
    ];
    const solo = { ...position, initiative: { holder: 1, taken: true } };
    expect(checkCase({ id: 'random', start: solo, steps })).toMatchObject({ result: 'passed' });
  });

  it.each([THUG, 'wampa', 'vanquish'])('finds %s drawn after a shuffle', (card) => {
    // U-Wing Reinforcement puts three cards under the deck, and the V-Wing that it plays draws one of them.
    const rest = [THUG, 'wampa', 'vanquish'];
    const step: CaseStep = {
      seat: 0,
      legal: { play: { hand: ['uwing-reinforcement'] } },
      action: { kind: 'play', card: 'uwing-reinforcement', zone: 'hand' },
      shuffled: [0],
      random: true,
      after: {
        active: 1,
        seats: [
          {
            hand: [card],
            deck: rest.filter((each) => each !== card),
            discard: ['uwing-reinforcement'],
            resources: resources(0, 11),
            space: [{ card: 'patrolling-vwing', power: 1, hp: 1, exhausted: true }],
          },
          {},
        ],
      },
    };
    const mine = {
      hand: ['uwing-reinforcement'],
      deck: ['patrolling-vwing', ...rest],
      resources: resources(11),
    };
    expect(checkCase({ id: 'drawn', start: start(mine, {}), steps: [step] })).toMatchObject({
      result: 'passed',
    });
  });

  it('goes back for a choice that shows only later', () => {
    // Regional Governor names a card, and the next step shows that it was Wampa.
    const governor = { card: 'regional-governor', power: 1, hp: 4, exhausted: true };
    const steps: CaseStep[] = [
      {
        seat: 0,
        legal: { play: { hand: [governor.card] } },
        action: { kind: 'play', card: governor.card, zone: 'hand' },
        after: { active: 1, seats: [{ hand: [], resources: resources(0, 4), ground: [governor] }, {}] },
      },
      {
        seat: 1,
        legal: {},
        action: { kind: 'pass' },
        after: { active: 0, passed: true },
      },
    ];
    const position = start(
      { hand: [governor.card], resources: resources(4) },
      { hand: ['wampa'], resources: resources(6) },
    );
    expect(checkCase({ id: 'named', start: position, steps }).result).toBe('passed');
  });
});

describe('offers', () => {
  it.each([
    ['wider', { offered: ['1/ground/wampa'] }, { onlyOurs: [`0/ground/${THUG}`] }],
    [
      'narrower',
      { offered: [`0/ground/${THUG}`, '1/ground/wampa', '0/base/kestro-city'] },
      { onlyTheirs: ['0/base/kestro-city'] },
    ],
    ['chooser', { seat: 1 }, {}],
    ['unasked', { cards: ['0/base/kestro-city'] }, {}],
  ])('reports %s', (kind, pick, details) => {
    expect(checkChanged(({ picks }) => Object.assign(picks![0]!, pick))).toMatchObject({
      result: 'passed',
      offers: [{ kind, step: 1, ...details }],
    });
  });
});

it('skips a case only for a card that is not in the catalogue', () => {
  const verdict = checkChanged(({ after }) => (after.seats![1]!.hand = ['no-such-card']));
  expect(verdict).toEqual({ id: 'skirmish', result: 'skipped', card: 'no-such-card' });
});
