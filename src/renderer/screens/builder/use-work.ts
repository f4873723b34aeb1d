import { useEffect, useMemo, useReducer, useRef, useState } from 'react';
import { EMPTY_DECK } from '../../../games/unlimited/decks/deck.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Autosave, type SaveState, type Work } from './autosave.ts';
import { historyOf, stepped, type Step } from './history.ts';

interface Working {
  readonly work: Work;
  readonly step: (step: Step<Work>) => void;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** As typed. Its field has an undo of its own. */
  readonly name: string;
  readonly setName: (name: string) => void;
  readonly saver: Autosave;
  readonly saveState: SaveState;
}

/** A deck under edit, with undo, saved at every change. A new one is first saved when it is first changed. */
export function useWork(id: string | undefined, start: Work): Working {
  const session = useSession();
  const isConnected = useSessionState('link') === 'up';
  const [{ past, present, future }, step] = useReducer(stepped<Work>, start, historyOf);
  const [name, setName] = useState(start.deck.name);
  const [saveState, setSaveState] = useState<SaveState>({ is: id ? 'saved' : 'new' });
  const [saver] = useState(() => new Autosave(id, (work) => session.request('saveDeck', work), setSaveState));

  const work = useMemo(
    () => ({ format: present.format, deck: { ...present.deck, name: name.trim() || EMPTY_DECK.name } }),
    [present, name],
  );
  const opened = useRef(work);
  useEffect(() => {
    if (work !== opened.current) saver.put(work);
  }, [saver, work]);
  useEffect(() => {
    if (isConnected) void saver.flush();
  }, [saver, isConnected]);

  return {
    work,
    step,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    name,
    setName,
    saver,
    saveState,
  };
}
