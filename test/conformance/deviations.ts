/** A case in which the source is wrong. It excuses a failure at that step, and at no other. */
export interface Deviation {
  readonly id: string;
  readonly step: number;
  /** The rule or ruling that shows it. */
  readonly why: string;
}

const BAMBOOZLE =
  'Bamboozle is paid for by discarding, and Saw Gerrera still takes his toll. Its ruling waives additional costs too.';

export const DEVIATIONS: readonly Deviation[] = [
  {
    id: '335cb88ddc',
    step: 8,
    why: 'Bossk resolves before the Shielded of the unit that Sneak Attack played. That trigger is nested, and goes first (v8.0 7.1.6e).',
  },
  {
    id: '44858d30de',
    step: 10,
    why: 'Electrostaff on an enemy unit does not weaken the attacker. Its text holds whoever controls the upgrade.',
  },
  {
    id: '386d12e5ed',
    step: 10,
    why: 'Lando Calrissian’s unit side uses its action twice in one round. Its text allows one use.',
  },
  {
    id: 'a38f55e391',
    step: 8,
    why: 'A player turns down the Bounty of Enticing Reward and still discards. None of a declined Bounty resolves (7.5.13a, e).',
  },
  {
    id: 'c5c1246665',
    step: 5,
    why: 'Evidence of the Crime leaves a Shield on an enemy unit under its own player. A token upgrade goes with its unit (v8.0 1.5.2f).',
  },
  {
    id: 'e572ebeb23',
    step: 9,
    why: 'Bravado is cheaper though its player has defeated only an enemy upgrade. Its text asks for a unit.',
  },
  { id: 'ac54f5467e', step: 1, why: BAMBOOZLE },
  { id: 'be1b8e7c6c', step: 1, why: BAMBOOZLE },
];
