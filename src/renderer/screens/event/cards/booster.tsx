import type { CSSProperties, ReactElement } from 'react';
import emblem from '../../../emblem.svg';
import './booster.css';

/** A hue of its own for every set code. */
const hueOf = (set: string): number =>
  [...set].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);

interface BoosterProps {
  readonly set: string;
  readonly title: string;
  readonly isTorn?: boolean;
}

/** A pack's wrapper, as wide as `--booster`. */
export function Booster({ set, title, isTorn }: BoosterProps): ReactElement {
  return (
    <span
      className="ui-booster"
      aria-hidden="true"
      style={{ '--hue': hueOf(set) } as CSSProperties}
      data-torn={isTorn || undefined}
    >
      <img src={emblem} alt="" draggable={false} />
      <b>{set}</b>
      <small>{title}</small>
    </span>
  );
}
