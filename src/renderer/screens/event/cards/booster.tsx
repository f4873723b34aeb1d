import type { CSSProperties, ReactElement } from 'react';
import { SET_NAMES, type BoosterSet } from '../../../../games/unlimited/limited/contract.ts';
import emblem from '../../../emblem.svg';
import './booster.css';

const HUES: Readonly<Record<BoosterSet, number>> = {
  SOR: 2,
  SHD: 256,
  TWI: 326,
  JTL: 44,
  LOF: 196,
  SEC: 286,
  LAW: 22,
  ASH: 160,
};

interface BoosterProps {
  readonly set: BoosterSet;
  readonly isTorn?: boolean;
}

/** A pack's wrapper, as wide as `--booster`. */
export function Booster({ set, isTorn }: BoosterProps): ReactElement {
  return (
    <span
      className="ui-booster"
      aria-hidden="true"
      style={{ '--hue': HUES[set] } as CSSProperties}
      data-torn={isTorn || undefined}
    >
      <img src={emblem} alt="" draggable={false} />
      <b>{set}</b>
      <small>{SET_NAMES[set]}</small>
    </span>
  );
}
