import { memo, type ReactElement } from 'react';
import type { Rank } from '../../games/legion/content/types.ts';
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

const RANK_PATHS: Readonly<Record<Rank, string>> = {
  commander: 'M12 2l2.9 6.6 7.1.7-5.4 4.8 1.6 7L12 17.4 5.8 21.1l1.6-7L2 9.3l7.1-.7z',
  operative: 'M12 2l8 10-8 10-8-10z',
  corps: 'M3 14l9-8 9 8v5l-9-8-9 8z',
  specialForces: 'M4 9l8-7 8 7v4.5l-8-7-8 7zM4 17.5l8-7 8 7V22l-8-7-8 7z',
  support: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
  heavy: 'M4 4h16v7H4zM4 13h16v7H4z',
};

export function RankMark({ rank }: { readonly rank: Rank }): ReactElement {
  return (
    <svg className="lg-glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={RANK_PATHS[rank]} />
    </svg>
  );
}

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
