import type { ReactElement } from 'react';
import { Button as Plain } from 'react-aria-components';
import {
  armyPoints,
  MODE_RULES,
  socketsOf,
  unitName,
  unitPoints,
  upgradesFor,
  withoutUnit,
  withUnit,
} from '../../../games/legion/armies/index.ts';
import {
  commandCard,
  DECK_KINDS,
  rankName,
  RANKS,
  slotName,
  unitCard,
  upgradeCard,
  type Army,
} from '../../../games/legion/content/index.ts';
import { Pips } from '../../legion/symbols.tsx';
import { Button } from '../../ui/button.tsx';
import { ArmyVerdict, byPips } from './army-view.tsx';
import type { Sight } from './browser.tsx';
import { BATTLE_CARDS } from './cards.tsx';
import { rankTally } from './offers.ts';
import { UnitEmblem } from './unit-emblem.tsx';

interface PanelProps {
  readonly army: Army;
  readonly sight: Sight;
  readonly onLook: (sight: Partial<Sight>) => void;
  readonly onChange: (change: (army: Army) => Army) => void;
}

function UnitEntry({
  army,
  sight,
  onLook,
  onChange,
  place,
}: PanelProps & { readonly place: number }): ReactElement {
  const unit = army.units[place]!;
  const name = unitName(unit.id);
  const fillable = upgradesFor(unit).map(({ slot }) => slot);
  const sockets = socketsOf(unit).filter(({ slot }) => fillable.includes(slot));
  const isChosen = place === sight.place;

  function remove(): void {
    onChange((now) => withoutUnit(now, place));
    if (place < sight.place) onLook({ place: sight.place - 1 });
  }

  return (
    <li className="ui-army-entry" data-chosen={isChosen || undefined}>
      <div className="ui-tools">
        <Plain
          className="ui-army-row"
          aria-current={isChosen || undefined}
          onPress={() => onLook({ shelf: 'upgrades', group: null, place })}
        >
          <UnitEmblem id={unit.id} />
          <strong>{name}</strong>
          <b>{unitPoints(unit)}</b>
        </Plain>
        <Button
          tone="quiet"
          icon="copy"
          aria-label={`Copy ${name}`}
          isDisabled={unitCard(unit.id).unique}
          onPress={() => onChange((now) => withUnit(now, unit))}
        />
        <Button tone="quiet" icon="close" aria-label={`Remove ${name}`} onPress={remove} />
      </div>
      <div className="ui-army-tags" role="group" aria-label={`Slots of ${name}`}>
        {sockets.map(
          ({ slot, upgrade }, index) =>
            (upgrade || isChosen) && (
              <Plain
                key={index}
                className="ui-army-tag"
                data-empty={!upgrade || undefined}
                onPress={() => onLook({ shelf: 'upgrades', group: slot, place })}
              >
                {upgrade ? upgradeCard(upgrade).name : `+ ${slotName(slot)}`}
              </Plain>
            ),
        )}
      </div>
    </li>
  );
}

/** The army under construction: its points, its cards, and what keeps it from being legal. */
export function ArmyPanel(props: PanelProps): ReactElement {
  const { army, onLook } = props;
  const { units, mode, battleDeck } = army;
  const [points, limit] = [armyPoints(army), MODE_RULES[mode].points];
  const heading = (title: string, tally: string, sight: Partial<Sight>): ReactElement => (
    <h2>
      <Plain className="ui-army-section" onPress={() => onLook({ group: null, ...sight })}>
        {title} <span>{tally}</span>
      </Plain>
    </h2>
  );
  return (
    <section className="ui-panel ui-army-panel" aria-label="The army" data-tint={army.faction}>
      <div className="ui-army-budget" role="status" data-over={points > limit || undefined}>
        <p>
          <b>{points}</b> / {limit} points
        </p>
        <p>{points > limit ? `${points - limit} over` : `${limit - points} left`}</p>
        <i style={{ width: `${Math.min(100, (100 * points) / limit)}%` }} />
      </div>
      <div className="ui-army-entries">
        {RANKS.map((rank) => (
          <div key={rank}>
            {heading(rankName(rank), rankTally(army, rank), { shelf: 'units', group: rank })}
            <ul className="ui-list">
              {units.map(
                ({ id }, place) =>
                  unitCard(id).rank === rank && <UnitEntry key={place} {...props} place={place} />,
              )}
            </ul>
          </div>
        ))}
        {heading('Command cards', `${army.commandCards.length} of 7`, { shelf: 'commands' })}
        <ul className="ui-list ui-army-tags">
          {byPips(army).map((id, place) => (
            <li key={place} className="ui-army-tag">
              <Pips count={commandCard(id).handPips} /> {commandCard(id).name}
            </li>
          ))}
        </ul>
        {mode === 'standard' &&
          heading('Battle deck', battleDeck ? `${Object.values(battleDeck).flat().length} of 9` : 'default', {
            shelf: 'battle',
          })}
        {battleDeck && (
          <ul className="ui-list ui-army-tags">
            {DECK_KINDS.flatMap((kind) =>
              battleDeck[kind].map((id, place) => (
                <li key={kind + place} className="ui-army-tag" data-tint={kind}>
                  {BATTLE_CARDS[kind](id).name}
                </li>
              )),
            )}
          </ul>
        )}
      </div>
      <ArmyVerdict army={army} />
    </section>
  );
}
