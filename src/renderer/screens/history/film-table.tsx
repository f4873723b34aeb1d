import { Component, Suspense, lazy, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Scene as LegionScene } from '../../../games/legion/contract/table.ts';
import type { Scene } from '../../../games/unlimited/contract/table.ts';
import { useSessionState } from '../../session/context.ts';
import { Page, Waiting } from '../../ui/page.tsx';
import { useBack } from '../navigation.ts';
import { useGlossary } from '../use-glossary.tsx';
import type { Film } from './use-replay.ts';
import './replay.css';

const UnlimitedView = lazy(async () => ({
  default: (await import('../../unlimited/unlimited-view.tsx')).UnlimitedView,
}));
const LegionView = lazy(async () => ({ default: (await import('../../legion/legion-view.tsx')).LegionView }));

export interface Furniture {
  /** Takes the place of the prompt bar. */
  readonly bar?: ReactNode;
  /** Goes under the log. */
  readonly aside?: ReactNode;
  readonly onMenu?: () => void;
  /** What is drawn over a table of Unlimited. */
  readonly children?: ReactNode;
}

interface FilmTableProps extends Furniture {
  readonly film: Film;
  readonly at: number;
}

/** One moment of a recorded game of either kind, with the log up to it. */
export function FilmTable(props: FilmTableProps): ReactElement {
  return (
    <Undrawable at={props.at} bar={props.bar}>
      <Suspense fallback={<Waiting>Setting the table</Waiting>}>
        <Table {...props} />
      </Suspense>
    </Undrawable>
  );
}

/** Stands in for a replay that is on its way, or cannot be had. */
export function NoFilm({ problem }: { readonly problem: string | null }): ReactElement {
  const back = useBack();
  if (problem === null) return <Waiting>Loading the replay</Waiting>;
  return (
    <Page title="Replay" back={back}>
      <p className="ui-problem ui-replay-problem" role="alert">
        {problem}
      </p>
    </Page>
  );
}

function Table({ film, at, onMenu, children, ...furniture }: FilmTableProps): ReactElement {
  const images = useSessionState('images');
  const [openGlossary, glossary] = useGlossary();
  const { entry, viewer } = film;
  const seen = useMemo(
    () => ({ ...film, log: film.log.slice(0, film.moments[at]!.events) }) as Film,
    [film, at],
  );
  const common = { ...furniture, players: entry.players, seat: typeof viewer === 'number' ? viewer : null };

  if (seen.game === 'legion') {
    return (
      <div className="ui-game">
        <LegionView
          {...common}
          scene={film.scenes[at] as LegionScene}
          scenes={film.scenes as readonly LegionScene[]}
          log={seen.log}
          speed={0}
        />
      </div>
    );
  }
  return (
    <UnlimitedView
      {...common}
      seat={viewer === 'referee' ? (entry.seat ?? 0) : common.seat}
      scene={film.scenes[at] as Scene}
      scenes={film.scenes as readonly Scene[]}
      log={seen.log}
      images={images}
      allShown={viewer === 'referee'}
      onMenu={onMenu}
      onRule={openGlossary}
    >
      {children}
      {glossary}
    </UnlimitedView>
  );
}

interface UndrawableProps {
  readonly at: number;
  readonly bar: ReactNode;
  readonly children: ReactNode;
}

/** A file from elsewhere may hold a moment that makes no sense. The others can still be watched. */
class Undrawable extends Component<UndrawableProps, { at: number; hasFailed: boolean }> {
  override state = { at: this.props.at, hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  static getDerivedStateFromProps({ at }: UndrawableProps, state: { at: number }): object | null {
    return at === state.at ? null : { at, hasFailed: false };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <main className="ui-replay-undrawable ui-backdrop">
        <p className="ui-problem ui-replay-problem" role="alert">
          This moment cannot be drawn. The replay is damaged, or a newer Holotable made it.
        </p>
        {this.props.bar}
      </main>
    );
  }
}
