import { memo, useMemo, type ReactElement, type ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import { ARENAS, ASPECTS } from '../../../games/unlimited/contract/basics.ts';
import { capitalised } from '../../../games/unlimited/contract/wording.ts';
import { searchOptions } from '../../../games/unlimited/decks/search.ts';
import { TOP_COST } from '../../../games/unlimited/decks/stats.ts';
import type { Segment } from '../../ui/fields.tsx';
import { FilterMenu } from '../../ui/filter-menu.tsx';
import { AspectIcons } from '../decks/aspect-icons.tsx';
import type { Filters } from './filters.ts';

const COSTS = Array.from({ length: TOP_COST + 1 }, (_, cost) => cost);
const TYPES = ['leader', 'base', 'unit', 'event', 'upgrade'] as const;
const RARITIES = ['common', 'uncommon', 'rare', 'legendary', 'special'] as const;

const optionsOf = <Value extends string>(values: readonly Value[]): Segment<Value>[] =>
  values.map((value) => ({ value, label: capitalised(value) }));

const toggled = <Value,>(values: readonly Value[], value: Value): Value[] =>
  values.includes(value) ? values.filter((each) => each !== value) : [...values, value];

interface BarProps {
  readonly filters: Filters;
  readonly onChange: (changes: Partial<Filters>) => void;
}

interface ToggleProps {
  readonly label?: string;
  readonly isOn: boolean;
  readonly onToggle: () => void;
  readonly children: ReactNode;
}

function Toggle({ label, isOn, onToggle, children }: ToggleProps): ReactElement {
  return (
    <ToggleButton className="ui-toggle" aria-label={label} isSelected={isOn} onChange={onToggle}>
      <span title={label}>{children}</span>
    </ToggleButton>
  );
}

export const QuickFilters = memo(function QuickFilters({ filters, onChange }: BarProps): ReactElement {
  const { aspects, costs } = filters;
  return (
    <>
      <div className="ui-toggles" role="group" aria-label="Aspect">
        {[...ASPECTS, 'neutral' as const].map((aspect) => (
          <Toggle
            key={aspect}
            label={aspect === 'neutral' ? 'No aspect' : capitalised(aspect)}
            isOn={aspects.includes(aspect)}
            onToggle={() => onChange({ aspects: toggled(aspects, aspect) })}
          >
            {aspect === 'neutral' ? '–' : <AspectIcons aspects={[aspect]} />}
          </Toggle>
        ))}
      </div>
      <div className="ui-toggles" role="group" aria-label="Cost">
        {COSTS.map((cost) => {
          const text = cost === TOP_COST ? `${cost}+` : String(cost);
          return (
            <Toggle
              key={cost}
              label={`Cost ${text}`}
              isOn={costs.includes(cost)}
              onToggle={() => onChange({ costs: toggled(costs, cost) })}
            >
              {text}
            </Toggle>
          );
        })}
      </div>
    </>
  );
});

export const MenuFilters = memo(function MenuFilters(
  props: BarProps & { readonly hasStock: boolean },
): ReactElement {
  const { filters, hasStock, onChange } = props;
  const { traits, keywords, sets } = useMemo(() => searchOptions(), []);
  const menus = [
    ['types', 'Type', TYPES],
    ['arenas', 'Arena', ARENAS],
    ['traits', 'Trait', traits],
    ['keywords', 'Keyword', keywords],
    ['sets', 'Set', sets],
    ['rarities', 'Rarity', RARITIES],
  ] as const;

  return (
    <>
      {menus
        .filter(([key]) => !hasStock || key !== 'sets')
        .map(([key, label, values]) => (
          <FilterMenu<string>
            key={key}
            label={label}
            options={optionsOf<string>(values)}
            values={filters[key]}
            onChange={(picked) => onChange({ [key]: picked })}
          />
        ))}
      <div className="ui-toggles" data-worded>
        {hasStock ? (
          <Toggle isOn={filters.onlyLeft} onToggle={() => onChange({ onlyLeft: !filters.onlyLeft })}>
            Not in the deck
          </Toggle>
        ) : (
          <Toggle isOn={filters.onlyLegal} onToggle={() => onChange({ onlyLegal: !filters.onlyLegal })}>
            Only legal
          </Toggle>
        )}
        <Toggle isOn={filters.noPenalty} onToggle={() => onChange({ noPenalty: !filters.noPenalty })}>
          No aspect penalty
        </Toggle>
      </div>
    </>
  );
});
