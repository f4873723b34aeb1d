import {
  unitCard,
  UNITS,
  upgradeCard,
  type Army,
  type ArmyUnit,
  type Mode,
  type Rank,
} from '../content/index.ts';

export interface ModeRules {
  readonly name: string;
  readonly points: number;
  /** The fewest and most units of each rank. */
  readonly ranks: Readonly<Record<Rank, readonly [number, number]>>;
}

export const MODE_RULES: Readonly<Record<Mode, ModeRules>> = {
  recon: {
    name: 'Recon',
    points: 600,
    ranks: {
      commander: [1, 1],
      operative: [0, 1],
      corps: [2, 4],
      specialForces: [0, 2],
      support: [0, 2],
      heavy: [0, 1],
    },
  },
  standard: {
    name: 'standard',
    points: 1000,
    ranks: {
      commander: [1, 2],
      operative: [0, 2],
      corps: [3, 6],
      specialForces: [0, 3],
      support: [0, 3],
      heavy: [0, 2],
    },
  },
};

export const unitPoints = ({ id, upgrades }: ArmyUnit): number =>
  upgrades.reduce((sum, upgrade) => sum + upgradeCard(upgrade).points, unitCard(id).points);

export const unitMinis = ({ id, upgrades }: ArmyUnit): number =>
  upgrades.reduce((sum, upgrade) => sum + upgradeCard(upgrade).addsMinis, unitCard(id).minis);

export const armyPoints = ({ units }: Pick<Army, 'units'>): number =>
  units.reduce((sum, unit) => sum + unitPoints(unit), 0);

/** With its subtitle if another unit has the same name. */
export function unitName(id: string): string {
  const { name, subtitle } = unitCard(id);
  return subtitle && UNITS.some((other) => other.name === name && other.id !== id)
    ? `${name} (${subtitle})`
    : name;
}
