import type { ReactElement, Ref } from 'react';
import {
  FieldError,
  Input,
  Label,
  Radio,
  RadioGroup,
  Slider,
  SliderOutput,
  SliderThumb,
  SliderTrack,
  Text,
  TextArea,
  TextField,
  type TextFieldProps,
} from 'react-aria-components';
import './fields.css';

interface TextBoxProps extends Omit<TextFieldProps, 'className' | 'children'> {
  readonly label: string;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly problem?: string | null;
  /** Makes it a text area of this many lines. */
  readonly rows?: number;
  /** Sets what is typed in spaced capitals. */
  readonly isCode?: boolean;
  readonly inputRef?: Ref<HTMLInputElement>;
}

export function TextBox(all: TextBoxProps): ReactElement {
  const { label, hint, placeholder, problem, rows, isCode, inputRef, ...props } = all;
  const literal = { placeholder, spellCheck: false, autoCorrect: 'off', autoCapitalize: 'off' };
  return (
    <TextField
      className="ui-field"
      isInvalid={!!problem}
      validationBehavior="aria"
      autoComplete="off"
      {...props}
    >
      <Label className="ui-label">{label}</Label>
      {rows ? (
        <TextArea className="ui-input" rows={rows} {...literal} />
      ) : (
        <Input className="ui-input" ref={inputRef} data-code={isCode} {...literal} />
      )}
      {hint && !problem && (
        <Text slot="description" className="ui-hint">
          {hint}
        </Text>
      )}
      <FieldError className="ui-problem">{problem}</FieldError>
    </TextField>
  );
}

export interface Segment<Value> {
  readonly value: Value;
  readonly label: string;
  /** Shown under the control while this one is picked. */
  readonly hint?: string;
}

interface SegmentsProps<Value> {
  readonly label: string;
  readonly segments: readonly Segment<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly isDisabled?: boolean;
}

export function Segments<Value>(props: SegmentsProps<Value>): ReactElement {
  const { label, segments, value, onChange, isDisabled } = props;
  const picked = segments.find((segment) => segment.value === value);
  return (
    <RadioGroup
      className="ui-field"
      orientation="horizontal"
      isDisabled={isDisabled}
      value={picked ? String(segments.indexOf(picked)) : null}
      onChange={(index) => onChange(segments[Number(index)]!.value)}
    >
      <Label className="ui-label">{label}</Label>
      <div className="ui-segments">
        {segments.map((segment, index) => (
          <Radio key={index} className="ui-segment" value={String(index)}>
            <span>{segment.label}</span>
          </Radio>
        ))}
      </div>
      {picked?.hint && (
        <Text slot="description" className="ui-hint">
          {picked.hint}
        </Text>
      )}
    </RadioGroup>
  );
}

interface PercentProps {
  readonly label: string;
  /** From 0 to 1. */
  readonly defaultValue: number;
  readonly onChangeEnd: (value: number) => void;
}

export function PercentSlider({ label, ...props }: PercentProps): ReactElement {
  return (
    <Slider className="ui-field" maxValue={1} step={0.05} formatOptions={{ style: 'percent' }} {...props}>
      <div className="ui-spread">
        <Label className="ui-label">{label}</Label>
        <SliderOutput className="ui-hint" />
      </div>
      <SliderTrack className="ui-track">
        {({ state }) => (
          <>
            <div className="ui-track-fill" style={{ width: `${state.getThumbPercent(0) * 100}%` }} />
            <SliderThumb className="ui-thumb" />
          </>
        )}
      </SliderTrack>
    </Slider>
  );
}
