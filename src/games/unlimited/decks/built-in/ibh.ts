import type { BuiltInDeck } from '../built-in.ts';

// prettier-ignore
const decks: readonly BuiltInDeck[] = [
  {
    id: 'vader-ibh', name: 'Darth Vader intro', kind: 'intro', era: 'IBH',
    leaders: ['darth-vader#dont-fail-me-again'], base: 'forward-command-post',
    cards: {
      'admiral-ozzel#as-clumsy-as-he-is-stupid': 2, 'admiral-piett#in-command-now': 2,
      'avenger#hunting-the-rebels': 1, 'blizzard-force-atst': 3, 'blizzard-one#veers-at-the-helm': 1,
      'death-squadron-star-destroyer': 2, 'eweb-gunner': 2, 'first-legion-trooper': 3,
      'general-veers#leading-the-assault': 2, 'ground-assault-atat': 2, 'hoth-lieutenant': 2,
      'i-want-proof-not-leads': 2, 'imperial-deck-officer': 2, 'lambda-shuttle': 3, 'rampaging-wampa': 1,
      'scouting-tie-fighter': 3, 'snowtrooper': 3, 'snowtrooper-vanguard': 3, 'surface-assault-bomber': 3,
      'target-the-main-generator': 2, 'the-desolation-of-hoth': 1, 'too-strong-for-blasters': 2,
      'were-in-trouble': 2, 'you-have-failed-me': 1,
    },
  },
  {
    id: 'leia-ibh', name: 'Leia Organa intro', kind: 'intro', era: 'IBH',
    leaders: ['leia-organa#get-to-your-transports'], base: 'echo-caverns',
    cards: {
      'bright-hope#narrow-escape': 2, 'c3po#oh-dear-oh-dear': 2, 'chewbacca#rrruuuurrr': 2,
      'echo-coordinator': 3, 'evacuation-escort': 3, 'general-rieekan#stalwart-tactician': 2,
      'go-for-the-legs': 2, 'gr75-medium-transport': 3, 'han-solo#scruffylooking-nerf-herder': 2,
      'hoth-trooper': 3, 'ill-cover-for-you': 2, 'improvised-detonation': 2, 'ion-cannon': 2,
      'ive-found-them': 2, 'luke-skywalker#do-you-read-me': 1, 'millennium-falcon#bucket-of-bolts': 1,
      'r2d2#known-to-make-mistakes': 2, 'rebellion-ywing': 3, 'recovery': 1, 'rogue-squadron-speeder': 3,
      'tauntaun-mount': 3, 'trench-defender': 3, 'watch-this': 1,
    },
  },
];

export default decks;
