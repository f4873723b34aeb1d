import type { BuiltInDeck } from '../built-in.ts';

// prettier-ignore
const decks: readonly BuiltInDeck[] = [
  {
    id: 'boba-jtl', name: 'Boba Fett spotlight', kind: 'spotlight', era: 'JTL',
    leaders: ['boba-fett#any-methods-necessary'], base: 'jabbas-palace',
    cards: {
      'allegiant-general-pryde#ruthless-and-loyal': 1, 'boba-fett#feared-bounty-hunter': 1,
      'bossk#hunt-by-instinct': 3, 'daring-raid': 3, 'dengar#crude-and-slovenly': 2,
      'electromagnetic-pulse': 1, 'elite-p38-starfighter': 2, 'fetts-firespray#feared-silhouette': 3,
      'fetts-firespray#pursuing-the-bounty': 1, 'fifth-brother#fear-hunter': 2, 'first-legion-snowtrooper': 3,
      'first-order-stormtrooper': 3, 'force-choke': 3, 'grenade-strike': 1,
      'hounds-tooth#reliable-and-deadly': 3, 'hunting-aggressor': 2, 'ig2000#assassins-aggressor': 1,
      'ig88#murderous-phlutdroid': 1, 'imperial-interceptor': 2, 'no-disintegrations': 3,
      'no-good-to-me-dead': 3, 'tie-bomber': 3, 'zygerrian-starhopper': 3,
    },
  },
  {
    id: 'han-jtl', name: 'Han Solo spotlight', kind: 'spotlight', era: 'JTL',
    leaders: ['han-solo#never-tell-me-the-odds'], base: 'echo-base',
    cards: {
      'admiral-ackbar#brilliant-strategist': 1, 'blue-leader#scarif-air-support': 2,
      'boshek#charismatic-smuggler': 2, 'cartel-turncoat': 3, 'chewbacca#faithful-first-mate': 3,
      'clone-commander-cody#commanding-the-212th': 1, 'clone-deserter': 3, 'commandeer': 1,
      'dagger-squadron-pilot': 3, 'death-space-skirmisher': 1, 'ezra-bridger#resourceful-troublemaker': 2,
      'greedo#slow-on-the-draw': 2, 'huyang#enduring-instructor': 1, 'its-a-trap': 1,
      'leia-organa#pilots-to-your-stations': 2, 'millennium-falcon#get-out-and-push': 3,
      'never-tell-me-the-odds': 3, 'nien-nunb#loyal-copilot': 1, 'r2d2#artooooooooo': 2, 'shoot-first': 1,
      'shuttle-tydirium#fly-casual': 3, 'tandem-assault': 2, 'the-mandalorian#weathered-pilot': 1,
      'waylay': 3, 'wolf-pack-escort': 3,
    },
  },
];

export default decks;
