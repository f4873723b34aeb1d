import { allCards } from '../../../games/unlimited/catalogue.ts';
import type { CardId, CardInfo } from '../../../games/unlimited/contract/basics.ts';
import type { Icon } from '../../table/paint.ts';
import * as icon from './icons.ts';
import { toneOf } from './palette.ts';

/** The first of these traits that a card has decides its family of emblems, so the most telling come first. */
const FAMILIES: Readonly<Record<string, readonly Icon[]>> = {
  Lightsaber: [icon.lightSabers, icon.lightningSaber, icon.energySword, icon.sparklingSabre],
  'Capital Ship': [icon.lightFighter, icon.heavyFighter, icon.defenseSatellite, icon.strafe],
  Fighter: [icon.starfighter, icon.interceptorShip, icon.spaceship, icon.scoutShip, icon.jetFighter],
  Walker: [icon.walkingScout, icon.walkingTurret, icon.missileMech],
  Tank: [icon.battleTank, icon.greatWarTank, icon.apc],
  Speeder: [icon.jetFighter, icon.speedBoat],
  Transport: [icon.spaceship, icon.scoutShip, icon.lunarModule, icon.rocketThruster, icon.apolloCapsule],
  Vehicle: [icon.apc, icon.spaceship],
  Droid: [
    icon.vintageRobot,
    icon.robotGolem,
    icon.trackedRobot,
    icon.monoWheelRobot,
    icon.androidMask,
    icon.battleMech,
  ],
  Undead: [icon.shamblingZombie, icon.mummyHead],
  Ewok: [icon.bearFace],
  Gungan: [icon.fishMonster],
  Kaminoan: [icon.dna1, icon.alienStare],
  Tusken: [icon.turban],
  Musician: [icon.lyre, icon.banjo],
  Nihil: [icon.gasMask, icon.pirateFlag],
  Wookiee: [icon.sasquatch, icon.gorilla, icon.bearHead],
  Hutt: [icon.toadTeeth, icon.frog],
  Creature: [icon.beastEye, icon.seaSerpent, icon.ogre, icon.wolfHead, icon.alienBug],
  Sith: [icon.overlordHelm, icon.warlockHood, icon.lightningHelix],
  Inquisitor: [icon.blackKnightHelm, icon.warlockHood],
  Night: [icon.witchFace, icon.cauldron],
  Jedi: [icon.robe, icon.meditation, icon.lightSabers],
  Mandalorian: [icon.barbute, icon.spartanHelmet, icon.lightHelm, icon.jetpack],
  'Bounty Hunter': [icon.samusHelmet, icon.cyborgFace, icon.hoodedAssassin, icon.bandit, icon.crosshair],
  Pilot: [icon.planePilot, icon.astronautHelmet, icon.fullMotorcycleHelmet],
  Clone: [icon.crestedHelmet, icon.visoredHelm, icon.robotHelmet, icon.spaceSuit],
  Trooper: [
    icon.robotHelmet,
    icon.samusHelmet,
    icon.spaceSuit,
    icon.gasMask,
    icon.fullMotorcycleHelmet,
    icon.astronautHelmet,
  ],
  Weapon: [icon.rayGun, icon.bolterGun, icon.laserBlast, icon.laserTurret],
  Armor: [icon.chestArmor, icon.shoulderArmor, icon.armorVest],
  Bounty: [icon.wantedReward, icon.humanTarget, icon.twoCoins],
  Modification: [icon.gears, icon.cog],
  Item: [icon.grapple, icon.jetpack, icon.ammoBox],
  Force: [icon.magicPalm, icon.mightyForce, icon.meditation, icon.psychicWaves, icon.cowled],
  Official: [icon.captainHatProfile, icon.starMedal, icon.publicSpeaker, icon.rank3, icon.laurelCrown],
  Jawa: [icon.cloak, icon.cowled],
  "Twi'lek": [icon.womanElfFace, icon.tritonHead],
  Disaster: [icon.explodingPlanet, icon.burningMeteor],
  Law: [icon.scales, icon.gavel],
  Condition: [icon.handcuffs, icon.imprisoned, icon.manacles],
  Supply: [icon.cargoCrate, icon.medicalPack, icon.ammoBox, icon.twoCoins],
  Trick: [icon.smokeBomb, icon.dominoMask, icon.trapMask, icon.cardJoker],
  Gambit: [icon.rollingDices, icon.cardRandom, icon.chessKnight],
  Plan: [icon.treasureMap, icon.radarSweep, icon.brain, icon.chessRook],
  Tactic: [
    icon.strikingArrows,
    icon.encirclement,
    icon.onTarget,
    icon.bullseye,
    icon.blaster,
    icon.rallyTheTroops,
    icon.brightExplosion,
  ],
  Learned: [icon.enlightenment, icon.bookAura, icon.brain],
  Innate: [icon.innerSelf, icon.biceps, icon.fist, icon.heartInside],
  Underworld: [
    icon.bandit,
    icon.pirateSkull,
    icon.crossedPistols,
    icon.spy,
    icon.alienStare,
    icon.robberMask,
  ],
  Spectre: [icon.spectre, icon.libertyWing],
  Naboo: [icon.waterfall, icon.crown],
  Resistance: [icon.hawkEmblem, icon.condorEmblem],
  'New Republic': [icon.starFlag, icon.wingedEmblem],
  Republic: [icon.capitol, icon.steelwingEmblem],
  Separatist: [icon.nestedHexagons, icon.mechaMask],
  'First Order': [icon.verticalBanner, icon.blackKnightHelm],
  Rebel: [icon.libertyWing, icon.condorEmblem, icon.wingedEmblem, icon.eagleEmblem, icon.rallyTheTroops],
  Imperial: [icon.cog, icon.rank3, icon.imperialCrown],
  Fringe: [icon.hoodedFigure, icon.westernHat, icon.cloakDagger, icon.alienStare],
  'Death Star': [icon.deathStar],
  Hoth: [icon.igloo],
  Dagobah: [icon.swamp],
  Tatooine: [icon.desert],
  'Cloud City': [icon.spaceNeedle],
  Kessel: [icon.mineWagon],
  Sorgan: [icon.village],
  Takodana: [icon.castle],
  Scarif: [icon.radarDish],
  Eadu: [icon.factory],
  Coruscant: [icon.modernCity, icon.capitol, icon.templeGate, icon.spaceNeedle],
  Lothal: [icon.controlTower, icon.ancientRuins],
  Jedha: [icon.templeGate, icon.crystalCluster],
  Atollon: [icon.radarDish],
  Vardos: [icon.modernCity],
  Corellia: [icon.cargoCrane],
  Concordia: [icon.goldMine],
  Nevarro: [icon.village, icon.smokingVolcano],
  Geonosis: [icon.factory, icon.mountains],
  Mustafar: [icon.smokingVolcano],
  Vassek: [icon.castle],
  Utapau: [icon.undergroundCave],
  'Oba Diah': [icon.castle],
  Zanbar: [icon.swamp],
  Mandalore: [icon.habitatDome],
  Christophsis: [icon.crystalCluster],
  Onderon: [icon.greekTemple],
  Kamino: [icon.oilRig],
  Castilon: [icon.oilRig],
  'Yavin 4': [icon.mayanPyramid],
  Ryloth: [icon.mountains],
  Nadiri: [icon.cargoCrane],
  "D'Qar": [icon.bunker],
  Endor: [icon.forest],
  'Starkiller Base': [icon.explodingPlanet],
  Ilum: [icon.crystalCluster],
  Mortis: [icon.templeGate],
  Dathomir: [icon.undergroundCave],
  'Starlight Beacon': [icon.lighthouse],
  Malachor: [icon.mayanPyramid],
  Zeffo: [icon.ancientRuins],
  'Narkina 5': [icon.prisoner],
  Wayland: [icon.mountains],
  'Hosnian Prime': [icon.capitol],
  Ferrix: [icon.factory],
  Aldhani: [icon.bunker],
  Lowick: [icon.island],
  Cantonica: [icon.pokerHand],
  Quarzite: [icon.crystalCluster],
  'Segra Milo': [icon.undergroundCave],
  Bracca: [icon.cargoCrane],
  'Stygeon Prime': [icon.prisoner],
  Serenno: [icon.castle],
  Seatos: [icon.ancientRuins],
  Pillio: [icon.island],
  Peridea: [icon.ancientRuins],
  Kalevala: [icon.castle],
};
/** Tokens come in crowds, so each has an emblem of its own choosing. */
const TOKENS: Readonly<Record<CardId, Icon>> = {
  shield: icon.energyShield,
  experience: icon.upgrade,
  advantage: icon.muscleUp,
  'battle-droid': icon.robotAntennas,
  'clone-trooper': icon.crestedHelmet,
  'tie-fighter': icon.interceptorShip,
  xwing: icon.starfighter,
  spy: icon.spy,
  mandalorian: icon.barbute,
  'the-force': icon.glowingHands,
  credit: icon.coinsPile,
};
const BASES = [icon.modernCity, icon.controlTower, icon.bunker, icon.habitatDome];
const OTHERS = [icon.ringedPlanet, icon.concentrationOrb];

export const EMBLEM_TRAITS: readonly string[] = Object.keys(FAMILIES);

function familyOf(card: CardInfo): readonly Icon[] {
  const byTrait = FAMILIES[EMBLEM_TRAITS.find((trait) => card.traits.includes(trait)) ?? ''];
  return byTrait ?? (card.type === 'base' ? BASES : OTHERS);
}

/** Each family is dealt round among its cards colour by colour, so that look-alikes are as few as can be. */
function dealEmblems(): Map<CardId, Icon | undefined> {
  const dealt = new Map<readonly Icon[], number>();
  const cards = allCards().toSorted((a, b) => toneOf(a).hue - toneOf(b).hue || (a.id < b.id ? -1 : 1));
  return new Map(
    cards.map((card) => {
      const family = familyOf(card);
      const turn = dealt.get(family) ?? 0;
      dealt.set(family, turn + 1);
      return [card.id, family[turn % family.length]];
    }),
  );
}

let emblems: Map<CardId, Icon | undefined> | undefined;

export function emblemOf(card: CardInfo): Icon {
  emblems ??= dealEmblems();
  return TOKENS[card.id] ?? emblems.get(card.id) ?? familyOf(card)[0] ?? icon.ringedPlanet;
}
