import { useMemo, type ReactElement } from 'react';
import { useAttention, useTable } from '../context.ts';
import { listsInTray } from '../play/answers.ts';
import type { Step, Turn } from '../play/turn.ts';
import { lastRolls } from '../show/recent.ts';
import { AttackTray } from './attack-tray.tsx';
import { MissionCards } from './cards.tsx';
import { DiceTray } from './dice.tsx';
import { Adjustments, Manners, OptionList } from './move-tray.tsx';
import { RerollTray } from './reroll-tray.tsx';
import { UnitCard } from './unit-card.tsx';

function traysFor(step: Step, turn: Turn, aiming: boolean): ReactElement[] {
  const { prompt, pools } = step;
  const attacks = aiming || pools.length > 0 || prompt?.about === 'attack' || prompt?.about === 'split';
  return [
    prompt && listsInTray(prompt) && <OptionList key="list" step={step} prompt={prompt} />,
    prompt?.about === 'reroll' && <RerollTray key="reroll" prompt={prompt} />,
    attacks && <AttackTray key="attack" step={step} turn={turn} />,
  ].filter((tray) => !!tray);
}

/** Beside the battlefield: what the decision needs or else the last dice, and a unit's card or else the mission. */
export function Dock(): ReactElement {
  const { table, log, step, turn } = useTable();
  const read = useAttention('read');
  const aiming = useAttention('odds') !== null;
  const rolls = useMemo(() => lastRolls(log), [log]);
  const unit = table.squads[read ?? step?.prompt?.unit ?? table.activation?.unit ?? -1];
  // New dice tumble in as new elements, which a replay has no use for.
  const throwKey = turn ? rolls?.start : undefined;
  const trays = step && turn ? traysFor(step, turn, aiming) : [];
  return (
    <aside className="lg-dock" aria-label="Details">
      <div className="lg-dock-work">
        {step?.move && <Manners prompt={step.move.prompt} />}
        {step && turn && <Adjustments step={step} turn={turn} />}
        {trays.length > 0 ? trays : rolls && <DiceTray key={throwKey} rolls={rolls} />}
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
