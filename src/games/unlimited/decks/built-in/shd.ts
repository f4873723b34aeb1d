import type { BuiltInDeck } from '../built-in.ts';

// prettier-ignore
const decks: readonly BuiltInDeck[] = [
  {
    id: 'mandalorian-shd', name: 'The Mandalorian starter', kind: 'starter', era: 'SHD',
    leaders: ['the-mandalorian#sworn-to-the-creed'], base: 'dagobah-swamp',
    cards: {
      'cargo-juggernaut': 1, 'chain-code-collector': 2, 'clan-wren-rescuer': 2, 'fell-the-dragon': 1,
      'fennec-shand#loyal-sharpshooter': 1, 'follower-of-the-way': 3, 'foundling': 2,
      'greef-karga#affable-commissioner': 3, 'grogu#irresistible': 3, 'hwk290-freighter': 3,
      'kuiil#i-have-spoken': 1, 'mandalorian-armor': 1, 'mandalorian-warrior': 1,
      'protector-of-the-throne': 2, 'public-enemy': 1, 'razor-crest#reliable-gunship': 3, 'resilient': 2,
      'rich-reward': 2, 'snapshot-reflexes': 2, 'spare-the-target': 1, 'surprise-strike': 1,
      'survivors-gauntlet': 1, 'the-armorer#survival-is-strength': 1, 'the-mandalorians-rifle': 3,
      'this-is-the-way': 1, 'vambrace-grappleshot': 1, 'village-protectors': 3, 'wanted': 2,
    },
  },
  {
    id: 'gideon-shd', name: 'Moff Gideon starter', kind: 'starter', era: 'SHD',
    leaders: ['moff-gideon#formidable-commander'], base: 'remnant-science-facility',
    cards: {
      'calculated-lethality': 3, 'cell-block-guard': 2, 'confiscate': 2, 'death-trooper': 3,
      'discerning-veteran': 1, 'doctor-pershing#experimenting-with-life': 1,
      'general-tagge#concerned-commander': 1, 'gideons-light-cruiser#dark-troopers-station': 3,
      'incinerator-trooper': 3, 'kihraxz-heavy-fighter': 1, 'legal-authority': 1, 'moment-of-glory': 1,
      'outflank': 1, 'outland-tie-vanguard': 3, 'phaseiii-dark-trooper': 3, 'pirate-battle-tank': 2,
      'price-on-your-head': 2, 'privateer-crew': 1, 'remnant-reserves': 1, 'seasoned-shoretrooper': 3,
      'snowtrooper-lieutenant': 2, 'superlaser-technician': 3, 'system-patrol-craft': 2,
      'the-client#dictated-by-discretion': 1, 'timely-intervention': 1, 'top-target': 1,
      'warzone-lieutenant': 2,
    },
  },
  {
    id: 'cad-bane-shd', name: 'Cad Bane, Nevarro City', kind: 'tournament', era: 'SHD',
    leaders: ['cad-bane#he-who-needs-no-introduction'], base: 'nevarro-city',
    cards: {
      'cloudrider': 3, 'crafty-smuggler': 3, 'criminal-muscle': 3, 'enfys-nest#marauder': 3,
      'frozen-in-carbonite': 1, 'fugitive-wookiee': 3, 'jabbas-rancor#pateesa': 2, 'jetpack': 1,
      'lady-proxima#white-worm-matriarch': 3, 'lurking-tie-phantom': 3, 'mercenary-company': 2,
      'pirate-battle-tank': 2, 'pirated-starfighter': 2, 'privateer-scyk': 3, 'smugglers-starfighter': 2,
      'superlaser-technician': 3, 'surprise-strike': 3, 'syndicate-lackeys': 3, 'timely-intervention': 2,
      'warbird-stowaway': 3,
    },
  },
  {
    id: 'gar-saxon-shd', name: 'Gar Saxon, Jabba’s Palace', kind: 'tournament', era: 'SHD',
    leaders: ['gar-saxon#viceroy-of-mandalore'], base: 'jabbas-palace',
    cards: {
      'brutal-traditions': 3, 'calculated-lethality': 1, 'cargo-juggernaut': 3, 'clan-saxon-gauntlet': 3,
      'covert-strength': 3, 'fenn-rau#protector-of-concord-dawn': 3,
      'first-light#headquarters-of-the-crimson-dawn': 1, 'follower-of-the-way': 3, 'foundling': 3,
      'gamorrean-guards': 3, 'jetpack': 3, 'kintan-intimidator': 3, 'look-the-other-way': 3,
      'niima-outpost-constables': 3, 'power-of-the-dark-side': 3, 'privateer-scyk': 3, 'pyke-sentinel': 3,
      'rickety-quadjumper': 3, 'rivals-fall': 3, 'supercommando-squad': 3, 'takedown': 3,
      'vambrace-grappleshot': 3, 'vanquish': 3, 'vigilant-pursuit-craft': 3,
    },
  },
  {
    id: 'han-shd', name: 'Han Solo, Spice Mines', kind: 'tournament', era: 'SHD',
    leaders: ['han-solo#worth-the-risk'], base: 'spice-mines',
    cards: {
      'armed-to-the-teeth': 2, 'bounty-guild-initiate': 3, 'cassian-andor#rebellions-are-built-on-hope': 1,
      'daring-raid': 3, 'desperate-attack': 3, 'disabling-fang-fighter': 2, 'grey-squadron-ywing': 3,
      'heroic-renegade': 3, 'hotshot-dl44-blaster': 2, 'hunting-nexu': 2, 'nite-owl-skirmisher': 3,
      'poe-dameron#quick-to-improvise': 1, 'protector-of-the-throne': 2, 'reckless-gunslinger': 3,
      'rhokai-gunship': 3, 'smugglers-aid': 2, 'stolen-landspeeder': 3, 'tech#source-of-insight': 1,
      'the-chaos-of-war': 2, 'unlicensed-headhunter': 3, 'wookiee-warrior': 2, 'wrecker#boom': 1,
    },
  },
  {
    id: 'hondo-shd', name: 'Hondo Ohnaka, Capital City', kind: 'tournament', era: 'SHD',
    leaders: ['hondo-ohnaka#thats-good-business'], base: 'capital-city',
    cards: {
      'brutal-traditions': 3, 'collections-starhopper': 3, 'covert-strength': 3, 'fell-the-dragon': 3,
      'jabbas-rancor#pateesa': 3, 'kihraxz-heavy-fighter': 3, 'moment-of-glory': 3, 'outland-tie-vanguard': 3,
      'palpatines-return': 3, 'pirate-battle-tank': 3, 'privateer-crew': 3, 'rickety-quadjumper': 3,
      'salacious-crumb#obnoxious-pet': 3, 'superlaser-technician': 3, 'takedown': 3,
      'the-client#dictated-by-discretion': 3, 'timely-intervention': 3, 'vambrace-grappleshot': 3,
      'vanguard-infantry': 3, 'warbird-stowaway': 3, 'weequay-pirate-gang': 3,
    },
  },
  {
    id: 'sabine-chopper-shd', name: 'Sabine Wren, Chopper Base', kind: 'tournament', era: 'SHD',
    leaders: ['sabine-wren#galvanized-revolutionary'], base: 'chopper-base',
    cards: {
      'benthic-two-tubes#partisan-lieutenant': 3, 'cloudrider': 3, 'daring-raid': 3,
      'fighters-for-freedom': 3, 'fleet-lieutenant': 3, 'green-squadron-awing': 3, 'grey-squadron-ywing': 3,
      'hunting-nexu': 3, 'ig11#i-cannot-be-captured': 3, 'medal-ceremony': 3, 'reckless-gunslinger': 3,
      'red-three#unstoppable': 3, 'rhokai-gunship': 3, 'sabine-wren#explosives-artist': 3,
      'star-wing-scout': 3, 'surprise-strike': 3, 'valiant-assault-ship': 3, 'vambrace-flamethrower': 1,
      'wing-leader': 3, 'wrecker#boom': 3,
    },
  },
  {
    id: 'sabine-lab-shd', name: 'Sabine Wren, Energy Conversion Lab', kind: 'tournament', era: 'SHD',
    leaders: ['sabine-wren#galvanized-revolutionary'], base: 'energy-conversion-lab',
    cards: {
      'battlefield-marine': 3, 'bright-hope#the-last-transport': 2,
      'cassian-andor#rebellions-are-built-on-hope': 3, 'fighters-for-freedom': 2, 'fleet-lieutenant': 3,
      'for-a-cause-i-believe-in': 3, 'green-squadron-awing': 3, 'k2so#cassians-counterpart': 3,
      'ketsu-onyo#old-friend': 1, 'medal-ceremony': 3, 'poe-dameron#quick-to-improvise': 3,
      'r2d2#ignoring-protocol': 1, 'rebel-assault': 3, 'rebel-pathfinder': 1, 'red-three#unstoppable': 2,
      'sabine-wren#explosives-artist': 3, 'the-darksaber': 3, 'timely-intervention': 2, 'wing-leader': 3,
      'wrecker#boom': 3,
    },
  },
];

export default decks;
