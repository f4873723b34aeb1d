import type { Room } from '../../protocol/lan.ts';
import type { Session } from './session.ts';
import { updateIn, type SessionState } from './state.ts';

const TITLE = 'Holotable';
const FLASH_MS = 1_000;
const CHIME_HZ = [660, 990];

/** The people who wait for this screen's player to agree to a rematch. */
export function askingForRematch({ seats, seat }: Room): string[] {
  if (seat === null || seats[seat]?.wantsRematch) return [];
  return seats.filter(({ kind, wantsRematch }) => kind === 'person' && wantsRematch).map(({ name }) => name);
}

/** What the player is being waited for, if anything. */
export function callFor(state: SessionState): string | null {
  const { room, event } = state;
  if (room?.undo && room.seat !== null && room.undo.seat !== room.seat) return 'Undo requested';
  if (room && askingForRematch(room).length > 0) return 'Rematch offered';
  const update = updateIn(state);
  if (update && update.decision !== null) return 'Your turn';
  if (!event?.lan) return null;
  if (event.draft?.cards) return 'Your pick';
  const todo = event.own?.match?.todo;
  return todo === 'ban' || todo === 'ready' ? 'Your match' : null;
}

let audio: AudioContext | undefined;

export function chime(volume: number): void {
  if (volume === 0) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  CHIME_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.13;
    const tone = new OscillatorNode(context, { frequency });
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(volume * 0.35, start + 0.015);
    loudness.gain.exponentialRampToValueAtTime(0.0001, start + 0.8);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  });
}

/** Chimes, and flashes the title until the player looks, when the game turns to a window in the background. */
export function callPlayerFromBackground(session: Session): void {
  let call: string | null = null;
  let flashing: number | undefined;

  function stop(): void {
    clearInterval(flashing);
    document.title = TITLE;
  }

  window.addEventListener('focus', stop);
  session.subscribe(() => {
    const state = session.getState();
    if (callFor(state) === call) return;
    call = callFor(state);
    stop();
    if (call === null || document.hasFocus()) return;
    chime(state.settings.volume);
    document.title = `● ${call} – ${TITLE}`;
    flashing = window.setInterval(() => {
      document.title = `${document.title.startsWith('●') ? '○' : '●'} ${call} – ${TITLE}`;
    }, FLASH_MS);
  });
}
