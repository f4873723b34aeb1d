import type { ReactElement } from 'react';
import { FORMATS, FORMAT_NAMES, type Format } from '../../../games/unlimited/decks/formats.ts';
import type { Segment } from '../../ui/fields.tsx';
import { Select } from '../../ui/select.tsx';

export const FORMAT_OPTIONS: readonly Segment<Format>[] = FORMAT_NAMES.map((value) => ({
  value,
  label: FORMATS[value].title,
  hint: FORMATS[value].summary,
}));

export const TABLE_FORMATS: readonly Segment<Format | null>[] = [
  { value: null, label: 'Any deck', hint: 'Casual play: a deck that breaks the rules is only flagged.' },
  ...FORMAT_OPTIONS,
];

interface FormatFieldProps {
  /** Null takes any deck. */
  readonly format: Format | null;
  readonly isDisabled?: boolean;
  readonly onChange: (format: Format | null) => void;
}

/** The format that a table's decks must be legal in. */
export function FormatField({ format, isDisabled, onChange }: FormatFieldProps): ReactElement {
  return (
    <Select
      label="Format"
      options={TABLE_FORMATS}
      value={format}
      isDisabled={isDisabled}
      onChange={onChange}
    />
  );
}
