import type { Viewer } from '../../game.ts';
import { SPECTATORS } from '../rules/report.ts';
import type { Card } from '../rules/state.ts';

const REFEREE = -1;

/** A viewer, as a bit to test against who has seen a card. */
export const eyesOf = (viewer: Viewer): number =>
  viewer === 'referee' ? REFEREE : viewer === 'spectator' ? SPECTATORS : 1 << viewer;

export const saw = (eyes: number, seenBy: number): boolean => eyes === REFEREE || (seenBy & eyes) !== 0;
export const knows = (eyes: number, card: Card): boolean => saw(eyes, card.knownTo);
/** The viewer knows that the card is here or in a like place, but not which record it is. */
export const glimpsed = (eyes: number, card: Card): boolean =>
  !knows(eyes, card) && (card.glimpsedBy & eyes) !== 0;
