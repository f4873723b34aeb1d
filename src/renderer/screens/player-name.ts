import { useState } from 'react';
import { DEFAULT_SETTINGS } from '../../protocol/settings.ts';
import { useSession, useSessionState } from '../session/context.ts';

interface PlayerName {
  /** The props of a text box for it. */
  readonly field: {
    label: string;
    value: string;
    placeholder: string;
    maxLength: number;
    onChange: (typed: string) => void;
  };
  readonly clean: string;
  /** Returns the clean name, and makes it the one in the settings. */
  keep(): string;
}

/** The player's name on a form that starts or joins a game. One who has given none goes by `unnamed`. */
export function usePlayerName(unnamed = DEFAULT_SETTINGS.playerName): PlayerName {
  const session = useSession();
  const { playerName } = useSessionState('settings');
  const [typed, setTyped] = useState(playerName === DEFAULT_SETTINGS.playerName ? '' : playerName);
  const clean = typed.trim() || unnamed;
  return {
    field: { label: 'Your name', value: typed, placeholder: unnamed, maxLength: 40, onChange: setTyped },
    clean,
    keep() {
      // A name that cannot be stored still serves for this game.
      if (typed.trim() && clean !== playerName) session.changeSettings({ playerName: clean }).catch(() => {});
      return clean;
    },
  };
}
