import type { ReactElement } from 'react';
import {
  Button,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Select as AriaSelect,
  SelectValue,
} from 'react-aria-components';
import type { Segment } from './fields.tsx';
import { Icon } from './icon.tsx';
import './select.css';

interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly Segment<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly isDisabled?: boolean;
  /** For a row of tools: the label is only read out, and the hint is left to the list. */
  readonly isBare?: boolean;
}

/** One choice among more than fit in a row of segments. */
export function Select<Value extends string | number | boolean | null>(
  props: SelectProps<Value>,
): ReactElement {
  const { label, options, value, onChange, isDisabled, isBare } = props;
  return (
    <AriaSelect
      className="ui-field"
      aria-label={isBare ? label : undefined}
      isDisabled={isDisabled}
      value={String(value)}
      onChange={(key) => onChange(options.find((option) => String(option.value) === key)!.value)}
    >
      {!isBare && <Label className="ui-label">{label}</Label>}
      <Button className="ui-select">
        <SelectValue className="ui-clip">{({ selectedText }) => selectedText}</SelectValue>
        <Icon name="down" />
      </Button>
      <Popover className="ui-popover" placement="bottom start">
        <ListBox className="ui-options">
          {options.map((option) => (
            <ListBoxItem
              key={String(option.value)}
              id={String(option.value)}
              className="ui-option"
              textValue={option.label}
            >
              <span>
                {option.label}
                {option.hint && <small className="ui-hint">{option.hint}</small>}
              </span>
              <Icon name="check" />
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
