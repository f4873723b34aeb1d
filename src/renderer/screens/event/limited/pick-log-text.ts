import { cardInfo } from '../../../../games/unlimited/catalogue.ts';
import { fullName } from '../../../../games/unlimited/decks/codes.ts';
import type { LoggedPick } from '../../../../protocol/events.ts';

export const packName = (pack: number): string => (pack === 0 ? 'Leaders' : `Pack ${pack}`);

/** Every pack as it was seen, one card to a line, with an arrow at the card that was taken. */
export function pickLogText(picks: readonly LoggedPick[]): string {
  const blocks = picks.map(({ pack, pick, card, from, by }) => [
    `${packName(pack)}, pick ${pick}${by ? ` (by the ${by})` : ''}`,
    ...from.map((id, place) => `${place === from.indexOf(card) ? '-->' : '   '} ${fullName(cardInfo(id))}`),
  ]);
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}
