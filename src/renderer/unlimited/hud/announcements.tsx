import type { ReactNode } from 'react';
import { CardFace } from '../card-face.tsx';
import { isSideways } from '../showing.ts';
import { placed, useTable } from './context.ts';
import { RulesLine } from './rules-line.tsx';
import { tinted } from './seats.tsx';

/** An opponent's card shown large, or a line across the table, for as long as its beat lasts. */
export function Announcements(): ReactNode {
  const scope = useTable();
  const { moment, regions, names, images, textScale } = scope;
  if (moment.activity !== 'playing') return null;
  return moment.beat?.cues.map((cue) => {
    if (cue.kind !== 'banner' && cue.kind !== 'spotlight') return null;
    const who = cue.seat === null ? '' : `${names[cue.seat]} `;
    const sideways = cue.kind === 'spotlight' && isSideways({ id: cue.card, back: cue.deployed });
    return (
      <div
        key={JSON.stringify(cue)}
        className="table-announcement"
        style={{
          ...placed(regions.field),
          ...(cue.seat !== null && names.length > 2 && tinted(scope, cue.seat)),
        }}
        aria-hidden="true"
      >
        {cue.kind === 'banner' ? (
          <p className="table-banner">{who + cue.text}</p>
        ) : (
          <figure className="table-spotlight" data-testid="spotlight">
            <figcaption>{who + cue.verb}</figcaption>
            <CardFace
              id={cue.card}
              width={(sideways ? 380 : 250) * Math.min(textScale, 1.15)}
              deployed={cue.deployed}
              images={images}
            />
            {cue.text && (
              <p>
                <RulesLine text={cue.text} />
              </p>
            )}
          </figure>
        )}
      </div>
    );
  });
}
