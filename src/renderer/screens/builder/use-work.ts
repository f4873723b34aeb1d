import { useEffect, useMemo, useReducer, useRef, useState } from 'react';
import { EMPTY_DECK } from '../../../games/unlimited/decks/deck.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Autosave, type Save, type SaveState, type Work } from './autosave.ts';
import { historyOf, stepped, type Step } from './history.ts';

export interface Steps<Item = Work> {
  readonly work: Item;
  readonly step: (step: Step<Item>) => void;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface Saving<Item extends object = Work> {
  readonly saver: Autosave<Item>;
  readonly saveState: SaveState;
}

interface Working extends Steps {
  readonly saving: Saving;
  /** As typed. Its field has an undo of its own. */
  readonly name: string;
  readonly setName: (name: string) => void;
}

/** A deck or an army under edit, with undo. */
export function useSteps<Item = Work>(start: NoInfer<Item>): Steps<Item> {
  const [{ past, present, future }, step] = useReducer(stepped<Item>, start, historyOf);
  return { work: present, step, canUndo: past.length > 0, canRedo: future.length > 0 };
}

/** Saves the work at every change, and again once a lost link is back. */
export function useAutosave<Item extends object = Work>(
  id: string | undefined,
  work: NoInfer<Item>,
  save: Save<NoInfer<Item>>,
): Saving<Item> {
  const isConnected = useSessionState('link') === 'up';
  const [saveState, setSaveState] = useState<SaveState>({ is: id ? 'saved' : 'new' });
  const [saver] = useState(() => new Autosave(id, save, setSaveState));
  const last = useRef(work);
  useEffect(() => {
    if (work !== last.current) saver.put(work);
    last.current = work;
  }, [saver, work]);
  useEffect(() => {
    if (isConnected) void saver.flush();
  }, [saver, isConnected]);
  return { saver, saveState };
}

/** A deck of the library under edit. A new one is first saved when it is first changed. */
export function useWork(id: string | undefined, start: Work): Working {
  const session = useSession();
  const { work: present, ...steps } = useSteps(start);
  const [name, setName] = useState(start.deck.name);
  const work = useMemo(
    () => ({ format: present.format, deck: { ...present.deck, name: name.trim() || EMPTY_DECK.name } }),
    [present, name],
  );
  const saving = useAutosave(id, work, (changed) => session.request('saveDeck', changed));
  return { work, name, setName, ...steps, saving };
}
