import type { BuiltInDeck } from '../built-in.ts';

// prettier-ignore
const decks: readonly BuiltInDeck[] = [
  {
    id: 'luke-sor', name: 'Luke Skywalker starter', kind: 'starter', era: 'SOR',
    leaders: ['luke-skywalker#faithful-friend'], base: 'administrators-tower',
    cards: {
      '21b-surgical-droid': 1, 'alliance-xwing': 3, 'asteroid-sanctuary': 2, 'auzituck-liberator-gunship': 1,
      'c3po#protocol-droid': 3, 'chewbacca#loyal-companion': 1, 'cloud-city-wing-guard': 1,
      'consular-security-force': 3, 'fleet-lieutenant': 3, 'general-dodonna#massassi-group-commander': 1,
      'han-solo#reluctant-hero': 1, 'leia-organa#defiant-princess': 3, 'lukes-lightsaber': 3,
      'obiwan-kenobi#following-fate': 1, 'r2d2#ignoring-protocol': 3, 'rebel-pathfinder': 1, 'repair': 2,
      'resilient': 1, 'restored-arc170': 2, 'rogue-operative': 1, 'shoot-first': 1, 'snowspeeder': 1,
      'surprise-strike': 2, 'system-patrol-craft': 1, 'vanquish': 3, 'vigilant-honor-guards': 1, 'waylay': 2,
      'wing-leader': 1, 'yoda#old-master': 1,
    },
  },
  {
    id: 'vader-sor', name: 'Darth Vader starter', kind: 'starter', era: 'SOR',
    leaders: ['darth-vader#dark-lord-of-the-sith'], base: 'command-center',
    cards: {
      'admiral-motti#brazen-and-scornful': 3, 'admiral-ozzel#overconfident': 1,
      'admiral-piett#captain-of-the-executor': 1, 'atst': 2, 'blizzard-assault-atat': 1,
      'cell-block-guard': 3, 'death-star-stormtrooper': 3, 'emperor-palpatine#master-of-the-dark-side': 1,
      'first-legion-snowtrooper': 2, 'force-choke': 1, 'general-veers#blizzard-force-commander': 1,
      'gladiator-star-destroyer': 1, 'grand-moff-tarkin#death-star-overseer': 3, 'i-am-your-father': 3,
      'imperial-interceptor': 3, 'maximum-firepower': 1, 'open-fire': 3, 'overwhelming-barrage': 1,
      'recruit': 1, 'relentless#konstantines-folly': 1, 'resupply': 1, 'snowtrooper-lieutenant': 2,
      'superlaser-technician': 3, 'tie-advanced': 1, 'tieln-fighter': 2, 'vaders-lightsaber': 3,
      'viper-probe-droid': 2,
    },
  },
];

export default decks;
