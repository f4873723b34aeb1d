import {
  useEffect,
  useEffectEvent,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { GameEvent } from '../../games/legion/contract/events.ts';
import type { TableView } from '../../games/legion/contract/table.ts';
import { logLine, namesAt } from '../../games/legion/log.ts';
import type { Settings } from '../../protocol/settings.ts';
import { playSound, type Sound } from '../table/sounds.ts';
import { useReducedMotion } from '../table/use-viewport.ts';
import { Attention } from './context.ts';
import { PromptBar } from './hud/prompt-bar.tsx';
import { Layout } from './layout.tsx';
import type { LegionLink, Update } from './link.ts';
import { Turn, type Step } from './play/turn.ts';
import { statusOf } from './play/words.ts';
import { follow } from './show/follow.ts';
import { Playback } from './show/playback.ts';

interface LegionTableProps<U extends Update> {
  readonly link: LegionLink<U>;
  readonly settings: Pick<Settings, 'animationSpeed' | 'volume'>;
  /** Goes under the log: the chat of a LAN game. */
  readonly aside?: ReactNode;
  readonly onMenu: () => void;
  /** Everything in this update has been shown, so a result or a cover may go over the table. */
  readonly onShown: (update: U) => void;
}

const SOUNDS: Partial<Record<GameEvent['type'], Sound>> = {
  attack: 'shot',
  rolled: 'card',
  mini: 'hit',
  defeated: 'defeat',
  scored: 'heal',
  priority: 'play',
};

/** While an edge is being chosen, the table as that edge would lay it out. */
function useEdgePreview(turn: Turn, step: Step | null, attention: Attention): TableView | null {
  const considered = useSyncExternalStore(
    attention.subscribe,
    () => step?.prompt?.about === 'edge' && attention.get().considered,
  );
  const option = step?.prompt?.about === 'edge' ? considered || step.prompt.options[0]! : null;
  const [preview, setPreview] = useState<TableView | null>(null);
  useEffect(() => {
    let wanted = true;
    if (option)
      void turn
        .peek([option.choice])
        .then((tried) => wanted && tried && 'draft' in tried && setPreview(tried.draft.table));
    return (): void => void (wanted = false);
  }, [turn, option]);
  return option && preview;
}

/** A game of Legion, played through a link to its host. */
export function LegionTable<U extends Update>(props: LegionTableProps<U>): ReactElement | null {
  const { link, settings, aside, onMenu, onShown } = props;
  const [playback] = useState(() => new Playback<U>());
  const [turn] = useState(() => new Turn());
  const [attention] = useState(() => new Attention());
  const { update, table, log, beat, settled } = useSyncExternalStore(playback.subscribe, playback.get);
  const { steps, busy, changes } = useSyncExternalStore(turn.subscribe, turn.get);
  const speed = useReducedMotion() ? 0 : settings.animationSpeed;

  useEffect(() => playback.setSpeed(speed), [playback, speed]);
  useEffect(() => {
    const leave = follow(link, playback, turn);
    return (): void => {
      leave();
      playback.stop();
      turn.close();
    };
  }, [link, playback, turn]);

  const shown = useEffectEvent(onShown);
  useEffect(() => {
    if (settled && update) shown(update);
  }, [settled, update]);

  const sound = useEffectEvent((name: Sound | undefined) => name && playSound(name, settings.volume));
  const yourTurn = settled && update?.scene.prompt?.topLevel ? update.decision : null;
  useEffect(() => void sound(beat ? SOUNDS[beat.type] : undefined), [beat]);
  useEffect(() => void sound(yourTurn === null ? undefined : 'turn'), [yourTurn]);

  const onKey = useEffectEvent(({ key, target, defaultPrevented }: KeyboardEvent) => {
    const elsewhere =
      target instanceof Element && target.closest('input, textarea, [role$="dialog"], [inert]');
    if (key !== 'Escape' || defaultPrevented || elsewhere) return;
    if (attention.get().held) attention.change({ held: null });
    else if (steps.length > 1) turn.takeBack();
    else onMenu();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return (): void => removeEventListener('keydown', listener);
  }, []);

  const step = steps.at(-1) ?? null;
  const preview = useEdgePreview(turn, step, attention);
  if (!update || !table) return null;

  const { players, seat, scene } = update;
  const acting = table.squads[table.activation?.unit ?? -1]?.seat;
  const status = settled
    ? statusOf(scene, players, seat)
    : statusOf({ ...scene, outcome: null, waitingFor: acting ?? null }, players, seat);
  const deciding =
    scene.waitingFor === null || scene.waitingFor === seat ? null : players[scene.waitingFor]?.name;
  const news = beat ?? (scene.outcome && log.at(-1));
  const waiting = news
    ? logLine(news, namesAt(table, players)).text
    : deciding
      ? `${seat === null ? 'You are watching. ' : ''}Waiting for ${deciding}…`
      : 'One moment…';
  return (
    <main
      className="lg-table"
      aria-label="Legion table"
      data-prompt={step && !busy ? (step.prompt?.about ?? 'confirm') : undefined}
      data-moment={`${update.decision} ${changes}`}
      data-round={table.round}
      data-over={(settled && !!scene.outcome) || undefined}
    >
      <Layout
        {...{ players, seat, log, turn, step, attention, beat, speed, status, aside }}
        table={preview ?? step?.table ?? table}
        bar={<PromptBar turn={turn} waiting={waiting} onSkip={settled ? null : () => playback.skip()} />}
        buttons={
          <>
            {seat !== null && (
              <button
                type="button"
                className="lg-button"
                disabled={!update.canUndo || !settled}
                onClick={() => link.undo()}
              >
                Undo
              </button>
            )}
            <button type="button" className="lg-button" onClick={onMenu}>
              Menu
            </button>
          </>
        }
      />
    </main>
  );
}
