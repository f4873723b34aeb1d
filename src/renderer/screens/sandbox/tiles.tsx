import type { ReactElement } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { Arena } from '../../../games/unlimited/contract/basics.ts';
import type { PositionSide, PositionUnit } from '../../../games/unlimited/contract/position.ts';
import { counted, seatName } from '../../../games/unlimited/contract/wording.ts';
import { tintOf } from '../decks/card-words.ts';
import { Emblem } from '../decks/emblem.tsx';
import { handleOf, targetOf, useBench } from './bench.ts';
import { fits } from './edits.ts';
import { COUNTER_NAMES, TOKEN_UPGRADES, type Place } from './places.ts';

const ART = 46;

interface ChipProps {
  readonly card: string;
  readonly place: Place;
  readonly count?: number;
  readonly note?: string | undefined;
}

/** A card by its name alone: in a pile, or on or under another. */
export function Chip({ card, place, count = 1, note }: ChipProps): ReactElement {
  const bench = useBench();
  const info = cardInfo(card);
  return (
    <button
      className="ui-sandbox-chip"
      style={tintOf(info)}
      {...handleOf(bench, { from: place }, { card, deployed: true })}
    >
      <span className="ui-clip">{info.name}</span>
      {count > 1 && <b> ×{count}</b>}
      {note && <i> {note}</i>}
    </button>
  );
}

/** What lies on and under a unit or a base, and the slots that open there for a dragged card. */
function Attachments({ holder, place }: { holder: PositionUnit; place: Place }): ReactElement {
  const bench = useBench();
  const { position, held } = bench;
  const slots = (['upgrades', 'captured'] as const).filter(
    (part) => held && fits(position, held, { ...place, part }),
  );
  return (
    <>
      {holder.upgrades?.map(({ card }, partIndex) => {
        const { token, type } = cardInfo(card);
        const at: Place = { ...place, part: 'upgrades', partIndex };
        return (
          !token && (
            <Chip key={partIndex} card={card} place={at} note={type === 'upgrade' ? undefined : 'Pilot'} />
          )
        );
      })}
      {holder.captured?.map(({ card }, partIndex) => (
        <Chip key={partIndex} card={card} place={{ ...place, part: 'captured', partIndex }} note="captive" />
      ))}
      <span className="ui-sandbox-slots">
        {slots.map((part) => (
          <span key={part} {...targetOf(bench, { ...place, part })}>
            {part === 'captured' ? 'Capture' : 'Pilot'}
          </span>
        ))}
      </span>
    </>
  );
}

function Marks({
  marks,
}: {
  readonly marks: readonly (readonly [kind: string, text: string | false])[];
}): ReactElement {
  return (
    <span className="ui-sandbox-marks">
      {marks.map(
        ([kind, text]) =>
          text && (
            <span key={kind} data-counter={kind}>
              {text}{' '}
            </span>
          ),
      )}
    </span>
  );
}

const damageMark = ({ damage = 0 }: { damage?: number | undefined }): [string, string | false] => [
  'damage',
  damage > 0 && `${damage} damage`,
];

interface UnitProps {
  readonly unit: PositionUnit;
  readonly seat: number;
  readonly zone: Arena;
  readonly index: number;
}

export function UnitTile({ unit, ...place }: UnitProps): ReactElement {
  const bench = useBench();
  const info = cardInfo(unit.card);
  const { power, hp } = bench.units[place.seat]?.[place.zone][place.index] ?? info;
  const tokens = TOKEN_UPGRADES.map((token): [string, string | false] => {
    const count = unit.upgrades?.filter(({ card }) => card === token).length ?? 0;
    return [token, count > 0 && `${COUNTER_NAMES[token]}${count > 1 ? ` ×${count}` : ''}`];
  });
  const isStolen = (unit.owner ?? place.seat) !== place.seat;
  return (
    <div className="ui-sandbox-tile" style={tintOf(info)} data-unit {...targetOf(bench, place)}>
      <button {...handleOf(bench, { from: place }, { card: unit.card, deployed: true })}>
        <strong>{info.name} </strong>
        <span className="ui-sandbox-numbers" data-exhausted={unit.exhausted || undefined}>
          <b data-number="power">
            {power}
            <span className="ui-unseen"> power, </span>
          </b>
          <Emblem id={unit.card} size={ART} />
          <b data-number="hp">
            {(hp ?? 0) - (unit.damage ?? 0)}
            <span className="ui-unseen"> HP left </span>
          </b>
        </span>
        <Marks
          marks={[
            damageMark(unit),
            ['exhaust', !!unit.exhausted && 'Exhausted'],
            ...tokens,
            ['stolen', isStolen && 'Stolen'],
          ]}
        />
      </button>
      <Attachments holder={unit} place={place} />
    </div>
  );
}

export function BaseTile({ base, seat }: { base: PositionSide['base']; seat: number }): ReactElement {
  const bench = useBench();
  const info = cardInfo(base.card);
  const place: Place = { seat, zone: 'base' };
  return (
    <div className="ui-sandbox-tile" style={tintOf(info)} {...targetOf(bench, place)}>
      <button {...handleOf(bench, { from: place }, { card: base.card })}>
        <strong>{info.name} </strong>
        <span className="ui-sandbox-line">
          <Emblem id={base.card} size={ART} />
          <span>
            Base
            <br />
            <b>{(info.hp ?? 0) - (base.damage ?? 0)}</b> of {info.hp} HP{' '}
          </span>
        </span>
        <Marks marks={[damageMark(base), ['epic', !!base.epicUsed && 'Epic used']]} />
      </button>
      <Attachments holder={base} place={place} />
    </div>
  );
}

interface LeaderProps {
  readonly leader: PositionSide['leader'];
  readonly seat: number;
  readonly index: number;
}

export function LeaderTile({ leader, seat, index }: LeaderProps): ReactElement {
  const bench = useBench();
  const { card, deployed, exhausted, epicUsed, flipped } = leader;
  const info = (flipped && cardInfo(card).otherFace) || cardInfo(card);
  const place: Place = { seat, zone: 'leader', index };
  return (
    <div className="ui-sandbox-tile" style={tintOf(info)} data-away={deployed} {...targetOf(bench, place)}>
      <button {...handleOf(bench, { from: place }, { card, deployed: !!flipped })}>
        <strong>{info.name} </strong>
        <span className="ui-sandbox-line">
          <Emblem id={info.id} size={ART} />
          <span>{deployed ? 'Leader, deployed' : 'Leader'} </span>
        </span>
        <Marks
          marks={[
            ['exhaust', !deployed && !!exhausted && 'Exhausted'],
            ['epic', !deployed && !!epicUsed && 'Epic used'],
          ]}
        />
      </button>
    </div>
  );
}

export function Plate({ side, seat }: { side: PositionSide; seat: number }): ReactElement {
  const { position, inspect } = useBench();
  const { active, initiative } = position;
  const { force, credits = 0 } = side;
  return (
    <button
      type="button"
      className="ui-sandbox-plate"
      aria-haspopup="dialog"
      onClick={() => inspect({ seat, zone: 'player' })}
    >
      <strong>{seatName(seat)} </strong>
      <Marks
        marks={[
          ['turn', active === seat && 'To act'],
          [
            'initiative',
            initiative.holder === seat && (initiative.taken ? 'Initiative taken' : 'Initiative'),
          ],
          ['force', !!force && 'The Force'],
          ['credit', credits > 0 && counted(credits, 'Credit')],
        ]}
      />
    </button>
  );
}
