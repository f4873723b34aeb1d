import { keywordValue, type Weapon } from '../content/index.ts';
import { ATTACK_COLORS, ATTACK_FACES, blockChance, chanceOf, poolSize } from '../dice/index.ts';
import { cardOf, has, profileOf, valueOf, type Profile } from '../rules/profile.ts';
import type { Unit } from '../rules/state.ts';
import { thresholdOf, woundsLeft } from '../rules/units.ts';

// Estimates that are hundreds of times quicker than the exact odds, for weighing attacks that are not yet on offer.

/** In place of a range band. */
export const MELEE = 0;
const LAST_BAND = 6;
/** What a unit is worth for being a body on an objective, on top of its points. */
const BODY = 25;
/** Spray is taken to catch this many miniatures. */
const SPRAYED = 4;

/** The means of a unit's best pool at one range. */
interface Volley {
  dice: number;
  hits: number;
  crits: number;
  pierce: number;
  impact: number;
  blast: boolean;
}

const meanOf = ({ dice }: Weapon): number =>
  ATTACK_COLORS.reduce((sum, color) => sum + dice[color] * (1 - chanceOf(ATTACK_FACES[color], 'blank')), 0);

const reaches = ({ melee, range }: Weapon, band: number): boolean =>
  band === MELEE ? melee : range !== null && range[0] <= band && band <= range[1];

const HIT_CHANCES = ATTACK_COLORS.map((color) => chanceOf(ATTACK_FACES[color], 'hit'));
const CRIT_CHANCE = chanceOf(ATTACK_FACES.white, 'crit');

function volleyOf(unit: Unit, band: number): Volley {
  const { weapons, card } = profileOf(unit);
  const usable = weapons
    .filter(({ weapon }) => reaches(weapon, band))
    .sort((a, b) => meanOf(b.weapon) - meanOf(a.weapon));
  const volley: Volley = { dice: 0, hits: 0, crits: 0, pierce: 0, impact: 0, blast: false };
  let critical = card.attackSurge === 'crit' ? Infinity : 0;
  unit.figures.forEach(({ from }, mini) => {
    const borne = usable.filter(
      ({ bearer, slot }) => bearer === 'all' || (bearer === 'one' ? mini === 0 : slot === from),
    );
    for (const { weapon } of borne.slice(0, Math.max(1, valueOf(unit, 'arsenal')))) {
      const times = keywordValue(weapon.keywords, 'spray') > 0 ? SPRAYED : 1;
      volley.dice += times * poolSize(weapon.dice);
      ATTACK_COLORS.forEach(
        (color, index) => (volley.hits += times * weapon.dice[color] * HIT_CHANCES[index]!),
      );
      volley.pierce += keywordValue(weapon.keywords, 'pierce');
      volley.impact += keywordValue(weapon.keywords, 'impact');
      volley.blast ||= keywordValue(weapon.keywords, 'blast') > 0;
      critical += keywordValue(weapon.keywords, 'critical');
    }
  });
  const surges = volley.dice * CRIT_CHANCE;
  volley.crits = surges + Math.min(surges, critical);
  if (card.attackSurge === 'hit' || has(unit, 'surgeToHit')) volley.hits += Math.max(0, surges - critical);
  return volley;
}

const volleys = new WeakMap<Unit['figures'], { readonly profile: Profile; readonly byBand: Volley[] }>();

function volleyAt(unit: Unit, band: number): Volley {
  const profile = profileOf(unit);
  let known = volleys.get(unit.figures);
  if (known?.profile !== profile) volleys.set(unit.figures, (known = { profile, byBand: [] }));
  return (known.byBand[Math.min(band, LAST_BAND)] ??= volleyOf(unit, Math.min(band, LAST_BAND)));
}

/** The last band at which it has a weapon. */
export function longestBand(unit: Unit): number {
  return Math.min(
    LAST_BAND,
    Math.max(...profileOf(unit).weapons.map(({ weapon }) => weapon.range?.[1] ?? MELEE), MELEE),
  );
}

/** About the mean of what is left of a dice count with this mean, once up to `less` is taken away. */
function after(mean: number, less: number): number {
  if (less <= 0) return mean;
  return Math.min(mean, (mean - less + Math.sqrt((mean - less) ** 2 + 0.45 * mean)) / 2);
}

const BLOCKS = {
  red: [blockChance('red', false), blockChance('red', true)],
  white: [blockChance('white', false), blockChance('white', true)],
} as const;

export interface Circumstances {
  readonly band: number;
  /** From terrain. */
  readonly cover: number;
  readonly aims: number;
  readonly dodges: number;
}

export function roughWounds(unit: Unit, target: Unit, { band, cover, aims, dodges }: Circumstances): number {
  const volley = volleyAt(unit, band);
  if (volley.dice === 0) return 0;
  const scored = volley.hits + volley.crits;
  const rerolled = Math.min(aims * (2 + valueOf(unit, 'precise')), 0.8 * (volley.dice - scored));
  const boost = 1 + rerolled / volley.dice;
  const shot = band !== MELEE;
  const raised = Math.min(2, cover + valueOf(target, 'cover') + (target.suppression > 0 ? 1 : 0));
  const felt =
    shot && !volley.blast && !has(target, 'unconcerned')
      ? Math.max(0, raised - valueOf(unit, 'sharpshooter'))
      : 0;
  const hits = after(
    volley.hits * boost * (1 - felt / 6),
    dodges + (felt > 0 ? valueOf(target, 'lowProfile') : 0),
  );
  const soft = after(hits, has(target, 'armor') ? volley.impact : 0);
  const through = after(
    volley.crits * boost + hits - soft + after(soft, valueOf(target, 'armor')),
    shot ? target.shield : 0,
  );
  const { defense, defenseSurge } = cardOf(target);
  const blocks = through * BLOCKS[defense][defenseSurge || (shot && has(target, 'deflect')) ? 1 : 0];
  return (
    through - after(blocks, has(target, 'immunePierce') ? 0 : volley.pierce - valueOf(target, 'impervious'))
  );
}

/** How likely an attack with this mean is to defeat a unit that has so many wounds left. */
export function deathChance(left: number, wounds: number): number {
  if (wounds <= 0) return 0;
  return Math.min(wounds, 1 / (1 + Math.exp((left - 0.5 - wounds) / (0.2 + 0.35 * Math.sqrt(wounds)))));
}

/** A unit's points, split into what goes with each wound and what goes with the last. */
export interface Worth {
  readonly left: number;
  readonly perWound: number;
  readonly life: number;
}

export function worthOf(unit: Unit): Worth {
  const { points, startingMinis } = profileOf(unit);
  const whole = startingMinis * thresholdOf(unit, unit.figures[0]?.from ?? -1);
  // A lone miniature fights at full strength until it falls.
  const life = points * (startingMinis === 1 ? 0.35 : 0.1);
  return { left: woundsLeft(unit), perWound: (points - life) / whole, life: life + BODY };
}

/** In points, what an attack with this mean takes from a unit. */
export const lossOf = ({ left, perWound, life }: Worth, wounds: number): number =>
  Math.min(left, wounds) * perWound + deathChance(left, wounds) * life;
