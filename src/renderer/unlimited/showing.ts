import { cardInfo } from '../../games/unlimited/catalogue.ts';
import type { CardId, CardInfo, CardRef, Keyword } from '../../games/unlimited/contract/basics.ts';
import type { SideView, TableView, UnitView } from '../../games/unlimited/contract/table.ts';

export const FORCE: CardId = 'the-force';
export const CREDIT: CardId = 'credit';

/** One side of a printed card. Only leaders have a `back`: a unit side, or a second leader side. */
export interface Showing {
  readonly id: CardId;
  readonly back: boolean;
}

type Viewed = CardRef & { readonly copyOf?: CardId | undefined; readonly flipped?: boolean | undefined };

export function infoShown({ id, back }: Showing): CardInfo {
  const info = cardInfo(id);
  return (back && info.otherFace) || info;
}

/** A leader's unit side, which also bears its text as a Pilot. */
export function isUnitSide(showing: Showing): boolean {
  const { type, power } = infoShown(showing);
  return showing.back && type === 'leader' && power !== null;
}

export const isSideways = (showing: Showing): boolean =>
  ['leader', 'base'].includes(cardInfo(showing.id).type) && !isUnitSide(showing);

/** The printed card that a card on the table passes for: what a Clone copies, or the side that a leader is on. */
export const infoOf = ({ card, copyOf, flipped = false }: Viewed): CardInfo =>
  infoShown({ id: copyOf ?? card, back: flipped });

/** What a card that a prompt or an event names looks like at this moment. */
export function showingOf({ seats }: TableView, { handle, card }: CardRef): Showing {
  const isIt = (each: CardRef): boolean => each.handle === handle;
  const leader = seats.flatMap(({ leaders }) => leaders).find(isIt);
  const unit = seats.flatMap(({ ground, space }) => [...ground, ...space]).find(isIt);
  return { id: unit?.copyOf ?? card, back: !!(leader?.deployed || leader?.flipped) };
}

/** A unit or a leader is among a unit's upgrades only as its Pilot. */
export const isPilot = (upgrade: CardId): boolean => cardInfo(upgrade).type !== 'upgrade';

export const tokensOf = ({ tokens = [] }: SideView, token: CardId): number =>
  tokens.filter(({ card }) => card === token).length;

export const readyResources = ({ resources }: SideView): number =>
  resources.filter(({ exhausted }) => !exhausted).length;

export const hasKeyword = ({ keywords }: UnitView, wanted: Keyword): boolean =>
  keywords.some(({ keyword }) => keyword === wanted);

export const isCoordinateOff = (unit: UnitView): boolean =>
  hasKeyword(unit, 'coordinate') && !unit.badges.includes('coordinated');

/** The seat's known resources that have Plot printed on them. */
export const plotsOf = ({ resources }: SideView): CardRef[] =>
  resources.flatMap(({ known }) =>
    known && cardInfo(known.card).lines.some((line) => /(?:^|, )Plot(?:,|$)/.test(line)) ? [known] : [],
  );
