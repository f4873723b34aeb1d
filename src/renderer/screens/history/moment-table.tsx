import type { ReactElement } from 'react';
import type { Viewer } from '../../../games/game.ts';
import type { Hint } from '../../../protocol/practice.ts';
import { DrawnActions } from '../../unlimited/guide.tsx';
import { FilmTable, NoFilm, type Furniture } from './film-table.tsx';
import { momentBefore, useReplay } from './use-replay.ts';

interface MomentProps extends Furniture {
  readonly gameId: string;
  readonly viewer: Viewer;
  /** The table is shown as it rested before this step of the game. */
  readonly step: number;
  /** An action to draw on it. */
  readonly hint?: Hint;
}

/** One moment of a finished game. Changing `step` asks the host for nothing. */
export function MomentTable({
  gameId,
  viewer,
  step,
  hint,
  children,
  ...furniture
}: MomentProps): ReactElement {
  const { film, problem } = useReplay(gameId, viewer);
  if (!film) return <NoFilm problem={problem} />;
  return (
    <FilmTable film={film} at={momentBefore(film, step)} {...furniture}>
      {hint && <DrawnActions actions={[hint]} />}
      {children}
    </FilmTable>
  );
}
