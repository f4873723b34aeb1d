import type { ReactElement } from 'react';
import type { TableProps } from './table-props.ts';

export function UnlimitedTable(_props: TableProps): ReactElement {
  return <div data-testid="table" />;
}
