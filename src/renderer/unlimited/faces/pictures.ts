import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import { pictureAt } from '../../table/assets.ts';

/** The player's own image of one side of a card. Null while it loads, or if it is missing or broken. */
export function pictureOf(
  images: Readonly<Record<string, string>> | undefined,
  id: CardId,
  back = false,
): HTMLImageElement | null {
  return pictureAt(images?.[back ? `${id}/back` : id]);
}
