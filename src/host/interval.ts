const Z = 1.96;

export type Interval = [low: number, high: number];

/** Wilson's 95% interval for the share of games won. */
export function wilsonInterval(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const centre = (wins + (Z * Z) / 2) / (games + Z * Z);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + (Z * Z) / 4)) / (games + Z * Z);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

interface Sample {
  readonly wins: number;
  readonly games: number;
}

/** The first win rate less the second, with Newcombe's 95% interval. Null if either has no games. */
export function difference(a: Sample, b: Sample): { value: number; interval: Interval } | null {
  if (a.games === 0 || b.games === 0) return null;
  const [rateA, rateB] = [a.wins / a.games, b.wins / b.games];
  const [lowA, highA] = wilsonInterval(a.wins, a.games);
  const [lowB, highB] = wilsonInterval(b.wins, b.games);
  const value = rateA - rateB;
  return {
    value,
    interval: [
      value - Math.hypot(rateA - lowA, highB - rateB),
      value + Math.hypot(highA - rateA, rateB - lowB),
    ],
  };
}
