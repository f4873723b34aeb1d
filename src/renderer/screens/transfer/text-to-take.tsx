import { useRef, useState, type ReactElement } from 'react';
import { downloadText } from '../../session/download.ts';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/clipboard.ts';
import { TextBox } from '../../ui/fields.tsx';

interface TextProps {
  readonly label: string;
  readonly hint?: string;
  readonly text: string;
  readonly fileName: string;
}

/** The end of a dialog: a text, with the buttons to copy it and to save it as a file. */
export function TextToTake({ label, hint, text, fileName }: TextProps): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState<{ text: string; worked: boolean }>();

  function copy(): void {
    holder.current?.querySelector('textarea')?.select();
    setCopied({ text, worked: copyText(text) });
  }

  return (
    <>
      <div ref={holder}>
        <TextBox label={label} hint={hint} rows={12} isReadOnly value={text} />
      </div>
      <footer className="ui-actions">
        <p className="ui-footer-note ui-dim" role="status">
          {copied?.text === text && (copied.worked ? 'Copied.' : 'Press Ctrl+C to copy it.')}
        </p>
        <Button icon="download" onPress={() => downloadText(fileName, text)}>
          Save file
        </Button>
        <Button tone="primary" icon="copy" onPress={copy}>
          Copy
        </Button>
      </footer>
    </>
  );
}
