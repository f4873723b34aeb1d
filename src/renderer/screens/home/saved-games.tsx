import { useState, type ReactElement } from 'react';
import type { GameSummary } from '../../../protocol/games.ts';
import { useSession } from '../../session/context.ts';
import { downloadGame } from '../../session/download.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { markOf, progressOf, timeAgo, verdictFor } from '../wording.ts';
import { useSavedGames } from './use-saved-games.ts';
import './saved-games.css';

const PAGE_SIZE = 50;

const titleOf = (game: GameSummary): string => game.players.map(({ name }) => name).join(' vs ');

export function SavedGames({ onBack }: { readonly onBack: () => void }): ReactElement {
  const session = useSession();
  const [saved, refresh] = useSavedGames();
  const [doomed, setDoomed] = useState<GameSummary | null>(null);
  const [shown, setShown] = useState(PAGE_SIZE);

  function remove({ gameId }: GameSummary): void {
    setDoomed(null);
    void session.send('deleteGame', { gameId }).then(refresh);
  }

  return (
    <Page title="Saved games" back={{ label: 'Home', go: onBack }}>
      <ul className="ui-list ui-saves">
        {saved?.unreadable.map(({ file, problem }) => (
          <li key={file} className="ui-save" data-tone="damaged">
            <Icon name="warning" />
            <div className="ui-save-title">
              <strong>{file}</strong>
              <p className="ui-hint">{problem}</p>
            </div>
            <span className="ui-hint">Left untouched</span>
          </li>
        ))}
        {saved?.games.slice(0, shown).map((game) => (
          <SavedGame key={game.gameId} game={game} onDelete={() => setDoomed(game)} />
        ))}
        {saved && saved.games.length > shown && (
          <li className="ui-saves-note">
            <Button onPress={() => setShown(shown + PAGE_SIZE)}>Show older games</Button>
          </li>
        )}
        {saved?.games.length === 0 && (
          <li className="ui-saves-note ui-dim">No games yet. Each one is saved here as you play it.</li>
        )}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this game?"
          confirm="Delete"
          cancel="Keep it"
          onConfirm={() => remove(doomed)}
          onCancel={() => setDoomed(null)}
        >
          {titleOf(doomed)} will be gone for good.
        </Confirm>
      )}
    </Page>
  );
}

function SavedGame({
  game,
  onDelete,
}: {
  readonly game: GameSummary;
  readonly onDelete: () => void;
}): ReactElement {
  const session = useSession();
  const { gameId, outcome } = game;
  const verdict = outcome && verdictFor(game.seat, outcome, game.players);
  const isOut = game.seat !== null && game.eliminated?.includes(game.seat);
  const facts = [
    progressOf(game),
    game.twinSuns && 'Twin Suns',
    game.lan && 'LAN',
    game.edition === '2.0' && 'Rules 2.0',
    markOf(game),
  ].filter(Boolean);

  return (
    <li className="ui-save" data-tone={verdict?.tone ?? 'open'}>
      <span className="ui-save-state ui-clip">{verdict?.text ?? (isOut ? 'Eliminated' : 'In progress')}</span>
      <div className="ui-save-title">
        <strong className="ui-clip">{titleOf(game)}</strong>
        <p className="ui-hint ui-clip">{game.players.map(({ deck }) => deck.name).join(' vs ')}</p>
      </div>
      <div className="ui-save-facts ui-hint">
        <span>{facts.join(' · ')}</span>
        <span>{timeAgo(game.playedAt, Date.now())}</span>
      </div>
      <Button onPress={() => void session.send('openGame', { gameId })}>
        {outcome ? 'View' : game.lan ? 'Host again' : 'Continue'}
      </Button>
      <div>
        <Button
          tone="quiet"
          icon="download"
          aria-label="Export"
          onPress={() => void downloadGame(session, 'exportGame', gameId)}
        />
        <Button tone="quiet" icon="trash" aria-label="Delete" onPress={onDelete} />
      </div>
    </li>
  );
}
