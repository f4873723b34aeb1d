import { KEYWORDS, type Keyword } from '../../../games/unlimited/contract/basics.ts';
import { keywordTerm } from '../../unlimited/glossary.ts';
import type { Entry } from './entry.ts';

/** Each keyword's rule, then what the short meaning on the table leaves out. */
const FINER_POINTS: Readonly<Record<Keyword, readonly [rule: string, ...notes: string[]]>> = {
  ambush: [
    '7.5.5',
    'The attack is optional, belongs to the same action, and can never be aimed at a base.',
    'The unit attacks although it is exhausted. Under the version 2.0 rules it readies first.',
  ],
  bounty: [
    '7.5.13',
    'Defeating your own unit still hands the reward to an opponent, who may turn it down.',
    'A unit with several Bounties pays out each of them.',
  ],
  coordinate: ['v8 7.5.15', 'The unit itself counts toward the three, as do tokens and deployed leaders.'],
  exploit: [
    'v8 7.5.16',
    'Those units are gone before the card arrives. What their defeat sets off waits until it has.',
  ],
  grit: ['7.5.6', 'Damage from the fight that it is in comes too late to strengthen its own blow.'],
  hidden: [
    'v8 7.5.18',
    'Abilities can still pick it, and a unit that also has Sentinel is not hidden at all.',
  ],
  overwhelm: [
    '7.5.7',
    'Nothing spills if a Shield takes the hit.',
    'If the defender is gone before the blow lands, all of it goes to the base.',
  ],
  piloting: [
    'v8 7.5.17',
    'On a Vehicle it is an upgrade and no unit: it adds its Pilot numbers and text, and falls with the Vehicle.',
  ],
  plot: [
    'v8 7.5.19',
    'You still pay its usual cost. Several cards can be played off one deploy, one by one.',
  ],
  raid: ['7.5.8', 'It adds nothing in defence. Raid from several sources is added up.'],
  restore: [
    '7.5.9',
    'The healing comes as the attack begins, so the unit need not survive. Restore from several sources is added up.',
  ],
  saboteur: ['7.5.10', 'Only the Shields of the unit that it attacks are lost.'],
  sentinel: [
    '7.5.11',
    'It guards while exhausted too, but only its own arena. Among several Sentinels, the attacker picks one.',
    'Saboteur gets past it, and so do events and abilities that are not attacks.',
  ],
  shielded: ['7.5.12', 'A rescued unit was not played, so it comes back without one.'],
  smuggle: [
    '7.5.14',
    'The card can help to pay for itself. Its replacement arrives exhausted; an empty deck gives none, and does no harm.',
  ],
  support: ['v8 7.5.20', 'The attacker must be ready. It borrows keywords and text, but no power or HP.'],
};

export const KEYWORD_ENTRIES: readonly Entry[] = KEYWORDS.map((keyword) => {
  const { name, meaning } = keywordTerm(keyword, null);
  const [rule, ...notes] = FINER_POINTS[keyword];
  return { title: name, group: 'Keywords', meaning, notes, rules: [rule] };
});
