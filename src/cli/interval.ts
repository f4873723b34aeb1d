const Z = 1.96;

/** Wilson's 95% interval for the share of games won. */
export function wilsonInterval(wins: number, games: number): [low: number, high: number] {
  const centre = (wins + (Z * Z) / 2) / (games + Z * Z);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
