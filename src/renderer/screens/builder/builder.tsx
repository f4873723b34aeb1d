import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { whyUnplayable } from '../../../games/unlimited/decks/check.ts';
import { MAX_DECK_NAME, type DeckDraft } from '../../../games/unlimited/decks/deck.ts';
import { FORMATS, type CardPools } from '../../../games/unlimited/decks/formats.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Select } from '../../ui/select.tsx';
import { FORMAT_OPTIONS } from '../decks/format-field.tsx';
import { ExportDialog } from '../transfer/export-dialog.tsx';
import type { Work } from './autosave.ts';
import { CardBrowser, type Browser } from './card-browser.tsx';
import { CardPreview, type Inspect } from './card-preview.tsx';
import { DeckPanel } from './deck-panel.tsx';
import { edited, standsAlone, type Edit } from './editing.ts';
import type { Need } from './filters.ts';
import { useWork } from './use-work.ts';
import './builder.css';

const SAVE_WORDS = { new: '', saving: 'Saving…', saved: 'Saved', failed: 'Not saved' };

export type Destination = 'library' | 'gauntlet' | 'play';

interface BuilderProps {
  /** Left out for a deck that is not in the library yet. */
  readonly id: string | undefined;
  readonly start: Work;
  readonly pools: CardPools;
  readonly onLeave: (to: Destination, id: string | undefined, work: Work) => void;
}

function needOf({ deck, format }: Work): Need {
  if (deck.leaders.length < FORMATS[format].leaders) return 'leader';
  return deck.base === null ? 'base' : 'cards';
}

export function Builder({ id, start, pools, onLeave }: BuilderProps): ReactElement {
  const { work, step, canUndo, canRedo, name, setName, saver, saveState } = useWork(id, start);
  const [dialog, setDialog] = useState<'export' | 'unsaved' | null>(null);
  const browser = useRef<Browser>(null);
  const preview = useRef<Inspect>(null);
  const latest = useRef(work);
  useLayoutEffect(() => void (latest.current = work));

  const inspect = useCallback<Inspect>((card, side) => preview.current?.(card, side), []);
  const change = (how: (deck: DeckDraft) => DeckDraft): void =>
    step((now) => ({ ...now, deck: how(now.deck) }));
  const edit = useCallback(
    (what: Edit) => {
      const apply = (now: Work): Work => ({ ...now, deck: edited(now, what) });
      step(apply);
      if (standsAlone(what.card) && what.does === 'add')
        browser.current?.lookFor(needOf(apply(latest.current)));
    },
    [step],
  );

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (target.closest('[role=dialog], [role=alertdialog], .ui-builder-name')) return;
      const key = event.key.toLowerCase();
      const isCommand = event.ctrlKey || event.metaKey;
      if (isCommand && (key === 'z' || key === 'y')) step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
      else if (isCommand ? key === 'f' : key === '/' && !target.matches('input')) browser.current?.focus();
      else return;
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, [step]);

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
        <Button
          tone="quiet"
          icon="undo"
          aria-label="Undo"
          isDisabled={!canUndo}
          onPress={() => step('undo')}
        />
        <Button
          tone="quiet"
          icon="redo"
          aria-label="Redo"
          isDisabled={!canRedo}
          onPress={() => step('redo')}
        />
        <span className="ui-builder-saved ui-hint">{SAVE_WORDS[saveState.is]}</span>
        <Button icon="download" onPress={() => setDialog('export')}>
          Export
        </Button>
        <div className="ui-tools" title={obstacle ?? undefined}>
          <Button icon="chart" isDisabled={obstacle !== null} onPress={() => void leave('gauntlet')}>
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
      <div className="ui-builder-body">
        <CardBrowser
          ref={browser}
          {...work}
          pools={pools}
          need={needOf(start)}
          onEdit={edit}
          onInspect={inspect}
        >
          <CardPreview ref={preview} {...work} pools={pools} />
        </CardBrowser>
        <DeckPanel
          {...work}
          pools={pools}
          onEdit={edit}
          onChange={change}
          onLookFor={(need) => browser.current?.lookFor(need)}
          onInspect={inspect}
        />
      </div>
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
