import { useState, type ReactElement } from 'react';
import { deckProblems, whyUnplayable } from '../../../games/unlimited/decks/check.ts';
import { MAX_DECK_NAME, countCards } from '../../../games/unlimited/decks/deck.ts';
import type { CardPools } from '../../../games/unlimited/decks/formats.ts';
import { useAttempt } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextBox } from '../../ui/fields.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { DeckView } from '../decks/deck-view.tsx';
import { Figures } from '../decks/figures.tsx';
import { Legality } from '../decks/legality.tsx';
import { ExportDialog } from '../transfer/export-dialog.tsx';
import { recordOf, timeAgo } from '../wording.ts';
import { Record } from './deck-record.tsx';
import { gamesIn, type Entry } from './order.ts';

interface DetailProps {
  readonly entry: Entry;
  readonly pools: CardPools;
  readonly onGo: (to: 'builder' | 'gauntlet' | 'play') => void;
  readonly onRename: (name: string) => Promise<void>;
  readonly onCopy: () => void;
  readonly onDelete: () => void;
}

export function DeckDetail({ entry, pools, onGo, onRename, onCopy, onDelete }: DetailProps): ReactElement {
  const { deck, format, record, changedAt } = entry;
  const [tab, setTab] = useState<'list' | 'record'>('list');
  const [dialog, setDialog] = useState<'export' | 'rename' | null>(null);
  const close = (): void => setDialog(null);
  const obstacle = whyUnplayable(deck);
  const problems = deckProblems(deck, format, pools, { brief: true });
  const tabs = [
    { id: 'list', label: 'Deck', tally: countCards(deck.cards) },
    { id: 'record', label: 'Record', tally: gamesIn(record.total) > 0 ? recordOf(record.total) : undefined },
  ] as const;

  return (
    <section className="ui-panel ui-detail" aria-label="The chosen deck">
      <header className="ui-tools">
        <div>
          <h2 className="ui-clip">{deck.name}</h2>
          <p className="ui-hint">Changed {timeAgo(changedAt, Date.now())}</p>
        </div>
        <Button tone="quiet" onPress={() => setDialog('rename')}>
          Rename
        </Button>
        <Button tone="quiet" icon="copy" onPress={onCopy}>
          Copy
        </Button>
        <Button tone="quiet" icon="download" onPress={() => setDialog('export')}>
          Export
        </Button>
        <Button tone="quiet" icon="trash" onPress={onDelete}>
          Delete
        </Button>
      </header>
      <Tabs label="About the deck" tabs={tabs} value={tab} onChange={setTab}>
        {tab === 'record' ? (
          <Record record={record} />
        ) : (
          <div className="ui-detail-deck">
            <DeckView deck={deck} />
            <Figures deck={deck} />
            <Legality format={format} problems={problems} />
          </div>
        )}
      </Tabs>
      <footer className="ui-actions">
        <p className="ui-footer-note ui-hint">
          {obstacle ?? (problems.length > 0 && 'It can still be played casually.')}
        </p>
        <Button icon="edit" tone={obstacle ? 'primary' : 'plain'} onPress={() => onGo('builder')}>
          Edit
        </Button>
        <Button
          icon="chart"
          isDisabled={whyUnplayable(deck, 'current', 1) !== null}
          onPress={() => onGo('gauntlet')}
        >
          Test this deck
        </Button>
        <Button
          icon="play"
          tone={obstacle ? 'plain' : 'primary'}
          isDisabled={obstacle !== null}
          onPress={() => onGo('play')}
        >
          Play
        </Button>
      </footer>
      {dialog === 'export' && <ExportDialog deck={deck} onClose={close} />}
      {dialog === 'rename' && (
        <Rename was={deck.name} onRename={(name) => onRename(name).then(close)} onClose={close} />
      )}
    </section>
  );
}

interface RenameProps extends Pick<DetailProps, 'onRename'> {
  readonly was: string;
  readonly onClose: () => void;
}

function Rename({ was, onRename, onClose }: RenameProps): ReactElement {
  const attempt = useAttempt();
  const [name, setName] = useState(was);
  return (
    <Dialog title="Rename" size="small" onClose={onClose}>
      <form
        className="ui-stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.run(() => onRename(name.trim()));
        }}
      >
        <TextBox
          label="Deck name"
          autoFocus
          maxLength={MAX_DECK_NAME}
          value={name}
          problem={attempt.problem?.text}
          onChange={setName}
          onFocus={({ target }) => (target as HTMLInputElement).select()}
        />
        <Button type="submit" tone="primary" isDisabled={name.trim() === ''} isPending={attempt.pending}>
          Rename
        </Button>
      </form>
    </Dialog>
  );
}
