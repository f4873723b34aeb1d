import { useRef, useState, type ReactElement } from 'react';
import { downloadText } from '../../session/download.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segments, TextBox, type Segment } from '../../ui/fields.tsx';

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
  const holder = useRef<HTMLDivElement>(null);
  const [layout, setLayout] = useState(layouts[0]!.value);
  const [copied, setCopied] = useState<{ layout: string; worked: boolean }>();
  const text = textAs(layout);

  function copy(): void {
    holder.current?.querySelector('textarea')?.select();
    // The window is granted no permissions, and this way of copying needs none.
    setCopied({ layout, worked: document.execCommand('copy') });
  }

  return (
    <Dialog title="Export" onClose={onClose}>
      <Segments label="Layout" segments={layouts} value={layout} onChange={setLayout} />
      <div ref={holder}>
        <TextBox label="The list" rows={14} isReadOnly value={text} />
      </div>
      <footer className="ui-actions">
        <p className="ui-footer-note ui-dim" role="status">
          {copied?.layout === layout && (copied.worked ? 'Copied.' : 'Press Ctrl+C to copy it.')}
        </p>
        <Button icon="download" onPress={() => downloadText(fileNameAs(layout), text)}>
          Save file
        </Button>
        <Button tone="primary" icon="copy" onPress={copy}>
          Copy
        </Button>
      </footer>
    </Dialog>
  );
}
