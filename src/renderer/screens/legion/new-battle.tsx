import { useState, type ReactElement } from 'react';
import { useAttempt, useSession } from '../../session/context.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Segments, TextBox } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { HostDialog } from '../lan/host-dialog.tsx';
import { useBack } from '../navigation.ts';
import { usePlayerName } from '../player-name.ts';
import { ArmyPicker } from './army-picker.tsx';
import { armyIn, lastPlan, USUAL_PLAN, withArmy, withMode, type BattlePlan } from './battle-plan.ts';
import { TerrainField } from './terrain-field.tsx';
import { useArmies } from './use-armies.ts';
import { BOT_SEGMENTS, MODE_SEGMENTS, ROUTINE_SEGMENTS } from './words.ts';

const OPPONENTS = [
  { value: 'bot', label: 'A bot' },
  { value: 'person', label: 'A friend' },
] as const;

interface NewBattleProps {
  readonly plan: BattlePlan;
  readonly onChange: (change: (plan: BattlePlan) => BattlePlan) => void;
  readonly onArmies: () => void;
}

export function NewBattle({ plan, onChange, onArmies }: NewBattleProps): ReactElement {
  const session = useSession();
  const attempt = useAttempt();
  const name = usePlayerName();
  const back = useBack();
  const { entries, isLoaded, refresh } = useArmies();
  const [isHosting, setIsHosting] = useState(false);
  const { mode, layout, opponent, bot, friend, manual } = plan;
  const set = (changes: Partial<BattlePlan>): void => onChange((now) => ({ ...now, ...changes }));

  async function start(): Promise<void> {
    const [own, other] = [armyIn(plan, 0, entries), armyIn(plan, 1, entries)];
    lastPlan.write(plan);
    await session.request('newLegionGame', {
      layout,
      players: [
        { kind: 'person', name: name.keep(), army: own, manual },
        opponent === 'bot'
          ? { kind: 'bot', bot, army: other }
          : { kind: 'person', name: friend.trim() || USUAL_PLAN.friend, army: other, manual },
      ],
    });
  }

  const picker = (seat: number, label: string): ReactElement | false =>
    isLoaded && (
      <ArmyPicker
        label={label}
        mode={mode}
        value={armyIn(plan, seat, entries)}
        onChange={(_, key) => void refresh().then(() => onChange((now) => withArmy(now, seat, key!)))}
      />
    );

  const tools = (
    <>
      <Button icon="cards" onPress={onArmies}>
        Armies
      </Button>
      <Button icon="host" onPress={() => setIsHosting(true)}>
        Host a game
      </Button>
    </>
  );

  return (
    <Page title="Legion" back={back} tools={tools}>
      <div className="ui-army-battle">
        <section className="ui-panel" aria-label="You">
          <div className="ui-army-seat">
            <TextBox {...name.field} hint="Shown at the table and in your saved games." />
          </div>
          {picker(0, 'Your army')}
        </section>
        <section className="ui-panel" aria-label="Opponent">
          <div className="ui-army-seat">
            <Segments
              label="Opponent"
              segments={OPPONENTS}
              value={opponent}
              onChange={(kind) => set({ opponent: kind })}
            />
            {opponent === 'bot' ? (
              <Segments
                label="Which bot"
                segments={BOT_SEGMENTS}
                value={bot}
                onChange={(which) => set({ bot: which })}
              />
            ) : (
              <TextBox
                label="Their name"
                hint="You take turns at this screen."
                maxLength={40}
                value={friend}
                onChange={(typed) => set({ friend: typed })}
              />
            )}
          </div>
          {picker(1, 'Their army')}
        </section>
        <section aria-label="The battle">
          <Segments
            label="Size"
            segments={MODE_SEGMENTS}
            value={mode}
            onChange={(size) => onChange((now) => withMode(now, size))}
          />
          <TerrainField mode={mode} value={layout} onChange={(id) => set({ layout: id })} />
          <Segments<boolean>
            label="Routine choices"
            segments={ROUTINE_SEGMENTS}
            value={manual}
            onChange={(asks) => set({ manual: asks })}
          />
          <Alert>{attempt.problem?.text}</Alert>
          <Button
            tone="primary"
            icon="play"
            isDisabled={!isLoaded}
            isPending={attempt.pending}
            onPress={() => attempt.run(start)}
          >
            Start game
          </Button>
        </section>
      </div>
      {isHosting && (
        <HostDialog
          legion
          battle={{ mode, layout }}
          army={armyIn(plan, 0, entries)}
          onClose={() => setIsHosting(false)}
        />
      )}
    </Page>
  );
}
