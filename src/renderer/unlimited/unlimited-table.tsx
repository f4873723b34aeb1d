import { useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore, type ReactElement } from 'react';
import { playSound } from '../table/sounds.ts';
import { useReducedMotion } from '../table/use-viewport.ts';
import { TableFlow } from './play/flow.ts';
import { namingPlayers } from './play/named.ts';
import type { TableProps } from './table-props.ts';
import { TableSurface } from './table-surface.tsx';

/** A game of Unlimited, filling the window. */
export function UnlimitedTable(props: TableProps): ReactElement | null {
  const { settings, onShown } = props;
  const [link] = useState(() => namingPlayers(props.link));
  const speed = useReducedMotion() ? 0 : settings.animationSpeed;
  const latest = useRef({ speed, onShown, volume: settings.volume });
  useLayoutEffect(() => {
    latest.current = { speed, onShown, volume: settings.volume };
  });

  const [flow] = useState(
    () =>
      new TableFlow(link, {
        speed: (): number => (document.hidden ? 0 : latest.current.speed),
        onShown: (update): void => latest.current.onShown(link.originOf(update)),
      }),
  );
  useEffect(() => flow.connect(), [flow]);
  const moment = useSyncExternalStore(flow.subscribe, flow.moment);

  const beat = moment?.beat;
  useEffect(() => {
    const sounds = new Set(beat?.cues.flatMap((cue) => (cue.kind === 'sound' ? [cue.sound] : [])));
    for (const sound of sounds) playSound(sound, latest.current.volume);
  }, [beat]);

  const turn = moment?.prompt?.kind === 'action' ? moment.update.decision : null;
  const chimed = useRef<number | null>(null);
  useEffect(() => {
    if (turn === null || turn === chimed.current) return;
    chimed.current = turn;
    playSound('turn', latest.current.volume);
  }, [turn]);

  return moment && <TableSurface {...props} link={link} flow={flow} moment={moment} speed={speed} />;
}
