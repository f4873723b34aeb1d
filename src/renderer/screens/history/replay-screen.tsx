import { memo, useCallback, useState, type ReactElement } from 'react';
import type { Viewer } from '../../../games/game.ts';
import type { Scene as LegionScene } from '../../../games/legion/contract/table.ts';
import { useSession } from '../../session/context.ts';
import { Rehearsed } from '../../table/rehearsal.tsx';
import { Button } from '../../ui/button.tsx';
import type { Segment } from '../../ui/fields.tsx';
import { Select } from '../../ui/select.tsx';
import { useBack } from '../navigation.ts';
import { FilmTable, NoFilm } from './film-table.tsx';
import { PlayFrom } from './play-from.tsx';
import { exportReplay } from './replay-files.ts';
import { Transport } from './transport.tsx';
import { usePlayhead } from './use-playhead.ts';
import { momentBefore, useReplay, type Film } from './use-replay.ts';
import './replay.css';

interface ReplayProps {
  readonly gameId: string;
  /** It opens just before this step of the game. */
  readonly step?: number;
}

export function ReplayScreen({ gameId, step }: ReplayProps): ReactElement {
  const [viewer, setViewer] = useState<Viewer>();
  const { film, problem } = useReplay(gameId, viewer);
  return film ? <Player film={film} step={step} onView={setViewer} /> : <NoFilm problem={problem} />;
}

/** Before the first hands are dealt, or the terrain is laid, there is nothing to see. */
function openingOf({ game, moments, scenes }: Film): number {
  const first =
    game === 'legion'
      ? (scenes as readonly LegionScene[]).findIndex(({ table }) => table.phase !== 'setup')
      : moments.findIndex(({ round }) => round > 0);
  return Math.max(0, first);
}

function viewsOf({ viewers, entry }: Film): Segment<string>[] {
  const views = viewers.map((viewer) => {
    if (viewer === 'referee') return { value: viewer, label: 'All cards' };
    if (viewer === 'spectator') return { value: viewer, label: 'Onlooker’s view' };
    return { value: String(viewer), label: `${entry.players[viewer]?.name}’s view` };
  });
  const why = entry.oneSided
    ? 'This file holds no other view.'
    : `The others open once the ${entry.outcome ? 'match' : 'game'} is over.`;
  return views.length > 1 ? views : views.map((view) => ({ ...view, hint: why }));
}

// These are slow to render, and seldom change from moment to moment.

const BackButton = memo(function BackButton(): ReactElement {
  const back = useBack();
  return (
    <Button tone="quiet" icon="back" onPress={back.go}>
      {back.label}
    </Button>
  );
});

const ExportButton = memo(function ExportButton({ gameId }: { readonly gameId: string }): ReactElement {
  const session = useSession();
  return (
    <span title="Export">
      <Button
        tone="quiet"
        icon="download"
        aria-label="Export"
        onPress={() => void exportReplay(session, gameId)}
      />
    </span>
  );
});

const PlayButton = memo(function PlayButton(props: {
  readonly isDisabled: boolean;
  readonly onPress: () => void;
}): ReactElement {
  return <Button {...props}>Play from here</Button>;
});

const ViewField = memo(function ViewField({ film, onView }: Omit<PlayerProps, 'step'>): ReactElement {
  return (
    <Select
      isBare
      label="View"
      options={viewsOf(film)}
      value={String(film.viewer)}
      onChange={(picked) => onView(film.viewers.find((each) => String(each) === picked)!)}
    />
  );
});

interface PlayerProps {
  readonly film: Film;
  readonly step: number | undefined;
  readonly onView: (viewer: Viewer) => void;
}

function Player({ film, step, onView }: PlayerProps): ReactElement {
  const { moments, entry } = film;
  const playhead = usePlayhead(moments, step === undefined ? openingOf(film) : momentBefore(film, step));
  const [isStarting, setStarting] = useState(false);
  const { at, controls } = playhead;
  const askToPlay = useCallback(() => {
    // Any step stops the playing.
    controls.step(0);
    setStarting(true);
  }, [controls]);

  const bar = (
    <div className="ui-replay-bar" role="group" aria-label="Replay">
      <BackButton />
      <Transport moments={moments} playhead={playhead} />
      <ViewField film={film} onView={onView} />
      <PlayButton isDisabled={moments[at]!.isOver} onPress={askToPlay} />
      <ExportButton gameId={entry.gameId} />
    </div>
  );
  return (
    <>
      <Rehearsed at={at} busy={Math.floor(moments.length / 2)}>
        {(shown) => <FilmTable film={film} at={shown} bar={bar} />}
      </Rehearsed>
      {isStarting && <PlayFrom replay={film} moment={at} onClose={() => setStarting(false)} />}
    </>
  );
}
