import type { Seat } from '../../games/game.ts';
import { unitCard, type Faction, type Rank, type UnitType } from '../../games/legion/content/index.ts';
import type { MarkerKind, TableView, Tokens } from '../../games/legion/contract/table.ts';
import type { Icon } from '../table/paint.ts';
import * as icon from './icons.ts';
import * as plain from './token-icons.ts';

export type Colour = 'blue' | 'red';

export const colourOf = ({ blue }: Pick<TableView, 'blue'>, seat: Seat): Colour =>
  seat === blue ? 'blue' : 'red';

/** Blue's bases are light and red's dark, so that they differ by more than their hue. */
export const PAINTS = {
  blue: { line: '#5fd4ff', face: ['#9adcfb', '#3f9fdb'], emblem: '#06223a', rim: '#0b3c5e' },
  red: { line: '#ff7a72', face: ['#7c1d22', '#380a10'], emblem: '#ffd9d2', rim: '#ff6a5e' },
} as const;

export const INKS = { ask: '#ffc24b', good: '#62e3a4', bad: '#ff7a72', plain: '#e4f1fb', dark: '#05080f' };

const BY_NAME: readonly (readonly [RegExp, Icon])[] = [
  [/vader|dooku/, icon.sith],
  [/luke|obi-wan/, icon.jedi],
  [/grievous/, icon.cyborg],
  [/veers|krennic/, icon.officer],
  [/leia|han-solo/, icon.hero],
  [/mortar/, icon.mortar],
  [/strike-team|marksmen/, icon.sniper],
  [/geonosian/, icon.insect],
  [/droidekas/, icon.roller],
  [/spider|crab/, icon.spider],
  [/bike|barc|stap/, icon.bike],
  [/tank/, icon.tank],
  [/b2-|aqua|magnaguard/, icon.heavyDroid],
];

const BY_TYPE: Readonly<Record<Exclude<UnitType, 'trooper'>, Icon>> = {
  wookieeTrooper: icon.wookiee,
  cloneTrooper: icon.clone,
  droidTrooper: icon.droid,
  creatureTrooper: icon.beast,
  emplacementTrooper: icon.gun,
  heavyDroidTrooper: icon.heavyDroid,
  groundVehicle: icon.walker,
  repulsorVehicle: icon.flyer,
};

const TROOPERS: Readonly<Record<Faction | 'mercenary', Icon>> = {
  rebels: icon.rebel,
  empire: icon.trooper,
  republic: icon.clone,
  separatists: icon.droid,
  mercenary: icon.outlaw,
};

export function emblemOf(card: string): Icon {
  const { type, faction } = unitCard(card);
  return (
    BY_NAME.find(([name]) => name.test(card))?.[1] ?? (type === 'trooper' ? TROOPERS[faction] : BY_TYPE[type])
  );
}

export const TOKEN_ICONS: Readonly<Record<keyof Tokens, Icon>> = {
  aim: plain.aim,
  dodge: plain.dodge,
  surge: plain.surge,
  standby: plain.standby,
  suppression: plain.suppression,
  observation: plain.observation,
  immobilize: icon.immobilize,
  ion: icon.ion,
  poison: icon.poison,
  shield: plain.shield,
  damage: icon.damage,
  held: plain.wound,
  cachedAim: plain.aim,
  cachedDodge: plain.dodge,
};

export const RANK_ICONS: Readonly<Record<Rank, plain.Token>> = {
  commander: plain.commander,
  operative: plain.operative,
  corps: plain.corps,
  specialForces: plain.specialForces,
  support: plain.support,
  heavy: plain.heavy,
};

export const MARKER_ICONS: Readonly<Record<MarkerKind, Icon>> = {
  objective: icon.flag,
  base: icon.bunker,
  exchange: icon.prisoner,
  scanner: icon.radar,
  bomb: icon.bomb,
  cache: icon.crate,
  core: icon.chip,
  prisoner: icon.prisoner,
  relay: icon.tower,
  smoke: icon.smoke,
  mission: icon.target,
  blast: icon.blast,
  strafe: icon.flyer,
  jammer: icon.dish,
};
