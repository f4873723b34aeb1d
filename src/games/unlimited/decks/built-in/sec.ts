import type { BuiltInDeck } from '../built-in.ts';

// prettier-ignore
const decks: readonly BuiltInDeck[] = [
  {
    id: 'padme-sec', name: 'Padmé Amidala spotlight', kind: 'spotlight', era: 'SEC',
    leaders: ['padme-amidala#what-do-you-have-to-hide'], base: 'senate-rotunda',
    cards: {
      'ahsoka-tano#i-learned-it-from-you': 3, 'anakin-skywalker#secret-husband': 3, 'b2emo#thats-two-lies': 1,
      'bail-organa#responding-to-catastrophe': 2, 'bog-down-in-procedure': 2, 'bravo-squadron-fighter': 2,
      'c3po#anything-i-might-do': 1, 'captain-typho#all-necessary-precautions': 3,
      'charged-with-corruption': 1, 'dismantle-the-conspiracy': 1, 'dogfight': 2, 'furtive-handmaiden': 3,
      'hunter#extraordinary-tracker': 1, 'jar-jar-binks#mesa-propose': 1, 'jtype-nubian-starship': 3,
      'kelleran-beq#the-sabered-hand': 1, 'mina-bonteri#stop-this-war': 2, 'mon-mothma#clinging-to-hope': 1,
      'moral-authority': 1, 'n1-starfighter': 2, 'naboo-royal-starship#fit-for-a-queen': 1,
      'naboo-security-force': 2, 'nubian-star-skiff': 2, 'seasoned-fleet-admiral': 1, 'sneaking-suspicion': 3,
      'stinger-mantis#where-are-we-going': 2, 'taylander-shuttle': 1, 'with-thunderous-applause': 2,
    },
  },
  {
    id: 'palpatine-sec', name: 'Chancellor Palpatine spotlight', kind: 'spotlight', era: 'SEC',
    leaders: ['chancellor-palpatine#how-liberty-dies'], base: 'senate-rotunda',
    cards: {
      'armor-of-fortune': 2, 'budget-scheming': 2, 'cad-bane#impressed-now': 3,
      'cantwell-arrestor-cruiser': 1, 'chancellor-palpatine#i-am-the-senate': 1, 'charged-with-murder': 1,
      'corrupt-politician': 3, 'dedra-meero#with-verifiable-data': 1, 'dhani-pilgrim': 2,
      'dogmatic-shock-squad': 3, 'i-am-the-senate': 3, 'isb-shuttle': 3, 'jar-jar-binks#mesa-propose': 1,
      'major-partagaz#healthcare-provider': 1, 'mas-amedda#accomplice-to-power': 2,
      'nute-gunray#escaping-justice': 1, 'onyx-squadron-brute': 3, 'political-bully': 3, 'retaliation': 2,
      'sly-moore#witness-to-power': 2, 'the-chancellors-shuttle#grim-harbinger': 3,
      'the-tragedy-of-plagueis': 1, 'unveiled-might': 2, 'vanee#i-live-to-serve': 2,
      'vice-admiral-rampart#on-schedule': 1, 'when-has-become-now': 1,
    },
  },
  {
    id: 'luke-data-sec', name: 'Luke Skywalker, Data Vault (SEC)', kind: 'tournament', era: 'SEC',
    leaders: ['luke-skywalker#hero-of-yavin'], base: 'data-vault',
    cards: {
      'air-superiority': 3, 'attack-run': 2, 'bb8#happy-beeps': 2, 'black-one#straight-at-them': 3,
      'blue-leader#scarif-air-support': 3, 'chewbacca#faithful-first-mate': 3,
      'cinta-kaz#the-struggle-comes-first': 3, 'hotshot-maneuver': 3, 'jedi-starfighter': 3,
      'luke-skywalker#you-still-with-me': 3, 'millennium-falcon#get-out-and-push': 3,
      'phoenix-squadron-awing': 3, 'poe-dameron#one-hell-of-a-pilot': 2, 'r2d2#artooooooooo': 3,
      'red-five#running-the-trench': 3, 'red-squadron-ywing': 3, 'resistance-blue-squadron': 3,
      'resistance-xwing': 3, 'sabines-masterpiece#crazy-colorful': 3, 'stay-on-target': 2,
      'sudden-ferocity': 3, 'twin-laser-turret': 1,
    },
    sideboard: {
      'eager-escort-fighter': 3, 'kit-fistos-aethersprite#good-hunting': 2, 'lets-call-it-war': 3,
      'shoot-down': 2,
    },
  },
];

export default decks;
