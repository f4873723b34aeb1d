import { Fragment, type ReactElement, type ReactNode } from 'react';
import { unitMinis, unitPoints } from '../../../games/legion/armies/points.ts';
import {
  advantageCard,
  commandCard,
  keywordLabel,
  objectiveCard,
  ordersText,
  rangeText,
  rankName,
  secondaryCard,
  slotName,
  typeName,
  unitCard,
  upgradeCard,
  upgradeNotes,
  weaponsOfCommand,
  type ArmyUnit,
  type BattleDeck,
  type Keyword,
  type UpgradeSide,
  type Weapon,
} from '../../../games/legion/content/index.ts';
import { Pips, PoolDice } from '../../legion/symbols.tsx';
import { MissionMap } from './maps.tsx';
import { UnitEmblem } from './unit-emblem.tsx';
import { BATTLE_KINDS } from './words.ts';

interface FrameProps {
  /** A faction, or a kind of card: it gives the colour. */
  readonly tint: string;
  readonly badge?: ReactNode;
  readonly name: string;
  readonly under: string;
  readonly children: ReactNode;
}

function Frame({ tint, badge, name, under, children }: FrameProps): ReactElement {
  return (
    <div className="ui-army-card" data-tint={tint}>
      <div className="ui-army-card-head">
        {badge}
        <div>
          <strong>{name}</strong>
          <small>{under}</small>
        </div>
      </div>
      {children}
    </div>
  );
}

const Points = ({ points }: { readonly points: number }): ReactElement => (
  <b className="ui-army-points">
    {points}
    <span className="ui-unseen"> points</span>
  </b>
);

function Keywords({ keywords }: { readonly keywords: readonly Keyword[] }): ReactElement | null {
  if (keywords.length === 0) return null;
  return (
    <p className="ui-army-keywords">
      {keywords.map((keyword, index) => (
        <Fragment key={index}>
          <span>{keywordLabel(keyword) + (index < keywords.length - 1 ? ',' : '')}</span>{' '}
        </Fragment>
      ))}
    </p>
  );
}

function Weapons({ weapons }: { readonly weapons: readonly Weapon[] }): ReactNode {
  return weapons.map((weapon) => (
    <div key={weapon.name} className="ui-army-weapon">
      <div>
        <span>{weapon.name}</span> <small>{rangeText(weapon)}</small>
      </div>
      <PoolDice pool={weapon.dice} />
      <Keywords keywords={weapon.keywords} />
      {weapon.surge && <p className="ui-army-keywords">Surges become crits</p>}
    </div>
  ));
}

function Rules({ keywords, text, weapons }: Omit<UpgradeSide, 'effects'>): ReactElement {
  return (
    <>
      <Keywords keywords={keywords} />
      {text && <p>{text}</p>}
      <Weapons weapons={weapons} />
    </>
  );
}

/** Its points and its miniatures include those of its upgrades. */
export function UnitFace({ unit }: { readonly unit: ArmyUnit }): ReactElement {
  const card = unitCard(unit.id);
  const isVehicle = card.type.endsWith('Vehicle');
  const figures = {
    Minis: unitMinis(unit),
    Wounds: card.wounds,
    [isVehicle ? 'Resilience' : 'Courage']: card.courage ?? card.resilience ?? '–',
    Speed: card.speed,
  };
  const surges = [card.attackSurge, card.defenseSurge && 'block'].filter(Boolean).join(', ');
  return (
    <Frame
      tint={card.faction}
      badge={<Points points={unitPoints(unit)} />}
      name={`${card.unique ? '◆ ' : ''}${card.name}`}
      under={card.subtitle ?? ''}
    >
      <div className="ui-army-art">
        <UnitEmblem id={card.id} />
        <dl>
          {Object.entries(figures).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div className="ui-army-band">
        <b>{rankName(card.rank)}</b>
        <span>{typeName(card.type)}</span>
      </div>
      <div className="ui-army-card-text">
        <p className="ui-army-defence">
          <span data-color={card.defense}>{card.defense === 'red' ? 'Red' : 'White'} defence</span>
          <span>{surges ? `Surge: ${surges}` : 'No surges'}</span>
        </p>
        <Rules keywords={card.keywords} text="" weapons={card.weapons} />
      </div>
    </Frame>
  );
}

export function UpgradeFace({ id }: { readonly id: string }): ReactElement {
  const card = upgradeCard(id);
  const notes = upgradeNotes(card);
  return (
    <Frame
      tint="upgrade"
      badge={<Points points={card.points} />}
      name={card.name}
      under={slotName(card.slot)}
    >
      <div className="ui-army-card-text">
        {notes.length > 0 && <p className="ui-dim">{notes.join(' ')}</p>}
        <Rules {...card} />
        {card.sides?.map((side, index) => (
          <div key={index} className="ui-army-card-side">
            <small>{index === 0 ? 'Front' : 'Back'}</small>
            <Rules {...side} />
          </div>
        ))}
      </div>
    </Frame>
  );
}

export function CommandFace({ id }: { readonly id: string }): ReactElement {
  const card = commandCard(id);
  return (
    <Frame
      tint={card.faction ?? 'upgrade'}
      badge={<Pips count={card.pips} />}
      name={card.name}
      under={card.owner ? unitCard(card.owner).name : 'Command card'}
    >
      <div className="ui-army-card-text">
        <p>
          <b>Orders:</b> {ordersText(card)}
        </p>
        <Rules keywords={card.keywords} text={card.text} weapons={weaponsOfCommand(card)} />
      </div>
    </Frame>
  );
}

export const BATTLE_CARDS = {
  objectives: objectiveCard,
  secondaries: secondaryCard,
  advantages: advantageCard,
};

export function BattleFace({
  kind,
  id,
}: {
  readonly kind: keyof BattleDeck;
  readonly id: string;
}): ReactElement {
  const card = BATTLE_CARDS[kind](id);
  return (
    <Frame tint={kind} name={card.name} under={BATTLE_KINDS[kind].one}>
      {'maps' in card && <MissionMap map={card.maps.standard} />}
      <div className="ui-army-card-text">
        <p>{card.text}</p>
      </div>
    </Frame>
  );
}
