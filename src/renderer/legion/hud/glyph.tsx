import type { ReactElement } from 'react';
import type { Rank } from '../../../games/legion/content/types.ts';
import type { Icon } from '../../table/paint.ts';

export function Glyph({ icon }: { readonly icon: Icon }): ReactElement {
  return (
    <svg className="lg-glyph" viewBox="0 0 512 512" aria-hidden="true">
      <path d={/ d="([^"]+)"/.exec(icon.body)?.[1]} />
    </svg>
  );
}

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
