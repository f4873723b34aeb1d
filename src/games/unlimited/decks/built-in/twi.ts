import type { BuiltInDeck } from '../built-in.ts';

// prettier-ignore
const decks: readonly BuiltInDeck[] = [
  {
    id: 'ahsoka-twi', name: 'Ahsoka Tano starter', kind: 'starter', era: 'TWI',
    leaders: ['ahsoka-tano#snips'], base: 'tipoca-city',
    cards: {
      '332nd-stalwart': 3, '501st-liberator': 1, 'admiral-yularen#advising-caution': 1,
      'ahsokas-padawan-lightsaber': 3, 'anakin-skywalker#maverick-mentor': 3,
      'anakins-interceptor#where-the-fun-begins': 1, 'batch-brothers': 1, 'captain-rex#lead-by-example': 3,
      'clone-commander-cody#commanding-the-212th': 1, 'clone-heavy-gunner': 2, 'coruscant-guard': 1,
      'dendups-loyalist': 2, 'drop-in': 2, 'echo#valiant-arc-trooper': 1, 'encouraging-leadership': 2,
      'eta2-light-interceptor': 1, 'grenade-strike': 2, 'hevy#staunch-martyr': 1, 'open-fire': 3,
      'outflank': 2, 'patrolling-vwing': 2, 'phase-i-clone-trooper': 3, 'republic-arc170': 2,
      'republic-commando': 2, 'republic-tactical-officer': 1, 'shaak-ti#unity-wins-wars': 1,
      'soldier-of-the-501st': 1, 'synchronized-strike': 1, 'tranquility#inspiring-flagship': 1,
    },
  },
  {
    id: 'grievous-twi', name: 'General Grievous starter', kind: 'starter', era: 'TWI',
    leaders: ['general-grievous#general-of-the-droid-armies'], base: 'lair-of-grievous',
    cards: {
      'admiral-trench#holding-the-line': 1, 'b1-security-team': 1, 'battle-droid-escort': 3,
      'confederate-courier': 2, 'droid-cohort': 1, 'droid-deployment': 2, 'droid-starfighter': 2,
      'generals-guardian': 3, 'grievouss-wheel-bike': 3, 'hailfire-tank': 2, 'in-pursuit': 2,
      'independent-senator': 1, 'kraken#confederate-tactician': 1, 'magnaguard-wing-leader': 1,
      'merciless-contest': 3, 'obedient-vanguard': 3, 'on-the-doorstep': 1, 'patrolling-vwing': 2,
      'poggle-the-lesser#archduke-of-the-stalgasin-hive': 1, 'political-pressure': 1,
      'private-manufacturing': 1, 'separatist-commando': 3, 'separatist-super-tank': 1,
      'soulless-one#customized-for-grievous': 1, 'subjugating-starfighter': 1, 'super-battle-droid': 2,
      'tactical-droid-commander': 1, 'the-invisible-hand#imposing-flagship': 1, 'tridroid-suppressor': 1,
      'waylay': 2,
    },
  },
  {
    id: 'bossk-lair-twi', name: 'Bossk, Lair of Grievous', kind: 'tournament', era: 'TWI',
    leaders: ['bossk#hunting-his-prey'], base: 'lair-of-grievous',
    cards: {
      'admiral-piett#captain-of-the-executor': 2, 'bounty-hunters-quarry': 3, 'cell-block-guard': 1,
      'daring-raid': 2, 'darth-vader#commanding-the-first-legion': 3, 'death-mark': 2, 'force-choke': 2,
      'gamorrean-retainer': 2, 'huyang#enduring-instructor': 2, 'kylos-tie-silencer#ruthlessly-efficient': 2,
      'maul#shadow-collective-visionary': 3, 'overwhelming-barrage': 3, 'phaseiii-dark-trooper': 3,
      'price-on-your-head': 3, 'punishing-one#dengars-jumpmaster': 3, 'reinforcement-walker': 2,
      'resupply': 3, 'ruthless-raider': 3, 'salacious-crumb#obnoxious-pet': 2, 'superlaser-technician': 3,
      'timely-intervention': 1,
    },
  },
];

export default decks;
