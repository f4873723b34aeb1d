import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { armyName, armyProblems, unitName, unitPoints } from '../../../games/legion/armies/index.ts';
import {
  commandCard,
  DECK_KINDS,
  rankName,
  RANKS,
  unitCard,
  upgradeCard,
  type Army,
  type ArmyUnit,
} from '../../../games/legion/content/index.ts';
import { Pips } from '../../legion/symbols.tsx';
import { Verdict } from '../decks/verdict.tsx';
import { BATTLE_CARDS } from './cards.tsx';
import { Reader, type Subject } from './reader.tsx';
import { UnitEmblem } from './unit-emblem.tsx';
import { describeArmy, MODE_NAMES } from './words.ts';
import './armies.css';

const rankOf = ({ id }: ArmyUnit): number => RANKS.indexOf(unitCard(id).rank);
const byRank = ({ units }: Army): ArmyUnit[] => units.toSorted((a, b) => rankOf(a) - rankOf(b));

export const byPips = ({ commandCards }: Army): string[] =>
  commandCards.toSorted((a, b) => commandCard(a).handPips - commandCard(b).handPips);

/** The emblem of the army's first commander, in its faction's colour. */
export function ArmyEmblem({ army }: { readonly army: Army }): ReactElement {
  const [leader] = byRank(army);
  return (
    <span className="ui-army-crest" data-tint={army.faction}>
      {leader && <UnitEmblem id={leader.id} />}
    </span>
  );
}

export function ArmyHeading({
  army,
  as: Title,
}: {
  readonly army: Army;
  readonly as: 'h2' | 'h3';
}): ReactElement {
  return (
    <div className="ui-army-heading">
      <ArmyEmblem army={army} />
      <div>
        <Title className="ui-clip" title={armyName(army)}>
          {armyName(army)}
        </Title>
        <p className="ui-hint">{describeArmy(army)}</p>
      </div>
    </div>
  );
}

export function ArmyVerdict({ army }: { readonly army: Army }): ReactElement {
  const problems = armyProblems(army).map(({ message }) => message);
  return <Verdict game={MODE_NAMES[army.mode]} problems={problems} />;
}

interface ListProps {
  readonly army: Army;
  readonly current?: Subject;
  readonly onPress: (subject: Subject) => void;
  /** Called as well when a row is pointed at, or has the focus. */
  readonly onPoint?: (subject: Subject) => void;
}

export function ArmyList({ army, current, onPress, onPoint }: ListProps): ReactElement {
  const row = (subject: Subject, isCurrent: boolean): Parameters<typeof Button>[0] => ({
    'aria-current': isCurrent || undefined,
    onPress: () => onPress(subject),
    onHoverStart: () => onPoint?.(subject),
    onFocus: () => onPoint?.(subject),
  });
  const card = (kind: Exclude<Subject['kind'], 'unit'>, id: string): Parameters<typeof Button>[0] => ({
    ...row({ kind, id }, current?.kind === kind && current.id === id),
    className: 'ui-army-tag',
  });
  const { battleDeck } = army;
  return (
    <div className="ui-army-list" data-tint={army.faction}>
      {byRank(army).map((unit, place) => (
        <Button
          key={place}
          className="ui-army-row"
          {...row({ kind: 'unit', unit }, current?.kind === 'unit' && current.unit === unit)}
        >
          <UnitEmblem id={unit.id} />
          <span>
            <strong>{unitName(unit.id)}</strong>{' '}
            <small>
              {unit.upgrades.map((id) => upgradeCard(id).name).join(', ') || rankName(unitCard(unit.id).rank)}
            </small>
          </span>
          <b>{unitPoints(unit)}</b>
        </Button>
      ))}
      <div className="ui-army-tags" role="group" aria-label="Command cards">
        {byPips(army).map((id, place) => (
          <Button key={place} {...card('command', id)}>
            <Pips count={commandCard(id).handPips} /> {commandCard(id).name}
          </Button>
        ))}
      </div>
      {battleDeck && (
        <div className="ui-army-tags" role="group" aria-label="Battle deck">
          {DECK_KINDS.flatMap((kind) =>
            battleDeck[kind].map((id, place) => (
              <Button key={kind + place} data-tint={kind} {...card(kind, id)}>
                {BATTLE_CARDS[kind](id).name}
              </Button>
            )),
          )}
        </div>
      )}
    </div>
  );
}

/** The army beside the card that is pointed at. */
export function ArmyView({ army, first }: { readonly army: Army; readonly first?: Subject }): ReactElement {
  const [read, setRead] = useState({ army, subject: first });
  const [leader] = byRank(army);
  const subject = (read.army === army && read.subject) || (leader && { kind: 'unit' as const, unit: leader });
  const show = (next: Subject): void => setRead({ army, subject: next });
  return (
    <div className="ui-army-view">
      <ArmyList army={army} current={subject} onPress={show} onPoint={show} />
      {subject && <Reader subject={subject} />}
    </div>
  );
}
