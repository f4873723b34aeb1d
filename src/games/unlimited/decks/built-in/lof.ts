import type { BuiltInDeck } from '../built-in.ts';

// prettier-ignore
const decks: readonly BuiltInDeck[] = [
  {
    id: 'maul-lof', name: 'Darth Maul spotlight', kind: 'spotlight', era: 'LOF',
    leaders: ['darth-maul#sith-revealed'], base: 'shadowed-undercity',
    cards: {
      'acolyte-of-the-beyond': 2, 'battle-fury': 2, 'chirrut-imwe#blind-but-not-deaf': 2,
      'count-dooku#fallen-jedi': 1, 'darth-mauls-lightsaber': 3, 'darth-sidious#the-phantom-menace': 3,
      'darth-tyranus#servant-of-sidious': 3, 'drain-essence': 3, 'fallen-lightsaber': 1, 'infused-brawler': 2,
      'karis#we-dont-like-strangers': 2, 'kylo-ren#i-know-your-story': 2, 'merrin#alone-with-the-dead': 2,
      'nightsister-warrior': 3, 'oggdo-bogdo#bogano-brute': 1, 'pong-krell#its-treason-then': 1,
      'savage-opress#imbued-with-hate': 2, 'scimitar#sith-infiltrator': 3, 'sith-holocron': 1,
      'strikeship': 3, 'talzins-assassin': 3, 'thralls-of-the-coven': 2, 'wampa': 3,
    },
  },
  {
    id: 'quigon-lof', name: 'Qui-Gon Jinn spotlight', kind: 'spotlight', era: 'LOF',
    leaders: ['quigon-jinn#student-of-the-living-force'], base: 'jedi-temple',
    cards: {
      'anakin-skywalker#force-prodigy': 3, 'curious-flock': 3, 'depa-billaba#a-higher-purpose': 2,
      'han-solo#has-his-moments': 1, 'impossible-escape': 2, 'jedi-sentinel': 3, 'jtype-nubian-starship': 2,
      'kelleran-beq#the-sabered-hand': 2, 'luke-skywalker#a-heros-beginning': 1, 'luminous-beings': 1,
      'maz-kanata#pirate-queen': 1, 'maz-kanata#the-light-guides': 2, 'obiwan-kenobi#protective-padawan': 3,
      'paladin-training-corvette': 2, 'quigon-jinns-aethersprite#guided-by-the-force': 3,
      'quigon-jinns-lightsaber': 3, 'r2d2#full-of-solutions': 2, 'refugee-of-the-path': 3, 'sneak-attack': 1,
      'stinger-mantis#where-are-we-going': 2, 'the-will-of-the-force': 3, 'tridroid-suppressor': 2,
      'youngling-padawan': 3,
    },
  },
];

export default decks;
