import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { deckProblems, whyUnplayable } from '../../../games/unlimited/decks/check.ts';
import { MAX_DECK_NAME } from '../../../games/unlimited/decks/deck.ts';
import type { CardPools } from '../../../games/unlimited/decks/formats.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { FORMAT_OPTIONS } from '../decks/format-field.tsx';
import { Legality } from '../decks/legality.tsx';
import { ExportDialog } from '../transfer/export-dialog.tsx';
import { SAVE_WORDS, type Work } from './autosave.ts';
import { useWork } from './use-work.ts';
import { UndoButtons } from './undo.tsx';
import { Workbench } from './workbench.tsx';

export type Destination = 'library' | 'gauntlet' | 'play';

interface BuilderProps {
  /** Left out for a deck that is not in the library yet. */
  readonly id: string | undefined;
  readonly start: Work;
  readonly pools: CardPools;
  readonly onLeave: (to: Destination, id: string | undefined, work: Work) => void;
}

export function Builder({ id, start, pools, onLeave }: BuilderProps): ReactElement {
  const { work, step, canUndo, canRedo, name, setName, saver, saveState } = useWork(id, start);
  const [dialog, setDialog] = useState<'export' | 'unsaved' | null>(null);
  const latest = useRef(work);
  useLayoutEffect(() => void (latest.current = work));

  async function leave(to: Destination): Promise<void> {
    if (await saver.flush()) onLeave(to, saver.id, latest.current);
    else if (to === 'library') setDialog('unsaved');
  }

  const obstacle = whyUnplayable(work.deck);
  return (
    <main className="ui-page ui-backdrop ui-builder">
      <header className="ui-tools">
        <Button tone="quiet" icon="back" onPress={() => void leave('library')}>
          Decks
        </Button>
        <h1 className="ui-unseen">Deck builder</h1>
        <input
          className="ui-input ui-builder-name"
          aria-label="Deck name"
          maxLength={MAX_DECK_NAME}
          spellCheck={false}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Select
          label="Format"
          isBare
          options={FORMAT_OPTIONS}
          value={work.format}
          onChange={(format) => step((now) => ({ ...now, format }))}
        />
        <UndoButtons step={step} canUndo={canUndo} canRedo={canRedo} />
        <span className="ui-builder-saved ui-hint">{SAVE_WORDS[saveState.is]}</span>
        <Button icon="download" onPress={() => setDialog('export')}>
          Export
        </Button>
        <div className="ui-tools" title={obstacle ?? undefined}>
          <Button
            icon="chart"
            isDisabled={whyUnplayable(work.deck, 'current', 1) !== null}
            onPress={() => void leave('gauntlet')}
          >
            Test this deck
          </Button>
          <Button
            tone="primary"
            icon="play"
            isDisabled={obstacle !== null}
            onPress={() => void leave('play')}
          >
            Play
          </Button>
        </div>
        {saveState.is === 'failed' && (
          <p className="ui-problem ui-builder-failure" role="alert">
            {saveState.why} Your changes are still here, and can be exported.
            <Button onPress={() => void saver.flush()}>Try again</Button>
          </p>
        )}
      </header>
      <Workbench work={work} step={step} pools={pools}>
        <Legality
          format={work.format}
          problems={deckProblems(work.deck, work.format, pools, { brief: true })}
        />
      </Workbench>
      {dialog === 'export' && <ExportDialog deck={work.deck} onClose={() => setDialog(null)} />}
      {dialog === 'unsaved' && (
        <Confirm
          title="Leave without saving?"
          confirm="Leave"
          cancel="Stay"
          onConfirm={() => onLeave('library', saver.id, work)}
          onCancel={() => setDialog(null)}
        >
          Your latest changes could not be saved. To keep them, stay and export the deck.
        </Confirm>
      )}
    </main>
  );
}
