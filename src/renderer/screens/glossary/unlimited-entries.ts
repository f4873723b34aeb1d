import { COUNTER_TERMS, LAST_PHASE, OTHER_TERMS, OUT_OF_THE_GAME } from '../../unlimited/glossary.ts';
import type { Entry } from './entry.ts';
import { KEYWORD_ENTRIES } from './unlimited-keywords.ts';

type Ungrouped = Omit<Entry, 'group'>;

const group = (name: string, entries: readonly Ungrouped[]): Entry[] =>
  entries.map((entry) => ({ ...entry, group: name }));

/** A term that the table explains beside a card, in the same words. */
const term = (title: keyof typeof OTHER_TERMS, rule: string, ...notes: string[]): Ungrouped => ({
  title,
  meaning: OTHER_TERMS[title].meaning,
  notes,
  rules: [rule],
});

const THE_ROUND = group('The round', [
  {
    title: 'Winning',
    rules: ['5.6.1'],
    meaning: 'Bring the enemy base down to 0 HP. Should both bases fall at once, the game is drawn.',
    also: 'lose victory end',
  },
  {
    title: 'Set-up',
    rules: ['5.2.1'],
    meaning: 'Everyone draws six cards, may swap that hand once, and turns two of the cards into resources.',
    notes: ['The swap is called a mulligan. It is all six cards or none, and the second hand stays.'],
    also: 'setup opening start',
  },
  {
    title: 'Action phase',
    rules: ['5.4.1'],
    meaning:
      'Players take turns of one action each: play a card, attack, use an action ability, take the initiative or pass.',
    notes: ['Two passes in a row end the phase. If your opponent acts after your pass, you may act again.'],
    also: 'turn',
  },
  {
    title: COUNTER_TERMS.initiative.name,
    rules: ['1.15.5'],
    meaning: COUNTER_TERMS.initiative.meaning,
    notes: ['It can be taken once a round, also by the player who has it. Untaken, it stays where it is.'],
  },
  {
    title: 'Regroup',
    rules: ['5.5.1'],
    meaning:
      'The end of a round: everyone draws two cards, may add one card to their resources, and readies all that they have.',
    notes: ['Damage stays. Your hand has no limit.'],
  },
  {
    title: 'Empty deck',
    rules: ['8.7.1'],
    meaning: 'Each card that you should draw and cannot costs your base 3 damage, so 6 in a regroup phase.',
    notes: ['Searching or discarding from an empty deck just does nothing.'],
  },
]);

const CARDS = group('Cards and costs', [
  {
    title: 'Resource',
    rules: ['1.7'],
    meaning: 'A card laid face down to pay for others. Paying 3 exhausts three of them until the next round.',
    notes: ['Any card will do, and each is worth 1 whatever its face says.'],
    also: 'cost pay money',
  },
  {
    title: 'Ready and exhausted',
    rules: ['1.5.4'],
    meaning: 'A ready card can be used. Using it exhausts it, and the table tilts it until it readies again.',
    notes: ['A unit that you play arrives exhausted. An exhausted unit still hits back when attacked.'],
    also: 'tapped',
  },
  {
    title: 'Aspect penalty',
    rules: ['8.1.1'],
    meaning: 'A card costs 2 more for each of its aspect icons that your leader and base do not match.',
    notes: ['An icon that is shown twice has to be matched twice.'],
    also: 'vigilance command aggression cunning heroism villainy colour',
  },
  {
    title: 'Unit',
    rules: ['3.5'],
    meaning:
      'A card that stays in its arena to fight. Its power is the damage it deals, and its HP what it can take.',
  },
  {
    title: 'Event',
    rules: ['3.3'],
    meaning: 'A card that does its work once, from the discard pile where it goes as you play it.',
  },
  {
    title: 'Upgrade',
    rules: ['3.6.11'],
    meaning: 'A card played onto a unit, to change its numbers or give it abilities.',
    notes: ['When the unit leaves play, for whatever reason, all of its upgrades are defeated, tokens too.'],
    also: 'attach',
  },
  {
    title: 'Leader',
    rules: ['3.4.4', '3.4.6'],
    meaning:
      'It starts beside your base with an ability of its own. Once you have enough resources it can deploy: it turns over and joins the fight, ready.',
    notes: [
      'Deploying counts your resources, exhausted ones too, but spends none.',
      'A defeated leader goes back beside the base, exhausted, and its Epic Action stays used.',
      'Whatever would capture a leader unit, send it to a hand or a deck, or give it to another player defeats it instead.',
    ],
  },
  term('Epic Action', '7.2.4'),
  {
    title: 'Unique',
    rules: ['8.30.4'],
    meaning: 'Should you control two copies of a unique card, you pick one and it is defeated at once.',
    notes: [
      'Cards that share a name but not a subtitle are different cards. An opponent’s copy does not count.',
      'Both the When Played of the newcomer and the When Defeated of the loser still happen.',
    ],
  },
  term('Pilot', 'v8 3.6.3', 'A Vehicle has room for one, unless a card says otherwise.'),
  {
    title: 'A unit becomes an upgrade',
    rules: ['v8 3.5.6'],
    meaning:
      'A unit in play that climbs aboard a Vehicle sheds its damage, and its own upgrades are defeated.',
    notes: ['The card itself is neither defeated nor played.'],
    also: 'pilot',
  },
]);

const FIGHTING = group('Attacks and damage', [
  {
    title: 'Arena',
    rules: ['4.3', '4.4'],
    meaning: 'Ground units fight ground units, and space units fight space units. Both can attack a base.',
  },
  {
    title: 'Attack',
    rules: ['6.3'],
    meaning: 'Exhaust a ready unit of yours and aim it at the enemy base, or at an enemy unit in its arena.',
    notes: ['On Attack abilities come first, then combat damage, then whatever waits for the attack to end.'],
  },
  {
    title: 'Combat damage',
    rules: ['6.3.2'],
    meaning:
      'Attacker and defender deal their power to each other at the same moment. A base never hits back.',
    notes: ['A unit that falls to the blow still lands its own, unless a card lets the other strike first.'],
  },
  {
    title: 'No HP left',
    rules: ['1.9.6'],
    meaning: 'A unit is defeated the moment that its damage reaches its HP.',
    notes: [
      'Damage stays from round to round until it is healed.',
      'Losing HP can do it too, as when an upgrade leaves a damaged unit.',
    ],
    also: 'defeated dies destroyed',
  },
  term('Indirect damage', 'v8 8.35', 'A unit can be given no more than the HP that it has left.'),
  term(
    'Capture',
    '8.34.4',
    'The captive loses its damage and upgrades. A captured token is gone for good.',
    'When the guard leaves play its captives are rescued: they return to their owners, exhausted, and do not count as played.',
  ),
]);

const ABILITIES = group('Abilities', [
  {
    title: 'Action ability',
    rules: ['7.2'],
    meaning: 'Text that begins with “Action”. Using it takes your turn, and whatever its brackets ask for.',
  },
  {
    title: 'Triggered ability',
    rules: ['7.6'],
    meaning: 'Text that begins with “When” or “On”. It happens by itself, once what set it off has finished.',
    notes: [
      'You put your own waiting abilities in order. If both players have some, the active player says whose go first.',
      'Anything that one of them sets off is dealt with before the rest.',
    ],
    also: 'when played when defeated on attack on defense trigger order nested',
  },
  {
    title: 'Lasting effect',
    rules: ['7.7.3'],
    meaning: 'A change with a time limit, such as “for this phase”. It outlives the card that made it.',
  },
  {
    title: 'Owner and controller',
    rules: ['1.5.2'],
    meaning:
      'A card’s owner brought it to the game. Its controller uses it now, and is the “you” in its text.',
    notes: ['A stolen card that leaves play goes to its owner’s hand or discard pile.'],
    also: 'friendly enemy take control',
  },
  term('Disclose', 'v8 8.38', 'One card can supply several of the icons.'),
]);

const TOKENS = group('Tokens', [
  term('Shield', '3.7.6', 'With several on a unit, each hit uses up only one.'),
  term('Experience', '3.7.5', 'It is an upgrade, and stays as long as its unit does.'),
  term('Advantage', 'v8 3.7.15', 'All that the unit has are used up together, after the damage is dealt.'),
  term('Credit', 'v8 3.7.13', 'It lasts from round to round, but does not help a leader to deploy.'),
  term('The Force', 'v8 8.37', 'Nobody can hold two.'),
  term(
    'Token unit',
    'v8 3.7.2',
    'It is created and not played, so nothing that waits for a play notices it.',
  ),
]);

const MANY_PLAYERS = group('Three and four players', [
  {
    title: 'Elimination',
    rules: ['11.3.1'],
    meaning: `A player whose base falls is out. ${OUT_OF_THE_GAME.meaning}`,
    notes: ['Those cards are not defeated. Any that the player had taken go to their owners’ discard piles.'],
  },
  {
    title: 'Blast and plan counters',
    rules: ['12.5.2'],
    meaning:
      'Twin Suns has two more counters to take in place of the initiative, one to a player each round.',
    notes: [`Blast: ${COUNTER_TERMS.blast.meaning}`, `Plan: ${COUNTER_TERMS.plan.meaning}`],
  },
  {
    title: 'Eliminating a player',
    rules: ['12.6.2'],
    meaning: 'In Twin Suns, knocking out another player heals your base by 5.',
  },
  { title: LAST_PHASE.name, rules: ['12.7.1'], meaning: LAST_PHASE.meaning, also: 'twin suns' },
]);

export const UNLIMITED_ENTRIES: readonly Entry[] = [
  ...THE_ROUND,
  ...CARDS,
  ...FIGHTING,
  ...KEYWORD_ENTRIES,
  ...ABILITIES,
  ...TOKENS,
  ...MANY_PLAYERS,
];

/** The entry that a citation in the log leads to. */
export const entryForRule = (rule: string): Entry | undefined =>
  UNLIMITED_ENTRIES.find(({ rules }) => rules?.includes(rule));
