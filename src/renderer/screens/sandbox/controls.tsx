import type { ReactElement } from 'react';
import { Checkbox, Group, Input, Label, NumberField } from 'react-aria-components';
import type { Position } from '../../../games/unlimited/contract/position.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useBench } from './bench.ts';

interface SettingProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  /** Writes the new value into a copy of the position. */
  readonly set: (draft: Position, value: Value) => unknown;
}

export function Count({ label, value = 0, set }: SettingProps<number>): ReactElement {
  const { change } = useBench();
  return (
    <NumberField
      className="ui-sandbox-count"
      value={value}
      minValue={0}
      maxValue={Math.max(value, 200)}
      step={1}
      onChange={(count) => change((draft) => void set(draft, Number.isNaN(count) ? 0 : count))}
    >
      <Label>{label}</Label>
      <Group className="ui-tools">
        <Button slot="decrement" icon="minus" />
        <Input className="ui-input" />
        <Button slot="increment" icon="plus" />
      </Group>
    </NumberField>
  );
}

export function Tick({ label, value = false, set }: SettingProps<boolean>): ReactElement {
  const { change } = useBench();
  return (
    <Checkbox
      className="ui-sandbox-tick"
      isSelected={value}
      onChange={(isOn) => change((draft) => void set(draft, isOn))}
    >
      {label}
      <span>
        <Icon name="check" />
      </span>
    </Checkbox>
  );
}
