/** A case in which the source is wrong. It excuses a failure at that step, and at no other. */
export interface Deviation {
  readonly id: string;
  readonly step: number;
  /** The rule or ruling that shows it. */
  readonly why: string;
}

/** The step at which each of the cases goes wrong, by its id. */
const kind = (why: string, steps: Record<string, number>): Deviation[] =>
  Object.entries(steps).map(([id, step]) => ({ id, step, why }));

export const DEVIATIONS: readonly Deviation[] = [
  kind(
    'An attack that an ability began is called off, and the attacker keeps what it had for it. That ends with the attack (v8.0 6.3.5e).',
    {
      '08d2041c27': 4,
      '341eba6012': 5,
      '4bc10c7f37': 4,
      '6b5b245f41': 12,
      '76eed766ed': 2,
      da79c54744: 1,
      '10de9bcfc4': 3,
      '5434da23a0': 2,
      '42bd2fa5e0': 1,
      ca1de6e2f0: 1,
    },
  ),
  kind(
    'A token upgrade is moved to an enemy unit and stays under its own player. It goes with its unit (v8.0 1.5.2f).',
    {
      c5c1246665: 5,
      '10af109715': 1,
      '4963109e30': 7,
      '55ab62d54c': 5,
      '63b4420685': 6,
      '7a8fd02f71': 7,
      '34ef506f4f': 3,
      '1ccb23f781': 8,
      '8f3765e253': 2,
    },
  ),
  kind(
    'Maul’s damage defeats the unit before its Experience token arrives. By his ruling the two come together.',
    { '6d4f0452d0': 2, '8dc6ad4bab': 11, d6e12291ee: 10, feacfaa9b5: 4, ad6e38cbf0: 4 },
  ),
  kind(
    'Poe Dameron’s action as an upgrade is used twice in one round. Its text allows one use, which counts even to no effect (v8.0 7.2.5).',
    { b6eb06ce46: 5, dd9185e95b: 6, c16dd2e139: 5, ba84155cfb: 6, bbd4864cf6: 3 },
  ),
  kind(
    'I Had No Choice is paid for and goes back to the hand. A played event goes to the discard pile (3.3.2).',
    { '3236c47c86': 2, cd6bb35eed: 6, '9ba9663568': 2 },
  ),
  kind(
    'A player who has seen a hand discards nothing from it. Only a choice among hidden cards may be declined (1.17.4).',
    { f58dc1934e: 4, '3b14b0d68a': 1 },
  ),
  kind(
    'A price is paid to prevent indirect damage. Prevention is ignored for unpreventable damage (v8.0 8.3.3b).',
    { fb817bc63d: 1, d84cdefb31: 1 },
  ),
  kind(
    'A unit that a Pilot makes a leader returns to hand. A leader unit is defeated instead (v8.0 3.4.6, 3.4.7).',
    { '92f2837493': 5, d08544898c: 3 },
  ),
  kind(
    'A player gives up a ready resource while they have an exhausted one. That is legal but never of use (v8.0 1.7.4), and we do not offer it.',
    { '76a7c08dd7': 2, '777b3c1921': 4 },
  ),
  kind(
    'Electrostaff on an enemy unit does not weaken the attacker. Its text holds whoever controls the upgrade.',
    { '44858d30de': 10, cb279dd0fc: 7 },
  ),
  kind(
    'Bamboozle is paid for by discarding, and Saw Gerrera still takes his toll. Its ruling waives additional costs too.',
    { ac54f5467e: 1, be1b8e7c6c: 1 },
  ),
  kind(
    'Bossk resolves before the Shielded of the unit that Sneak Attack played. That trigger is nested, and goes first (v8.0 7.1.6e).',
    { '335cb88ddc': 8 },
  ),
  kind('Lando Calrissian’s unit side uses its action twice in one round. Its text allows one use.', {
    '386d12e5ed': 10,
  }),
  kind(
    'A player turns down the Bounty of Enticing Reward and still discards. None of a declined Bounty resolves (7.5.13a, e).',
    { a38f55e391: 8 },
  ),
  kind(
    'A defeated upgrade is counted as a defeated unit, by Bravado or Wartime Profiteering. Their texts ask for a unit.',
    { e572ebeb23: 9, '92f9043332': 9 },
  ),
  kind('Common Cause chooses an upgrade, or Face Off an undeployed leader. Their texts ask for a unit.', {
    a7be59f310: 3,
    efb3f4c761: 4,
  }),
  kind(
    'Lightspeed Assault reads the enemy’s power from before its damage, without the Grit. Its ruling reads it as the unit was defeated.',
    { '2915781e5d': 7 },
  ),
  kind('The defending player takes Death Star Plans. Its text gives it to the attacking player.', {
    a829158f17: 3,
  }),
  kind(
    'Equalize goes on to a second unit though the first was its player’s own. Nobody controls fewer units than themselves.',
    { '5613360d19': 6 },
  ),
  kind('Two Droids are exhausted for a cost of 1. A player pays the cost and no more (6.2.4).', {
    '6dc3aa8230': 1,
  }),
  kind(
    'Luthen Rael counts a unit that Heroic Sacrifice defeats as attacking. By that event’s ruling it no longer is.',
    { '93526632e5': 1 },
  ),
  kind(
    'A Clone that copies a token enters play ready by Chancellor Palpatine. It is played, not created (v8.0 3.7.2).',
    { '0806a4dbce': 1 },
  ),
  kind(
    'A stolen Pilot is attached to a Vehicle that is not friendly to its new controller. Its restriction still governs the move (v8.0 3.6.3b).',
    { '53cf4f5ae2': 1 },
  ),
].flat();
