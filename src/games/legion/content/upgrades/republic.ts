import { FIXED_FRONT, kw, meleeOrRanged, ranged, side, upgrade } from '../declare.ts';
import { SQUAD } from '../phrases.ts';
import type { UpgradeCard } from '../types.ts';

export const REPUBLIC_UPGRADES: readonly UpgradeCard[] = [
  upgrade('z-6-clone-trooper', 'Z-6 Clone Trooper', {
    aliases: ['Z-6 Trooper'],
    slot: 'heavyWeapon',
    points: 22,
    onlyFor: ['clone-trooper-infantry'],
    addsMinis: 1,
    weapons: [ranged('Z-6 Rotary Blaster', [1, 3], { white: 6 })],
  }),
  upgrade('dp-23-clone-trooper', 'DP-23 Clone Trooper', {
    aliases: ['DP-23 Trooper'],
    slot: 'heavyWeapon',
    points: 22,
    onlyFor: ['clone-trooper-infantry'],
    addsMinis: 1,
    weapons: [meleeOrRanged('DP-23 Clone Trooper', [1, 2], { red: 2 }, kw('pierce', 1))],
  }),
  upgrade('rps-6-clone-trooper', 'RPS-6 Clone Trooper', {
    aliases: ['RPS-6 Trooper'],
    slot: 'heavyWeapon',
    points: 23,
    onlyFor: ['clone-trooper-infantry', 'clone-trooper-marksmen'],
    addsMinis: 1,
    weapons: [
      ranged(
        'RPS-6 Rocket Launcher',
        [2, 4],
        { red: 1, black: 1, white: 1 },
        kw('cumbersome'),
        kw('impact', 2),
      ),
    ],
  }),
  upgrade('mortar-clone-trooper', 'Mortar Clone Trooper', {
    slot: 'heavyWeapon',
    points: 20,
    onlyFor: ['clone-trooper-infantry', 'clone-trooper-marksmen'],
    addsMinis: 1,
    weapons: [ranged('Mortar', [2, 4], { black: 2 }, kw('critical', 1), kw('cumbersome'), kw('suppressive'))],
  }),
  upgrade('clone-trooper-infantry-upgrade', 'Clone Trooper Infantry', {
    slot: 'personnel',
    points: 13,
    onlyFor: ['clone-trooper-infantry'],
    addsMinis: 1,
  }),
  upgrade('clone-trooper-infantry-squad', 'Clone Trooper Infantry Squad', {
    ...SQUAD,
    points: 53,
    onlyFor: ['clone-trooper-infantry'],
    addsMinis: 5,
  }),
  upgrade('clone-captain', 'Clone Captain', {
    slot: 'squadLeader',
    points: 22,
    onlyFor: ['clone-trooper-infantry', 'clone-trooper-marksmen', 'arc-troopers', 'arf-troopers'],
    addsMinis: 1,
    keywords: [kw('leader'), kw('outmaneuver'), kw('defend', 1)],
  }),
  upgrade('clone-medic', 'Clone Medic', {
    slot: 'squadLeader',
    points: 20,
    onlyFor: ['clone-trooper-infantry', 'clone-trooper-marksmen', 'arc-troopers', 'arf-troopers'],
    addsMinis: 1,
    keywords: [{ name: 'treat', x: 1, capacity: 1, action: 'free' }],
  }),
  upgrade('clone-commander-upgrade', 'Clone Commander', {
    slot: 'squadLeader',
    points: 30,
    onlyFor: ['clone-trooper-infantry', 'clone-trooper-marksmen', 'arc-troopers', 'arf-troopers'],
    addsMinis: 1,
    keywords: [kw('leader'), kw('inspire', 1), kw('reliable', 1)],
  }),
  upgrade('clone-trooper-marksmen-squad', 'Clone Trooper Marksmen Squad', {
    ...SQUAD,
    points: 53,
    onlyFor: ['clone-trooper-marksmen'],
    addsMinis: 5,
  }),
  upgrade('clone-marksman', 'Clone Marksman', {
    aliases: ['Clone Trooper Marksman'],
    slot: 'personnel',
    points: 14,
    onlyFor: ['clone-trooper-marksmen'],
    addsMinis: 1,
  }),
  upgrade('dc-15x-arc-trooper-sniper', 'DC-15x ARC Trooper Sniper', {
    slot: 'heavyWeapon',
    points: 26,
    onlyFor: ['arc-troopers-strike-team'],
    addsMinis: 1,
    weapons: [
      ranged(
        'DC-15x ARC Trooper',
        [2, 5],
        { black: 1, white: 2 },
        kw('highVelocity'),
        kw('overwhelm'),
        kw('sniperTeam'),
      ),
    ],
  }),
  upgrade('dc-15x-arc-trooper-gunner', 'DC-15x ARC Trooper Gunner', {
    slot: 'heavyWeapon',
    points: 26,
    onlyFor: ['arc-troopers'],
    addsMinis: 1,
    weapons: [ranged('DC-15 Blaster Rifles', [1, 3], { red: 1, black: 3, white: 1 }, kw('overwhelm'))],
  }),
  upgrade('rps-6-arf-trooper', 'RPS-6 ARF Trooper', {
    slot: 'heavyWeapon',
    points: 24,
    onlyFor: ['arf-troopers'],
    addsMinis: 1,
    weapons: [
      ranged('RPS-6 ARF Trooper', [2, 4], { red: 1, black: 1, white: 1 }, kw('cumbersome'), kw('impact', 2)),
    ],
  }),
  upgrade('dc-17m-icws-config', 'DC-17m ICWS Config', {
    aliases: ['DC-17m ICWS'],
    slot: 'armament',
    points: 0,
    onlyFor: ['clone-commandos'],
    keywords: [kw('reconfigure')],
    sides: [
      side({
        weapons: [ranged('DC-17m ICWS Launcher', [1, 2], { black: 2 }, kw('scatter'), kw('impact', 1))],
      }),
      side({
        weapons: [ranged('DC-17m ICWS Sniper', [3, 4], { red: 1 }, kw('highVelocity'), kw('lethal', 1))],
      }),
    ],
  }),
  upgrade('katarn-pattern-armor', 'Katarn Pattern Armor', {
    slot: 'gear',
    points: 0,
    onlyFor: ['clone-commandos'],
    use: 'expend',
    effects: [{ trait: 'capsWounds' }],
    text: 'Cuts the wounds of one attack, other than in melee, down to 1.',
  }),
  upgrade('beam-turret', 'Beam Turret', {
    slot: 'hardpoint',
    points: 15,
    onlyFor: ['saber-class-tank'],
    weapons: [ranged('Beam Cannon', [1, 4], { red: 2 }, kw('beam', 2))],
  }),
  upgrade('twin-laser-turret', 'Twin Laser Turret', {
    slot: 'hardpoint',
    points: 14,
    onlyFor: ['saber-class-tank'],
    weapons: [ranged('Twin Laser Cannon', [1, 3], { black: 3 }, kw('critical', 1))],
  }),
  upgrade('twin-blaster-cannons-isp', 'Twin Blaster Cannons', {
    aliases: ['Twin Blaster Cannons (ISP)'],
    slot: 'hardpoint',
    points: 25,
    onlyFor: ['infantry-support-platform'],
    keywords: [kw('gunslinger')],
    weapons: [ranged('Twin Blaster Cannons', [1, 3], { black: 6 }, FIXED_FRONT, kw('critical', 2))],
  }),
  upgrade('twin-beam-cannons', 'Twin Beam Cannons', {
    slot: 'hardpoint',
    points: 30,
    onlyFor: ['infantry-support-platform'],
    weapons: [ranged('Twin Beam Cannons', [1, 4], { red: 2, white: 2 }, FIXED_FRONT, kw('beam', 2))],
  }),
  upgrade('twin-missile-pods', 'Twin Missile Pods', {
    slot: 'hardpoint',
    points: 25,
    onlyFor: ['infantry-support-platform'],
    keywords: [kw('gunslinger')],
    weapons: [ranged('Missile Pods', [2, 4], { red: 4 }, FIXED_FRONT, kw('impact', 2))],
  }),
  upgrade('barc-rps-6-gunner', 'BARC RPS-6 Gunner', {
    slot: 'crew',
    points: 14,
    onlyFor: ['barc-speeder'],
    weapons: [ranged('RPS-6 Rocket Launcher', [2, 4], { red: 1, black: 1, white: 1 }, kw('impact', 2))],
  }),
  upgrade('barc-twin-laser-gunner', 'BARC Twin Laser Gunner', {
    slot: 'crew',
    points: 12,
    onlyFor: ['barc-speeder'],
    weapons: [
      ranged('Twin Laser', [1, 3], { black: 2, white: 2 }, { name: 'fixed', arcs: ['front', 'rear'] }),
    ],
  }),
];
