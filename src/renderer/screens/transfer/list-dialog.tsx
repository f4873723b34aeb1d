import { useState, type ReactElement } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Segments, type Segment } from '../../ui/fields.tsx';
import { TextToTake } from './text-to-take.tsx';

type Layout = 'json' | 'txt';

interface ListProps {
  /** The first is shown first. */
  readonly layouts: readonly Segment<Layout>[];
  readonly textAs: (layout: Layout) => string;
  readonly fileNameAs: (layout: Layout) => string;
  readonly onClose: () => void;
}

/** A deck or an army as text, to copy or to save. */
export function ListDialog({ layouts, textAs, fileNameAs, onClose }: ListProps): ReactElement {
  const [layout, setLayout] = useState(layouts[0]!.value);

  return (
    <Dialog title="Export" onClose={onClose}>
      <Segments label="Layout" segments={layouts} value={layout} onChange={setLayout} />
      <TextToTake label="The list" text={textAs(layout)} fileName={fileNameAs(layout)} />
    </Dialog>
  );
}
