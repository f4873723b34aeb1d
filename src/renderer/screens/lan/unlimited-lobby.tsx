import type { ReactElement } from 'react';
import { MAX_SEATS, MIN_SEATS } from '../../../protocol/games.ts';
import type { Room } from '../../../protocol/lan.ts';
import { useSession } from '../../session/context.ts';
import { FormatField } from '../decks/format-field.tsx';
import { RulesFields, SeatsField } from '../rules-fields.tsx';
import { LobbyPage } from './lobby-page.tsx';
import { OtherSeat, OwnSeat } from './lobby-seats.tsx';

export function UnlimitedLobby({ room }: { readonly room: Room }): ReactElement {
  const session = useSession();
  const { edition, first, seats } = room;

  const rules = (
    <RulesFields
      names={seats.map(({ kind, name }) => (kind === 'open' ? 'Your guest' : name))}
      first={first}
      edition={edition}
      isDisabled={!room.arranges}
      onChange={(changed) => void session.send('setRules', changed)}
    />
  );

  const tools = (
    <>
      <SeatsField
        seats={seats.length}
        isDisabled={!room.arranges}
        onChange={(count) => void session.send('setRules', { edition, first, seats: count })}
      />
      <FormatField
        format={room.format}
        isDisabled={!room.arranges}
        onChange={(format) => {
          const grows = format === 'twin-suns' && seats.length === MIN_SEATS;
          void session.send('setRules', { edition, first, format, ...(grows && { seats: MAX_SEATS }) });
        }}
      />
    </>
  );

  const barred = isBarred(room) ? 'Your deck is not legal in this table’s format.' : null;
  return (
    <LobbyPage
      room={room}
      title="Lobby"
      tools={tools}
      rules={rules}
      barred={barred}
      Own={OwnSeat}
      Other={OtherSeat}
    />
  );
}

function isBarred({ seats, seat, format }: Room): boolean {
  return format !== null && seat !== null && !!seats[seat]?.deck?.problems.length;
}
