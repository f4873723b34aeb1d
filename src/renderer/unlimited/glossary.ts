import { KEYWORDS, type CardInfo, type Keyword } from '../../games/unlimited/contract/basics.ts';
import type { UnitView } from '../../games/unlimited/contract/table.ts';
import type { AnyCounter } from './standing.ts';

export interface Term {
  readonly name: string;
  readonly meaning: string;
}

const MEANINGS: Readonly<Record<Keyword, (amount: string) => string>> = {
  ambush: () => 'As it arrives, it can strike an enemy unit straight away.',
  bounty: () => 'If it is defeated or captured, an opponent of its controller can claim the reward.',
  coordinate: () => 'The text after the dash is on while its controller has 3 or more units.',
  exploit: (amount) =>
    `As you play it, you can defeat up to ${amount} of your units. Each takes 2 off its cost.`,
  hidden: () => 'It cannot be attacked in the phase in which it arrives.',
  piloting: () =>
    'For the cost shown, it can be played as an upgrade on a Vehicle of yours that has no Pilot.',
  plot: () =>
    'When you deploy a leader, you can play it from your resources; the top of your deck takes its place.',
  support: () => 'As it arrives, another of your units can attack, borrowing this one’s abilities.',
  grit: () => 'Each point of damage on it adds 1 to its power.',
  overwhelm: () => 'Attack damage beyond what defeats the defender spills onto its controller’s base.',
  raid: (amount) => `Its power is higher by ${amount} during its own attacks.`,
  restore: (amount) => `Each time it attacks, its controller’s base heals ${amount}.`,
  saboteur: () => 'Sentinels do not stop it, and its target loses every Shield before the blow lands.',
  sentinel: () => 'Enemy units in its arena must pick a Sentinel when they attack its controller.',
  shielded: () => 'It gets a Shield when it is played, deployed or created.',
  smuggle: () =>
    'Playable from among your resources at the cost shown; the top of your deck takes its place.',
};

export function keywordName(keyword: Keyword, value: number | null = null): string {
  return `${keyword.charAt(0).toUpperCase()}${keyword.slice(1)}${value === null ? '' : ` ${value}`}`;
}

export const keywordTerm = (keyword: Keyword, value: number | null): Term => ({
  name: keywordName(keyword, value),
  meaning: MEANINGS[keyword](value === null ? 'that number' : String(value)),
});

export const BADGE_TERMS: Readonly<Record<UnitView['badges'][number], Term>> = {
  cannotBeAttacked: { name: 'Cannot be attacked', meaning: 'Attackers cannot pick it; abilities still can.' },
  cannotReady: { name: 'Cannot ready', meaning: 'It stays exhausted, in the regroup phase too.' },
  cannotAttackBases: { name: 'Cannot attack bases', meaning: 'It can only attack units.' },
  abilitiesLost: { name: 'Abilities lost', meaning: 'Its text and keywords do nothing for now.' },
  cannotAttack: { name: 'Cannot attack', meaning: 'It still deals damage when it defends.' },
  isLeader: { name: 'Leader unit', meaning: 'An upgrade makes it count as a leader.' },
  hidden: { name: 'In hiding', meaning: 'It cannot be attacked until this phase ends.' },
  coordinated: {
    name: 'Coordinate on',
    meaning: 'Its controller has 3 or more units, so its Coordinate text is on.',
  },
  stolen: { name: 'Stolen', meaning: 'Another player owns it, and gets it back when it leaves play.' },
};

export const COORDINATE_OFF: Term = {
  name: 'Coordinate off',
  meaning: 'Its controller has fewer than 3 units.',
};

/** `effect` is short enough for the button that takes the counter. */
export const COUNTER_TERMS: Readonly<Record<AnyCounter, Term & { readonly effect: string }>> = {
  initiative: {
    name: 'Initiative',
    effect: 'Act first next round',
    meaning: 'Whoever takes it passes for the rest of this phase, and acts first in the next round.',
  },
  blast: {
    name: 'Blast counter',
    effect: '1 damage to each enemy base',
    meaning:
      'Whoever takes it deals 1 damage to the base of every opponent, and passes for the rest of this phase.',
  },
  plan: {
    name: 'Plan counter',
    effect: 'Draw 1, put 1 under your deck',
    meaning:
      'Whoever takes it draws a card, puts one from their hand under their deck, and passes for the rest of this phase.',
  },
};

export const OUT_OF_THE_GAME: Term = {
  name: 'Out of the game',
  meaning: 'An eliminated player’s cards leave the table, and the others play on.',
};

export const LAST_PHASE: Term = {
  name: 'Last phase',
  meaning:
    'A player is out, so the game ends with this phase. The most HP left on a base wins, and a tie is shared.',
};

/** By name, with what gives each away in a card's text. */
export const OTHER_TERMS = {
  Shield: { pattern: /\bShields?\b/, meaning: 'A token that is used up to stop all of one hit.' },
  Experience: { pattern: /\bExperience\b/, meaning: 'A token that adds 1 power and 1 HP.' },
  Capture: {
    pattern: /\bcaptures?\b/i,
    meaning: 'The unit is out of play until it is rescued or its guard leaves play.',
  },
  Advantage: {
    pattern: /\bAdvantage\b/,
    meaning: 'A token that adds 1 power. It is used up once its unit has attacked or defended.',
  },
  'Indirect damage': {
    pattern: /\bindirect\b/i,
    meaning:
      'The player who takes it splits it among their base and units. Nothing prevents it, not even a Shield.',
  },
  'The Force': {
    pattern: /\bthe Force\b(?! trait)|\bForce token/i,
    meaning:
      'A token that a player has or has not. “The Force is with you” gives it, and using the Force spends it.',
  },
  Credit: {
    pattern: /\bCredits?\b/,
    meaning: 'A token that can be spent once, to pay 1 of any cost. It does not count as a resource.',
  },
  Disclose: {
    pattern: /\bdisclos/i,
    meaning: 'Show cards from your hand that have those aspect icons between them. You keep the cards.',
  },
  'Token unit': {
    pattern: /\b(?:Battle Droid|Clone Trooper|TIE Fighter|X-Wing|Spy|Mandalorian) tokens?\b/,
    meaning: 'It arrives exhausted and acts like any unit. When it leaves play, it is gone for good.',
  },
  Pilot: {
    pattern: /\bas an upgrade (?:on|to)\b/,
    meaning: 'On a Vehicle it is an upgrade and no unit: it adds its Pilot numbers and text.',
  },
  'Epic Action': {
    pattern: /\bEpic Action\b/,
    meaning: 'Usable once in a game. A card with two can use only one of them.',
  },
} as const;

export const signed = (value: number | null): string =>
  value !== null && value < 0 ? `−${-value}` : `+${value ?? 0}`;

/** "+2/+1". */
export const upgradeStats = ({ upgradePower, upgradeHp }: CardInfo): string =>
  `${signed(upgradePower)}/${signed(upgradeHp)}`;

/** The text on all sides of a card. A token is itself a term, so its name comes too. */
export const allText = (card: CardInfo): string[] => [
  ...(card.token ? [`${card.name} token`] : []),
  ...card.lines,
  ...card.deployedLines,
  ...card.pilotLines,
  ...(card.otherFace?.lines ?? []),
];

/** The keywords that a unit has now, then any other terms of art in a card's text. */
export function termsFor(lines: readonly string[], held: UnitView['keywords'] = []): Term[] {
  const text = lines.join('\n');
  const mentioned = KEYWORDS.filter((keyword) => !held.some((each) => each.keyword === keyword)).flatMap(
    (keyword) => {
      const match = new RegExp(String.raw`\b${keywordName(keyword)}\b(?! Hunter)(?: (\d+))?`).exec(text);
      return match ? [keywordTerm(keyword, match[1] ? Number(match[1]) : null)] : [];
    },
  );
  return [
    ...held.map(({ keyword, value }) => keywordTerm(keyword, value)),
    ...mentioned,
    ...Object.entries(OTHER_TERMS).flatMap(([name, { pattern, meaning }]) =>
      pattern.test(text) ? [{ name, meaning }] : [],
    ),
  ];
}
