import { useState } from 'react';
import { DEFAULT_SETTINGS } from '../../protocol/settings.ts';
import { useSession, useSessionState } from '../session/context.ts';

interface PlayerName {
  /** The props of a text box for it. */
  readonly field: { label: string; value: string; maxLength: number; onChange: (typed: string) => void };
  readonly clean: string;
  /** Returns the clean name, and makes it the one in the settings. */
  keep(): string;
}

/** The player's name on a form that starts or joins a game. */
export function usePlayerName(): PlayerName {
  const session = useSession();
  const { playerName } = useSessionState('settings');
  const [typed, setTyped] = useState(playerName);
  const clean = typed.trim() || playerName.trim() || DEFAULT_SETTINGS.playerName;
  return {
    field: { label: 'Your name', value: typed, maxLength: 40, onChange: setTyped },
    clean,
    keep() {
      // A name that cannot be stored still serves for this game.
      if (clean !== playerName) session.changeSettings({ playerName: clean }).catch(() => {});
      return clean;
    },
  };
}
