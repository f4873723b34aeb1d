import type { Case, CaseSide, CaseUnit } from './case.ts';

// Cases of our own, worked out from the cards' texts.

export const THUG = 'underworld-thug';
const VADER = 'darth-vader#dark-lord-of-the-sith';
const LUKE = 'luke-skywalker#faithful-friend';

export const resources = (ready: number, exhausted = 0) => [
  ...Array.from({ length: ready }, () => ({ card: THUG })),
  ...Array.from({ length: exhausted }, () => ({ card: THUG, exhausted: true })),
];
export const thug = (more: Partial<CaseUnit> = {}): CaseUnit => ({ card: THUG, power: 2, hp: 3, ...more });

/** Seat 0 has Aggression twice and Villainy, and is to act. */
export const start = (mine: Partial<CaseSide>, theirs: Partial<CaseSide>): Case['start'] => ({
  active: 0,
  initiative: { holder: 0 },
  seats: [
    { base: { card: 'kestro-city' }, leader: { card: VADER }, ...mine },
    { base: { card: 'administrators-tower' }, leader: { card: LUKE }, ...theirs },
  ],
});

/** Open Fire deals 4 to a Wampa, which then attacks and trades with a Thug, spilling 1 onto the base. */
export function skirmish(): Case {
  const wampa = { card: 'wampa', power: 4, hp: 5, keywords: ['overwhelm'] };
  return {
    id: 'skirmish',
    start: start(
      { hand: ['open-fire'], deck: ['wampa', THUG], resources: resources(4), ground: [thug()] },
      { ground: [wampa] },
    ),
    steps: [
      {
        seat: 0,
        legal: {
          play: { hand: ['open-fire'] },
          attack: { [`0/ground/${THUG}`]: ['1/base/administrators-tower', '1/ground/wampa'] },
        },
        action: { kind: 'play', card: 'open-fire', zone: 'hand' },
        picks: [{ seat: 0, cards: ['1/ground/wampa'], offered: [`0/ground/${THUG}`, '1/ground/wampa'] }],
        after: {
          active: 1,
          seats: [
            { hand: [], discard: ['open-fire'], resources: resources(1, 3) },
            { ground: [{ ...wampa, damage: 4 }] },
          ],
        },
      },
      {
        seat: 1,
        legal: { attack: { '1/ground/wampa': ['0/base/kestro-city', `0/ground/${THUG}`] } },
        action: { kind: 'attack', card: 'wampa', zone: 'ground', targets: [`0/ground/${THUG}`] },
        after: {
          active: 0,
          seats: [
            { base: { card: 'kestro-city', damage: 1 }, discard: ['open-fire', THUG], ground: [] },
            { discard: ['wampa'], ground: [] },
          ],
        },
      },
    ],
  };
}
