import type { ReactElement } from 'react';
import { ATTACK_COLORS, type Pool } from '../../../games/legion/dice/dice.ts';
import { emblemOf } from '../../legion/looks.ts';
import './cards.css';

/** The picture that stands for a unit, as on the battlefield. */
export function UnitEmblem({ id }: { readonly id: string }): ReactElement {
  const paths = [...emblemOf(id).body.matchAll(/ d="([^"]+)"/g)];
  return (
    <svg className="ui-army-emblem" viewBox="0 0 512 512" aria-hidden="true">
      {paths.map(([, path], index) => (
        <path key={index} d={path} />
      ))}
    </svg>
  );
}

/** Each die has its colour's initial, so that colour is not all that tells them apart. */
export function Dice({ pool }: { readonly pool: Pool }): ReactElement {
  const colors = ATTACK_COLORS.filter((color) => pool[color] > 0);
  const label = colors.map((color) => `${pool[color]} ${color}`).join(', ');
  return (
    <span className="ui-army-dice" role="img" aria-label={`Dice: ${label}`} title={label}>
      {colors.map((color) => (
        <b key={color} data-color={color}>
          {pool[color]}
          <small>{color[0]}</small>
        </b>
      ))}
    </span>
  );
}

export function Pips({ count }: { readonly count: number }): ReactElement {
  return (
    <span className="ui-army-pips" role="img" aria-label={count === 1 ? '1 pip' : `${count} pips`}>
      {Array.from({ length: count }, (_, pip) => (
        <i key={pip} />
      ))}
    </span>
  );
}
