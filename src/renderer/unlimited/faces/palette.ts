import type { Aspect, CardInfo } from '../../../games/unlimited/contract/basics.ts';

export const COLOURS = {
  void: '#05080f',
  plate: '#0a111d',
  shadow: 'rgb(4 8 15 / 0.86)',
  text: '#eef6fd',
  dim: '#9db3c8',
  cyan: '#5fd4ff',
  amber: '#ffc24b',
  red: '#ff6f66',
  green: '#62e3a4',
  violet: '#c9a2ff',
} as const;

/** The near seat's first, and then the others' in the order of play. */
const SEAT_COLOURS = [COLOURS.cyan, '#ff9d7a', '#c3e36b', '#f59be0'] as const;

export const seatColour = (seat: number, viewer: number | null, seats: number): string =>
  SEAT_COLOURS[(seat - (viewer ?? 0) + seats) % seats] ?? COLOURS.text;

/** A hue and a saturation, from which a card's lighter and darker shades are made. */
export interface Tone {
  readonly hue: number;
  readonly saturation: number;
}

export const ASPECT_TONES: Readonly<Record<Aspect, Tone>> = {
  vigilance: { hue: 210, saturation: 80 },
  command: { hue: 145, saturation: 58 },
  aggression: { hue: 2, saturation: 72 },
  cunning: { hue: 44, saturation: 82 },
  villainy: { hue: 272, saturation: 34 },
  heroism: { hue: 42, saturation: 20 },
};
const NEUTRAL: Tone = { hue: 208, saturation: 14 };

export const shade = ({ hue, saturation }: Tone, lightness: number, alpha = 1): string =>
  `hsl(${hue} ${saturation}% ${lightness}% / ${alpha})`;

/** A card takes its colour from its first coloured aspect, and only failing that from Villainy or Heroism. */
export function toneOf(card: CardInfo): Tone {
  const aspect = card.aspects.find((each) => each !== 'villainy' && each !== 'heroism') ?? card.aspects[0];
  return aspect ? ASPECT_TONES[aspect] : NEUTRAL;
}
