import type { ReactElement } from 'react';
import { Label, Radio, RadioGroup } from 'react-aria-components';
import { LAYOUTS, type Mode } from '../../../games/legion/content/index.ts';
import { TerrainMap } from './maps.tsx';
import './armies.css';

const ANY = 'any';

interface TerrainProps {
  readonly mode: Mode;
  /** The id of a layout, or null for a random one. */
  readonly value: string | null;
  readonly onChange: (layout: string | null) => void;
}

export function TerrainField({ mode, value, onChange }: TerrainProps): ReactElement {
  return (
    <RadioGroup className="ui-field" value={value ?? ANY} onChange={(id) => onChange(id === ANY ? null : id)}>
      <Label className="ui-label">Terrain</Label>
      <div className="ui-army-terrains">
        {[undefined, ...LAYOUTS.filter((each) => each.mode === mode)].map((layout) => (
          <Radio key={layout?.id ?? ANY} className="ui-army-terrain" value={layout?.id ?? ANY}>
            <TerrainMap mode={mode} layout={layout} />
            {layout?.name ?? 'Random'}
          </Radio>
        ))}
      </div>
    </RadioGroup>
  );
}
