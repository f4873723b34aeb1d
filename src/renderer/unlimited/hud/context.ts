import { createContext, useContext, type CSSProperties, type DOMAttributes } from 'react';
import type { CardId, Handle } from '../../../games/unlimited/contract/basics.ts';
import type { Option } from '../../../games/unlimited/contract/prompt.ts';
import type { Box } from '../../table/geometry.ts';
import type { Regions, Spot } from '../layout.ts';
import type { Moment, TableFlow } from '../play/flow.ts';
import type { Offers } from '../play/offers.ts';
import type { Hands } from '../play/use-hands.ts';

/** What the player is looking at, off the canvas. */
export interface Attention {
  readonly element: Element;
  /** To be shown large beside the element. */
  readonly card?: CardId;
  /** To be lit on the table. */
  readonly handles?: readonly Handle[];
  /** To be previewed on the table. */
  readonly option?: Option | undefined;
}

/** What every part that lies over the canvas is given. */
export interface TableScope {
  readonly flow: TableFlow;
  readonly moment: Moment;
  readonly hands: Hands;
  readonly offers: Offers;
  readonly regions: Regions;
  readonly spots: readonly Spot[];
  readonly names: readonly string[];
  readonly images: Readonly<Record<string, string>>;
  readonly attend: (attention: Attention | null) => void;
  /** A record of a game, which cannot be played. */
  readonly isRecord: boolean;
  readonly textScale: number;
  /** The table itself, and the place that its side bar keeps for guides. Null until they are on the page. */
  readonly element: HTMLElement | null;
  readonly sideSlot: HTMLElement | null;
}

export const TableContext = createContext<TableScope | null>(null);

export function useTable(): TableScope {
  const scope = useContext(TableContext);
  if (!scope) throw new Error('This part belongs on a table.');
  return scope;
}

/** Handlers that attend to something while their element is under the pointer or has the keyboard's focus. */
export function attending(
  attend: TableScope['attend'],
  to: Omit<Attention, 'element'>,
): DOMAttributes<Element> {
  return {
    onPointerEnter: ({ currentTarget }): void => attend({ ...to, element: currentTarget }),
    onPointerLeave: (): void => attend(null),
    onFocus: ({ currentTarget }): void => {
      if (currentTarget.matches(':focus-visible')) attend({ ...to, element: currentTarget });
    },
    onBlur: (): void => attend(null),
  };
}

export const placed = ({ x, y, width, height }: Box): CSSProperties => ({ left: x, top: y, width, height });
