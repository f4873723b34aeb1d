import { useState, type ReactElement } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import type { Segment } from './fields.tsx';
import { Icon } from './icon.tsx';
import './select.css';

interface FilterMenuProps<Value> {
  readonly label: string;
  readonly options: readonly Segment<Value>[];
  readonly values: readonly Value[];
  readonly onChange: (values: Value[]) => void;
}

/** Ticks any number of options. Typing goes to the one that starts so. */
export function FilterMenu<Value extends string>(props: FilterMenuProps<Value>): ReactElement {
  const { label, options, values, onChange } = props;
  const [isOpen, setIsOpen] = useState(false);
  const picked = options.filter(({ value }) => values.includes(value));
  const summary = picked.length === 1 ? picked[0]!.label : `${label} · ${picked.length}`;

  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={setIsOpen}>
      <Button
        className="ui-select"
        data-set={picked.length > 0 || undefined}
        aria-label={picked.length > 0 ? `${label}: ${picked.map((each) => each.label).join(', ')}` : label}
      >
        <span className="ui-clip">{picked.length > 0 ? summary : label}</span>
        <Icon name="down" />
      </Button>
      <Popover className="ui-popover" placement="bottom start">
        {isOpen && (
          <Menu
            className="ui-options"
            selectionMode="multiple"
            escapeKeyBehavior="none"
            selectedKeys={values}
            onSelectionChange={(keys) =>
              onChange(options.map(({ value }) => value).filter((value) => keys === 'all' || keys.has(value)))
            }
          >
            {options.map((option) => (
              <MenuItem key={option.value} id={option.value} className="ui-option" textValue={option.label}>
                {option.label}
                <Icon name="check" />
              </MenuItem>
            ))}
          </Menu>
        )}
      </Popover>
    </MenuTrigger>
  );
}
