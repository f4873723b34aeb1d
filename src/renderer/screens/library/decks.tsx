import { useEffect, useState, type ReactElement } from 'react';
import { prepareSearch } from '../../../games/unlimited/decks/search.ts';
import { Waiting } from '../../ui/page.tsx';
import type { Work } from '../builder/autosave.ts';
import { Builder, type Destination } from '../builder/builder.tsx';
import { usePools } from '../decks/use-library.ts';
import { GauntletScreen } from '../gauntlet/gauntlet-screen.tsx';
import { useNavigation, type OpenedFile } from '../navigation.ts';
import { LibraryScreen } from './library-screen.tsx';

/** Which screen shows, and the deck that it is about. */
type View =
  | { readonly at: 'library'; readonly id?: string; readonly file?: OpenedFile }
  | { readonly at: 'builder'; readonly id?: string; readonly work: Work }
  | { readonly at: 'gauntlet'; readonly id: string; readonly work: Work };

interface DecksProps {
  /** Opens the import with it. */
  readonly file?: OpenedFile;
}

/** The library, and the builder and the gauntlet that open from it. */
export function Decks({ file }: DecksProps): ReactElement {
  const navigation = useNavigation();
  const [inUse, refreshPools] = usePools();
  const [view, setView] = useState<View>({ at: 'library', file });
  useEffect(() => {
    const timer = setTimeout(prepareSearch, 300);
    return () => clearTimeout(timer);
  }, []);

  function go(to: Destination | 'builder', id: string | undefined, { deck, format }: Work): void {
    const work = { deck, format };
    if (to === 'builder') setView({ at: to, id, work });
    else if (to === 'library' || id === undefined) setView({ at: 'library', id });
    else if (to === 'gauntlet') setView({ at: to, id, work });
    else navigation.go({ to: 'newGame', deck: { source: { kind: 'library', id }, deck } });
  }

  if (!inUse) return <Waiting>Loading</Waiting>;
  if (view.at === 'builder')
    return <Builder id={view.id} start={view.work} pools={inUse.pools} onLeave={go} />;
  if (view.at === 'gauntlet')
    return <GauntletScreen id={view.id} deck={view.work.deck} onLeave={(to) => go(to, view.id, view.work)} />;
  return (
    <LibraryScreen startAt={view.id} file={view.file} inUse={inUse} onPoolsChanged={refreshPools} onGo={go} />
  );
}
