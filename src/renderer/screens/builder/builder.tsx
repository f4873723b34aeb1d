import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { deckProblems, whyUnplayable } from '../../../games/unlimited/decks/check.ts';
import { MAX_DECK_NAME } from '../../../games/unlimited/decks/deck.ts';
import type { CardPools } from '../../../games/unlimited/decks/formats.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';
import { FORMAT_OPTIONS } from '../decks/format-field.tsx';
import { Legality } from '../decks/legality.tsx';
import { ExportDialog } from '../transfer/export-dialog.tsx';
import type { Work } from './autosave.ts';
import { BuilderPage, LeaveUnsaved, NameField } from './builder-page.tsx';
import { useWork } from './use-work.ts';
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
  const { name, setName, saving, ...steps } = useWork(id, start);
  const { work, step } = steps;
  const { saver } = saving;
  const [dialog, setDialog] = useState<'export' | 'unsaved' | null>(null);
  const latest = useRef(work);
  useLayoutEffect(() => void (latest.current = work));

  async function leave(to: Destination): Promise<void> {
    if (await saver.flush()) onLeave(to, saver.id, latest.current);
    else if (to === 'library') setDialog('unsaved');
  }

  const obstacle = whyUnplayable(work.deck);
  const fields = (
    <>
      <NameField label="Deck name" maxLength={MAX_DECK_NAME} value={name} onChange={setName} />
      <Select
        label="Format"
        isBare
        options={FORMAT_OPTIONS}
        value={work.format}
        onChange={(format) => step((now) => ({ ...now, format }))}
      />
    </>
  );
  const actions = (
    <>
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
        <Button tone="primary" icon="play" isDisabled={obstacle !== null} onPress={() => void leave('play')}>
          Play
        </Button>
      </div>
    </>
  );
  return (
    <BuilderPage
      title="Deck builder"
      back={{ label: 'Decks', go: () => void leave('library') }}
      fields={fields}
      steps={steps}
      status={saving}
      actions={actions}
    >
      <Workbench work={work} step={step} pools={pools}>
        <Legality
          format={work.format}
          problems={deckProblems(work.deck, work.format, pools, { brief: true })}
        />
      </Workbench>
      {dialog === 'export' && <ExportDialog deck={work.deck} onClose={() => setDialog(null)} />}
      {dialog === 'unsaved' && (
        <LeaveUnsaved
          what="deck"
          onLeave={() => onLeave('library', saver.id, work)}
          onStay={() => setDialog(null)}
        />
      )}
    </BuilderPage>
  );
}
