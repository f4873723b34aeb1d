import { lazy, type ReactElement } from 'react';
import type { Room } from '../../../protocol/lan.ts';

// Each brings in its own game's catalogue.
const UnlimitedLobby = lazy(async () => ({
  default: (await import('./unlimited-lobby.tsx')).UnlimitedLobby,
}));
const LegionLobby = lazy(async () => ({ default: (await import('./legion-lobby.tsx')).LegionLobby }));

export function Lobby({ room }: { readonly room: Room }): ReactElement {
  return room.legion ? <LegionLobby room={room} /> : <UnlimitedLobby room={room} />;
}
