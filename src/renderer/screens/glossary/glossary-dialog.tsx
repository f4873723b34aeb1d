import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { EntryCard, Glossary, type GlossaryGame } from './glossary.tsx';
import { entryForRule } from './unlimited-entries.ts';

interface GlossaryDialogProps {
  /** A number that the log has cited. Its entry is shown alone at first. */
  readonly rule?: string | null | undefined;
  readonly game?: GlossaryGame;
  readonly onClose: () => void;
}

export function GlossaryDialog({ rule, game, onClose }: GlossaryDialogProps): ReactElement {
  const [cited, setCited] = useState(rule ? entryForRule(rule) : undefined);
  return (
    <Dialog title="Glossary" size={cited ? 'medium' : 'large'} onClose={onClose}>
      {cited ? (
        <>
          <EntryCard {...cited} />
          <footer className="ui-actions">
            <Button icon="book" onPress={() => setCited(undefined)}>
              The whole glossary
            </Button>
          </footer>
        </>
      ) : (
        <Glossary game={game} />
      )}
    </Dialog>
  );
}
