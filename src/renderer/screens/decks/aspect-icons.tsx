import type { ReactElement } from 'react';
import type { Aspect } from '../../../games/unlimited/contract/basics.ts';
import { ASPECT_SHAPES, aspectInks } from '../../unlimited/faces/symbols.ts';

/** The icons that the card faces bear, for use in text. */
export function AspectIcons({ aspects }: { readonly aspects: readonly Aspect[] }): ReactElement {
  return (
    <span className="ui-aspects" role="img" aria-label={aspects.join(', ') || 'no aspect'}>
      {aspects.map((aspect, index) => {
        const inks = aspectInks(aspect);
        return (
          <svg key={index} viewBox="-11.5 -11.5 23 23">
            <path d={ASPECT_SHAPES[aspect].edge} fill={inks.body} stroke={inks.rim} />
            <path d={ASPECT_SHAPES[aspect].mark} fill={inks.mark} fillRule="evenodd" />
          </svg>
        );
      })}
    </span>
  );
}
