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
  Wookiee: [icon.sasquatch, icon.gorilla, icon.bearHead],
  Hutt: [icon.toadTeeth, icon.frog],
  Creature: [icon.beastEye, icon.seaSerpent, icon.ogre, icon.wolfHead, icon.alienBug],
  Sith: [icon.overlordHelm, icon.warlockHood, icon.lightningHelix],
  Inquisitor: [icon.blackKnightHelm, icon.warlockHood],
  Jedi: [icon.robe, icon.meditation, icon.lightSabers],
  Mandalorian: [icon.barbute, icon.spartanHelmet, icon.lightHelm, icon.jetpack],
  'Bounty Hunter': [icon.samusHelmet, icon.cyborgFace, icon.hoodedAssassin, icon.bandit, icon.crosshair],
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
};
const BASES = [icon.modernCity, icon.controlTower, icon.bunker, icon.habitatDome];
const OTHERS = [icon.ringedPlanet, icon.concentrationOrb];

function familyOf(card: CardInfo): readonly Icon[] {
  const byTrait = Object.entries(FAMILIES).find(([trait]) => card.traits.includes(trait))?.[1];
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
  if (card.token && card.type === 'upgrade') return card.upgradePower ? icon.upgrade : icon.energyShield;
  emblems ??= dealEmblems();
  return emblems.get(card.id) ?? icon.ringedPlanet;
}
