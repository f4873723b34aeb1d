import type { ReactElement } from 'react';
import { emblemOf } from '../../legion/looks.ts';
import { Glyph } from '../../legion/symbols.tsx';
import './cards.css';

/** The picture that stands for a unit, as on the battlefield. */
export function UnitEmblem({ id }: { readonly id: string }): ReactElement {
  return <Glyph className="ui-army-emblem" icon={emblemOf(id)} />;
}
