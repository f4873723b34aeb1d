import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Moment } from '../../../protocol/replays.ts';

const ACTION_MS = 1400;

/** They stay the same from moment to moment, so that their buttons need not be rendered again. */
export interface Controls {
  seek(moment: number): void;
  step(by: number): void;
  toggle(): void;
}

export interface Playhead {
  readonly at: number;
  readonly last: number;
  readonly isPlaying: boolean;
  readonly controls: Controls;
}

type Place = Pick<Playhead, 'at' | 'isPlaying'>;

/** Playing stops at the end. */
function within(last: number, { at, isPlaying }: Place): Place {
  return { at: Math.max(0, Math.min(last, at)), isPlaying: isPlaying && at < last };
}

/** The first moment of the next round or, going back, of this one and then of the one before. */
function roundFrom(moments: readonly Moment[], at: number, way: 1 | -1): number {
  const starts = moments.flatMap(({ round }, index) => (round === moments[index - 1]?.round ? [] : [index]));
  return way === 1
    ? (starts.find((start) => start > at) ?? moments.length - 1)
    : (starts.findLast((start) => start < at) ?? 0);
}

/** Keys that belong to the control or the dialog that has the focus. */
function isSpokenFor({ key, target }: KeyboardEvent, cameByTab: boolean): boolean {
  if (!(target instanceof HTMLElement) || target === document.body || target.matches('[type=range]'))
    return false;
  if (target.closest('[role=dialog], [role=alertdialog], [role=listbox]')) return true;
  if (!cameByTab) return false;
  return key === ' ' || !target.closest('.ui-transport');
}

/** Where a replay stands, moved by the clock and by the keyboard. */
export function usePlayhead(moments: readonly Moment[], start: number): Playhead {
  const last = moments.length - 1;
  const [wanted, setPlace] = useState<Place>({ at: start, isPlaying: false });
  const { at, isPlaying } = within(last, wanted);

  const controls = useMemo((): Controls => {
    const move = (next: (now: Place) => Place): void => setPlace((now) => next(within(last, now)));
    return {
      seek: (moment) => setPlace({ at: moment, isPlaying: false }),
      step: (by) => move((now) => ({ at: now.at + by, isPlaying: false })),
      toggle: () =>
        move((now) =>
          now.isPlaying
            ? { at: now.at, isPlaying: false }
            : { at: now.at === last ? 0 : now.at + 1, isPlaying: true },
        ),
    };
  }, [last]);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPlace({ at: at + 1, isPlaying }), ACTION_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);

  const answer = useEffectEvent((key: string): boolean => {
    const targets: Readonly<Record<string, number>> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: roundFrom(moments, at, -1),
      ArrowDown: roundFrom(moments, at, 1),
      Home: 0,
      End: last,
    };
    if (key === ' ') controls.toggle();
    else if (key in targets) controls.seek(targets[key]!);
    else return false;
    return true;
  });
  useEffect(() => {
    let cameByTab = false;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    function onKey(event: KeyboardEvent): void {
      if (event.key === 'Tab') cameByTab = true;
      if (event.altKey || event.ctrlKey || event.metaKey || isSpokenFor(event, cameByTab)) return;
      if (!answer(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    }
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('pointerdown', () => (cameByTab = false), options);
    return () => listening.abort();
  }, []);

  return { at, last, isPlaying, controls };
}
