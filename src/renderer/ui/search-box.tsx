import type { InputHTMLAttributes, ReactElement, Ref } from 'react';
import { Icon } from './icon.tsx';
import './fields.css';

interface SearchBoxProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly ref?: Ref<HTMLInputElement>;
}

export function SearchBox({ label, onChange, ...props }: SearchBoxProps): ReactElement {
  return (
    <label className="ui-search">
      <Icon name="search" />
      <input
        className="ui-input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        spellCheck={false}
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        {...props}
      />
    </label>
  );
}
