/** Why a miniature cannot be put somewhere, as a sentence for the player. */
export const REFUSALS = {
  offTable: 'The base would hang over the edge of the table.',
  onMiniature: 'The base would overlap another miniature.',
  onObjective: 'The base would overlap a point of interest.',
  onImpassable: 'That terrain is impassable.',
  onBarricade: 'Troopers cannot stop on a barricade.',
  onLedge: 'The base must be wholly on that terrain or wholly off it.',
  touchesEnemy: 'The base would touch an enemy that this unit may not engage.',
  touchesTwo: 'The base would touch two enemy units.',
  tooFar: 'The movement tool does not reach that far.',
  slowed: 'Difficult terrain slows the unit too much to get there.',
  tooSharp: 'The unit cannot turn that sharply.',
  tooHigh: 'The change of height is too great for this move.',
  blocked: 'Terrain that is too tall to cross is in the way.',
  acrossImpassable: 'Impassable terrain is in the way.',
  outsideZone: 'The base must be wholly inside the territory.',
  undeployed: 'The unit is not on the table yet.',
  farFromLeader: 'That is too far from the unit’s leader.',
  hiddenFromLeader: 'The miniature must be in sight of its leader.',
  belowLeader: 'That is too far above or below the unit’s leader.',
  inDifficult: 'A miniature in difficult terrain would have slowed this move.',
  notInContact: 'Every miniature that can touch the enemy must do so.',
  wrongCount: 'Every miniature of the unit must be placed.',
} as const;

export type Refusal = keyof typeof REFUSALS;

export interface Refused {
  readonly ok: false;
  readonly why: Refusal;
}

export const refuse = (why: Refusal): Refused => ({ ok: false, why });
