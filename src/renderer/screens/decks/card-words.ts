import type { CSSProperties } from 'react';
import { cardInfo, findCard } from '../../../games/unlimited/catalogue.ts';
import {
  ASPECTS,
  type Aspect,
  type CardId,
  type CardInfo,
} from '../../../games/unlimited/contract/basics.ts';
import type { AnyDeck, Pile } from '../../../games/unlimited/decks/deck.ts';
import { shade, toneOf } from '../../unlimited/faces/palette.ts';

type Identity = Pick<AnyDeck, 'leaders' | 'base'>;

const TYPE_ORDER = ['unit', 'event', 'upgrade'];

/** Sets `--aspect` to the colour of the card's frame. */
export const tintOf = (card: CardInfo): CSSProperties =>
  ({ '--aspect': shade(toneOf(card), 60) }) as CSSProperties;

export const identityOf = ({ leaders, base }: Identity): CardId[] => [...leaders, ...(base ? [base] : [])];

export const aspectsOf = (deck: Identity): Aspect[] =>
  identityOf(deck)
    .flatMap((id) => findCard(id)?.aspects ?? [])
    .sort((a, b) => ASPECTS.indexOf(a) - ASPECTS.indexOf(b));

/** Such as "Luke Skywalker · Echo Base". */
export const describeIdentity = (deck: Identity): string =>
  identityOf(deck)
    .map((id) => findCard(id)?.name ?? id)
    .join(' · ') || 'No leader or base yet';

/** A pile's cards by cost, then type, then name. */
export function inListOrder(pile: Pile): CardInfo[] {
  const place = ({ type }: CardInfo): number => TYPE_ORDER.indexOf(type);
  return Object.keys(pile)
    .map(cardInfo)
    .sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0) || place(a) - place(b) || a.name.localeCompare(b.name));
}
