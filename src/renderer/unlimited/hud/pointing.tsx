import { createContext, use, useState, type ReactElement, type ReactNode } from 'react';
import type { Option } from '../../../games/unlimited/contract/prompt.ts';
import type { Spot } from '../layout.ts';
import { optionFor } from '../play/offers.ts';
import { useTable } from './context.ts';

/** What lies under the pointer, or has the keyboard's focus. */
export interface Pointed {
  readonly hovered: Spot | null;
  /** The option that a click there would take as a target. */
  readonly pointedAt: Option | undefined;
  /** A target is being chosen, so that the inspector would hide the other targets and the preview. */
  readonly targeting: boolean;
}

const HoveredKey = createContext<string | null>(null);
const Hover = createContext<(key: string | null) => void>(() => {});

/** Keeps the hovered spot apart from the rest of the table, so that a drag renders only the parts that ask for it. */
export function Pointing({ children }: { readonly children: ReactNode }): ReactElement {
  const [key, hover] = useState<string | null>(null);
  return (
    <Hover value={hover}>
      <HoveredKey value={key}>{children}</HoveredKey>
    </Hover>
  );
}

export const useHover = (): ((key: string | null) => void) => use(Hover);

export function usePointed(): Pointed {
  const { spots, moment, hands } = useTable();
  const key = use(HoveredKey);
  const hovered = spots.find((spot) => spot.key === key) ?? null;
  const pointedAt = optionFor(hands.aim ?? moment.rest, hovered?.handle ?? null);
  const targeting = hands.heldKey !== null || hands.aim !== null || (!!pointedAt && hovered?.kind !== 'hand');
  return { hovered, pointedAt, targeting };
}
