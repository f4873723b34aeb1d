import { memo, type ReactElement } from 'react';
import { counted, poolText } from '../../games/legion/contract/wording.ts';
import { ATTACK_COLORS, type Pool } from '../../games/legion/dice/dice.ts';
import type { Icon } from '../table/paint.ts';
import './symbols.css';

export const Glyph = memo(function Glyph({
  icon,
  className = 'lg-glyph',
}: {
  icon: Icon;
  className?: string;
}): ReactElement {
  return (
    <svg className={className} viewBox="0 0 512 512" aria-hidden="true">
      {[...icon.body.matchAll(/ d="([^"]+)"/g)].map(([, path], index) => (
        <path key={index} d={path} />
      ))}
    </svg>
  );
});

/** Each colour has its initial, so that colour is not all that tells the dice apart. */
export function PoolDice({ pool }: { readonly pool: Pool }): ReactElement {
  return (
    <span className="lg-pool" role="img" aria-label={poolText(pool)} title={poolText(pool)}>
      {ATTACK_COLORS.filter((color) => pool[color] > 0).map((color) => (
        <span key={color} data-colour={color}>
          {pool[color]}
          {color[0]!.toUpperCase()}
        </span>
      ))}
    </span>
  );
}

export function Pips({ count }: { readonly count: number }): ReactElement {
  return (
    <span className="lg-pips" role="img" aria-label={counted(count, 'pip')}>
      {count === 0 ? '0' : Array.from({ length: count }, (_, pip) => <i key={pip} />)}
    </span>
  );
}
