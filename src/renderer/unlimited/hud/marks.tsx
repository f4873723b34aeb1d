import type { ReactElement, ReactNode } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { Option } from '../../../games/unlimited/contract/prompt.ts';
import { centreOf, clamp } from '../../table/geometry.ts';
import { isSmall } from '../faces/small-tiles.ts';
import { spotOf } from '../layout.ts';
import { optionFor } from '../play/offers.ts';
import { choiceKey, timesPicked } from '../play/picks.ts';
import { infoOf } from '../showing.ts';
import { OptionButton, Stepper } from './buttons.tsx';
import { placed, useTable } from './context.ts';
import { usePointed } from './pointing.tsx';

/** What a choice would do, written on the cards that it would do it to. */
export function PreviewMarks({ attended }: { readonly attended: Option | undefined }): ReactNode {
  const { spots, hands } = useTable();
  const { pointedAt } = usePointed();
  const preview = (attended ?? pointedAt ?? (hands.grip?.lands === 'field' ? hands.grip.main : null))
    ?.preview;
  if (!preview) return null;
  const doubt = preview.certain ? '' : '?';
  return preview.cards.map(({ handle, damage, healed, shieldsLost, defeated }) => {
    const spot = spotOf(spots, handle);
    return (
      spot && (
        <div
          key={handle}
          className="table-preview"
          data-testid="preview"
          data-kind={spot.kind}
          data-small={isSmall(spot) || undefined}
          data-defeated={defeated || undefined}
          style={placed(spot.frame)}
          aria-hidden="true"
        >
          {damage > 0 && (
            <b data-tone="harm">
              −{damage}
              {doubt}
            </b>
          )}
          {healed > 0 && (
            <b data-tone="help">
              +{healed}
              {doubt}
            </b>
          )}
          {shieldsLost > 0 && <span data-tone="shield">Shield lost</span>}
          {defeated && <span data-tone="harm">Defeated{damage > 0 ? '' : doubt}</span>}
        </div>
      )
    );
  });
}

/** Ticks on the cards picked so far, or plus and minus on those that can take a share. */
export function PickMarks(): ReactNode {
  const { spots, moment } = useTable();
  const { prompt, picks } = moment;
  return spots.map((spot) => {
    if (spot.kind === 'pile') return null;
    const option = prompt?.kind === 'divide' ? optionFor(prompt, spot.handle) : undefined;
    if (!option && timesPicked(picks, spot.handle) === 0) return null;
    return (
      <div
        key={spot.key}
        className="table-mark"
        data-kind={spot.kind}
        data-small={isSmall(spot) ? (spot.frame.width < 100 ? 'narrow' : 'wide') : undefined}
        style={placed(spot.box)}
      >
        {option ? (
          <Stepper option={option} name={infoOf(spot.card).name} />
        ) : (
          <span className="table-tick" aria-hidden="true">
            ✓
          </span>
        )}
      </div>
    );
  });
}

/** The buttons of the selected card. */
export function CardMenu(): ReactElement | null {
  const { hands, regions, textScale } = useTable();
  const { grip, dragging } = hands;
  if (!grip || dragging || grip.menu.length === 0) return null;
  const { spot, menu, lands } = grip;
  const { field, size } = regions;
  const width = (spot.kind === 'hand' && menu.length === 1 ? 216 : 300) * textScale;
  const left = clamp(centreOf(spot.frame).x - width / 2, field.x, field.x + field.width - width);
  // An attacker's menu hangs below it, clear of its targets.
  const below = spot.kind === 'unit' || !spot.near;
  const edge = below
    ? { top: spot.box.y + spot.box.height + 6 }
    : { bottom: size.height - spot.box.y + (spot.kind === 'hand' ? 18 : 6) };
  return (
    <div
      className="table-menu"
      role="group"
      aria-label="What this card can do"
      data-row={!!grip.pilot || undefined}
      style={{ left, width, ...edge }}
    >
      {menu.map((option) => (
        <OptionButton
          key={choiceKey(option.choice)}
          option={option}
          label={
            option === grip.pilot
              ? 'As a Pilot'
              : grip.pilot && option === grip.main
                ? 'As a unit'
                : option.label
          }
          tone={lands === 'field' && option === grip.main ? 'primary' : 'plain'}
        />
      ))}
    </div>
  );
}

/** Each player's name, whether it is their turn, and the initiative. */
export function Plates(): ReactNode {
  const { regions, moment, names } = useTable();
  const { initiative, waiting } = moment.table;
  return regions.quarters.map(({ seat, plate, near }) => {
    const holds = initiative.holder === seat && waiting?.kind !== 'firstPlayer';
    return (
      <div
        key={seat}
        className="table-plate"
        data-side={near ? 'near' : 'far'}
        data-active={waiting?.seat === seat || undefined}
        style={placed(plate)}
      >
        <strong>{names[seat]}</strong>
        {holds && (
          <span data-taken={initiative.taken || undefined}>
            {initiative.taken ? 'Initiative taken' : 'Has the initiative'}
          </span>
        )}
      </div>
    );
  });
}

/** Outlines where the dragged card will go: its own arena for a unit, else the whole field. */
export function DropZone(): ReactElement {
  const { regions, hands } = useTable();
  const spot = hands.grip?.spot;
  const arena =
    spot?.kind === 'hand' && hands.grip?.main?.choice.kind === 'play' ? cardInfo(spot.card.card).arena : null;
  const area = arena && spot ? regions.quarters[spot.seat]?.[arena] : undefined;
  return <div className="table-drop-zone" style={placed(area ?? regions.field)} />;
}
