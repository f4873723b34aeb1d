import { useEffect, useState, type ReactElement } from 'react';
import { BUILT_IN_ARMIES, armyName } from '../../../games/legion/armies/index.ts';
import { LAYOUTS, type Army, type Mode } from '../../../games/legion/content/index.ts';
import type { Room } from '../../../protocol/lan.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segments } from '../../ui/fields.tsx';
import { Select } from '../../ui/select.tsx';
import { ArmyPicker } from '../legion/army-picker.tsx';
import { ArmyEmblem } from '../legion/army-view.tsx';
import { TerrainMap } from '../legion/maps.tsx';
import { BOT_SEGMENTS, MODE_SEGMENTS, ROUTINE_SEGMENTS, describeArmy } from '../legion/words.ts';
import { lastArmy } from './last-army.ts';
import { LobbyPage, OtherPanel, OwnPanel, PERSON, personIn, type SeatProps } from './lobby-page.tsx';
import './legion-lobby.css';

const RANDOM = 'random';

function usualArmy(seat: number, mode: Mode): Army {
  const faction = seat === 0 ? 'rebels' : 'empire';
  return BUILT_IN_ARMIES[mode === 'recon' ? faction : (`${faction}-standard` as const)];
}

export function LegionLobby({ room }: { readonly room: Room }): ReactElement {
  const session = useSession();
  const { mode, layout, manual } = room.legion!;
  const layouts = LAYOUTS.filter((each) => each.mode === mode);

  const tools = (
    <>
      {room.seat !== null && (
        <Select<boolean>
          label="Routine choices"
          options={ROUTINE_SEGMENTS}
          value={manual}
          onChange={(picked) => void session.send('setManual', { manual: picked })}
        />
      )}
      <Select
        label="Size"
        options={MODE_SEGMENTS}
        value={mode}
        isDisabled={!room.arranges}
        onChange={(size) => void session.send('setBattle', { mode: size, layout: null })}
      />
    </>
  );
  const rules = (
    <div className="ui-lobby-terrain">
      <TerrainMap mode={mode} layout={layouts.find(({ id }) => id === layout)} />
      <Segments
        label="Terrain"
        segments={[
          { value: RANDOM, label: 'Random' },
          ...layouts.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={layout ?? RANDOM}
        isDisabled={!room.arranges}
        onChange={(id) => void session.send('setBattle', { mode, layout: id === RANDOM ? null : id })}
      />
    </div>
  );
  return (
    <LobbyPage room={room} title="Legion lobby" tools={tools} rules={rules} Own={OwnSeat} Other={OtherSeat} />
  );
}

function OwnSeat({ room, seat }: SeatProps): ReactElement {
  const session = useSession();
  const { mode, armies } = room.legion!;
  const held = armies[seat] ?? null;
  const needsArmy = useSessionState('link') === 'up' && held === null;

  useEffect(() => {
    if (!needsArmy) return;
    const usual = usualArmy(seat, mode);
    session
      .request('setArmy', { army: lastArmy(mode).read() ?? usual })
      .catch(() => session.send('setArmy', { army: usual }));
  }, [session, needsArmy, seat, mode]);

  async function pick(army: Army): Promise<void> {
    if (await session.send('setArmy', { army })) lastArmy(mode).write(army);
  }

  const seatBot = (): void =>
    void session.send('seatLegionBot', { seat, bot: 'normal', army: held ?? usualArmy(seat, mode) });
  return (
    <OwnPanel room={room} seat={seat} onBot={seatBot}>
      <ArmyPicker mode={mode} value={held} label="Your army" onChange={(army) => void pick(army)} />
    </OwnPanel>
  );
}

function OtherSeat({ room, seat }: SeatProps): ReactElement {
  const army = room.legion!.armies[seat];
  const caption = army && (
    <>
      <p>{armyName(army)}</p>
      <p className="ui-hint">{describeArmy(army)}</p>
    </>
  );
  return (
    <OtherPanel
      room={room}
      seat={seat}
      brings="army"
      picture={army && <ArmyEmblem army={army} />}
      caption={caption}
      botFields={<BotFields room={room} seat={seat} />}
    />
  );
}

/** Puts a bot in a seat that no person has, and picks its army. */
function BotFields({ room, seat }: SeatProps): ReactElement {
  const session = useSession();
  const [choosing, setChoosing] = useState(false);
  const { bot = PERSON } = room.seats[seat]!;
  const { mode, armies } = room.legion!;
  const held = armies[seat] ?? usualArmy(seat, mode);

  function put(who: string, army: Army = held): void {
    if (who === PERSON) void session.send('setSeat', { seat, bot: null });
    else void session.send('seatLegionBot', { seat, bot: who, army });
  }

  return (
    <div className="ui-bot-fields ui-legion-bots">
      {bot !== PERSON && <Button onPress={() => setChoosing(true)}>Change its army</Button>}
      <Segments
        label="Person or bot"
        segments={[personIn(room, seat), ...BOT_SEGMENTS.map(({ value, label }) => ({ value, label }))]}
        value={bot}
        onChange={(who) => put(who)}
      />
      {choosing && (
        <Dialog title="The bot’s army" onClose={() => setChoosing(false)}>
          <ArmyPicker mode={mode} value={held} label="The bot’s army" onChange={(army) => put(bot, army)} />
          <footer className="ui-actions">
            <Button tone="primary" onPress={() => setChoosing(false)}>
              Done
            </Button>
          </footer>
        </Dialog>
      )}
    </div>
  );
}
