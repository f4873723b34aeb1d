import { useMemo, type ReactElement } from 'react';
import { useAttention, useTable } from '../context.ts';
import type { Step, Turn } from '../play/turn.ts';
import { lastRolls } from '../show/recent.ts';
import { AttackTray, RerollTray } from './attack-tray.tsx';
import { MissionCards } from './cards.tsx';
import { DiceTray } from './dice.tsx';
import { Adjustments, Manners, OptionList } from './move-tray.tsx';
import { listsInTray } from './prompt-bar.tsx';
import { UnitCard } from './unit-card.tsx';

function trayFor(step: Step, turn: Turn, aiming: boolean): ReactElement | null {
  const { prompt, pools } = step;
  if (aiming || pools.length > 0 || prompt?.about === 'attack') return <AttackTray step={step} turn={turn} />;
  if (prompt?.about === 'reroll')
    return <RerollTray key={JSON.stringify(step.table.attack)} prompt={prompt} />;
  return prompt && prompt.about !== 'command' && listsInTray(prompt) ? (
    <OptionList step={step} prompt={prompt} />
  ) : null;
}

/** Beside the battlefield: what the decision needs or else the last dice, and a unit's card or else the mission. */
export function Dock(): ReactElement {
  const { table, log, step, turn } = useTable();
  const read = useAttention('read');
  const aiming = useAttention('odds') !== null;
  const rolls = useMemo(() => lastRolls(log), [log]);
  const unit = table.squads[read ?? step?.prompt?.unit ?? table.activation?.unit ?? -1];
  const tray = step && turn && trayFor(step, turn, aiming);
  return (
    <aside className="lg-dock" aria-label="Details">
      <div className="lg-dock-work">
        {step?.move && <Manners prompt={step.move.prompt} />}
        {step && turn && <Adjustments step={step} turn={turn} />}
        {tray ?? (rolls && <DiceTray key={rolls.start} rolls={rolls} />)}
      </div>
      {unit ? (
        <UnitCard key={unit.id} unit={unit} />
      ) : (
        <section className="lg-card lg-reading" aria-label="Mission cards" tabIndex={0}>
          <MissionCards />
        </section>
      )}
    </aside>
  );
}
