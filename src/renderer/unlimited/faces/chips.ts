import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import type { SideView, UnitView } from '../../../games/unlimited/contract/table.ts';
import { box, type Box } from '../../table/geometry.ts';
import { drawIcon, fill, letter, outline, rounded, type Icon, type Pen } from '../../table/paint.ts';
import { hasKeyword, infoOf, isCoordinateOff, isPilot } from '../showing.ts';
import { emblemOf } from './emblems.ts';
import * as icon from './icons.ts';
import { COLOURS } from './palette.ts';

/** A small mark on a tile. */
export interface Chip {
  readonly icon: Icon;
  readonly colour: string;
  readonly count?: number;
  /** A line through it says that it is off. */
  readonly isStruck?: boolean;
}

const BADGE_CHIPS: Readonly<Record<UnitView['badges'][number], Chip>> = {
  cannotBeAttacked: { icon: icon.sightDisabled, colour: COLOURS.red },
  cannotReady: { icon: icon.padlock, colour: COLOURS.red },
  cannotAttackBases: { icon: icon.bunker, colour: COLOURS.red },
  abilitiesLost: { icon: icon.silenced, colour: COLOURS.red },
  stolen: { icon: icon.grab, colour: COLOURS.red },
  cannotAttack: { icon: icon.peaceDove, colour: COLOURS.red },
  isLeader: { icon: icon.crown, colour: COLOURS.amber },
  hidden: { icon: icon.dominoMask, colour: COLOURS.cyan },
  coordinated: { icon: icon.linkedRings, colour: COLOURS.green },
};
const COORDINATE_OFF: Chip = { icon: icon.linkedRings, colour: '#76879a', isStruck: true };
const TOKEN_COLOURS: Readonly<Record<CardId, string>> = {
  shield: COLOURS.cyan,
  experience: COLOURS.green,
  advantage: '#ffa066',
};

const chipFor = (chipIcon: Icon, colour: string, count: number): Chip[] =>
  count > 0 ? [{ icon: chipIcon, colour, count }] : [];

/** `unnamed` is how many of its upgrades the tile has no room to name. */
export function unitChips(unit: UnitView, unnamed: number): Chip[] {
  const upgrades = unit.upgrades.map(({ card }) => cardInfo(card));
  const tokens = [...new Set(upgrades.filter((card) => card.token))].flatMap((token) =>
    chipFor(
      emblemOf(token),
      TOKEN_COLOURS[token.id] ?? COLOURS.text,
      upgrades.filter((card) => card === token).length,
    ),
  );
  return [
    ...chipFor(icon.shield, '#dfe9f5', Number(hasKeyword(unit, 'sentinel'))),
    ...tokens,
    ...chipFor(icon.laurelCrown, COLOURS.amber, Number(infoOf(unit).type === 'leader')),
    ...chipFor(icon.steeringWheel, COLOURS.cyan, unit.upgrades.filter((each) => isPilot(each.card)).length),
    ...chipFor(icon.dramaMasks, COLOURS.text, Number(unit.copyOf !== undefined)),
    ...(isCoordinateOff(unit) ? [COORDINATE_OFF] : []),
    ...chipFor(icon.cog, COLOURS.text, Math.min(unnamed, upgrades.filter((card) => !card.token).length)),
    ...chipFor(icon.handcuffs, COLOURS.amber, unit.captured.length),
    ...chipFor(icon.crosshair, COLOURS.amber, Number(hasKeyword(unit, 'bounty'))),
    ...unit.badges.map((badge) => BADGE_CHIPS[badge]),
    ...chipFor(icon.hourglass, COLOURS.violet, unit.effects.length),
  ];
}

export const baseChips = ({ base, effects }: SideView): Chip[] => [
  ...chipFor(icon.handcuffs, COLOURS.amber, base.captured.length),
  ...chipFor(icon.hourglass, COLOURS.violet, base.effects.length + effects.length),
];

const countOn = ({ count = 1 }: Chip): string => (count > 1 ? String(count) : '');

const widthOf = (chip: Chip, size: number): number => size + countOn(chip).length * size * 0.45;

/** Returns its width. */
export function drawChip(pen: Pen, chip: Chip, x: number, y: number, size: number): number {
  const width = widthOf(chip, size);
  const plate = rounded(box(x, y, width, size), 4);
  fill(pen, plate, COLOURS.shadow);
  outline(pen, plate, chip.colour);
  drawIcon(pen, chip.icon, x + size / 2, y + size / 2, size - 4, chip.colour);
  if (chip.isStruck) outline(pen, new Path2D(`M${x + 2} ${y + 2}l${size - 4} ${size - 4}`), '#fff', 2);
  letter(pen, countOn(chip), x + size - 1.5, y + size / 2, {
    size: Math.max(12, size - 4),
    weight: 700,
    colour: '#fff',
    align: 'left',
  });
  return width;
}

/** Along the top of a picture; they wrap, and shrink when there are many. */
export function drawChips(pen: Pen, chips: readonly Chip[], area: Box): void {
  const size = area.height > 70 ? 21 : chips.length > 3 ? 14 : 17;
  let [x, y] = [area.x + 3, area.y + 2];
  for (const chip of chips) {
    if (x + widthOf(chip, size) > area.x + area.width - 2) [x, y] = [area.x + 3, y + size + 1];
    x += drawChip(pen, chip, x, y, size) + 2;
  }
}
