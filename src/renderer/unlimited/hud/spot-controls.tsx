import type { KeyboardEvent, ReactElement } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { Option } from '../../../games/unlimited/contract/prompt.ts';
import { nextToward, type Point } from '../../table/geometry.ts';
import type { Spot } from '../layout.ts';
import { optionFor, whyNot } from '../play/offers.ts';
import { timesPicked } from '../play/picks.ts';
import { infoOf } from '../showing.ts';
import { placed, useTable } from './context.ts';
import { describePreview, describeSpot } from './describe.ts';
import { useHover } from './pointing.tsx';

const HEADINGS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function textOf(spot: Spot): string | undefined {
  if (spot.kind === 'pile') return undefined;
  const { lines, deployedLines, pilotLines, type, cost } = infoOf(spot.card);
  const effects =
    'effects' in spot.card ? spot.card.effects.map(({ text, ends }) => `${text} (${ends})`) : [];
  const facts = spot.kind === 'hand' ? [`A ${cost}-cost ${type}.`] : [];
  return [
    ...facts,
    ...(type === 'leader' && spot.kind === 'unit' ? deployedLines : lines),
    ...(spot.kind === 'unit' ? [] : pilotLines),
    ...effects,
  ].join(' ');
}

/**
 * A button over each card and pile, for the keyboard and for screen readers. The pointer passes through them
 * to the canvas. Tab visits those that offer something; the arrow keys visit all.
 */
export function SpotControls(): ReactElement {
  const hover = useHover();
  const { spots, moment, offers, hands, names, flow } = useTable();
  const { prompt, picks } = moment;
  const optionsAt = (spot: Spot): readonly Option[] => {
    if (!hands.aim) return offers.onTable.get(spot.key) ?? [];
    const option = optionFor(hands.aim, spot.handle);
    return option ? [option] : [];
  };
  const anyOffered = spots.some((spot) => optionsAt(spot).length > 0);

  function onKeyDown(event: KeyboardEvent<HTMLElement>, spot: Spot): void {
    const heading = HEADINGS[event.key];
    const next = heading && nextToward(spot.box, heading, spots);
    const [option] = optionsAt(spot);
    if (next)
      event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-spot="${next.key}"]`)?.focus();
    else if (option && prompt?.kind === 'divide' && ['+', '=', '-'].includes(event.key))
      flow.pick(option.choice, event.key === '-' ? -1 : 1);
  }

  return (
    <div className="table-spots" role="group" aria-label="Cards on the table">
      {spots.map((spot, index) => {
        const options = optionsAt(spot);
        const offered = options.map(({ label, preview, cost }) =>
          [label, cost !== undefined && `costs ${cost}`, preview && describePreview(preview, spots)]
            .filter(Boolean)
            .join(', '),
        );
        const why = options.length === 0 && whyNot(hands.aim ?? prompt, spot.handle);
        const pressed = spot.key === hands.heldKey || timesPicked(picks, spot.handle) > 0;
        return (
          <button
            key={spot.key}
            type="button"
            style={placed(spot.box)}
            tabIndex={options.length > 0 || (!anyOffered && index === 0) ? 0 : -1}
            data-spot={spot.key}
            data-kind={spot.kind === 'pile' ? spot.pile : spot.kind}
            data-seat={spot.seat}
            data-side={spot.near ? 'near' : 'far'}
            data-type={spot.kind === 'hand' ? cardInfo(spot.card.card).type : undefined}
            data-offers={options.map(({ choice }) => choice.kind).join(' ') || undefined}
            aria-label={[describeSpot(spot, names), ...offered, why].filter(Boolean).join('. ')}
            aria-description={textOf(spot)}
            aria-pressed={pressed || undefined}
            onClick={() => (moment.activity === 'playing' ? flow.skip() : hands.activate(spot))}
            onKeyDown={(event) => onKeyDown(event, spot)}
            onFocus={({ target }) => hover(target.matches(':focus-visible') ? spot.key : null)}
            onBlur={() => hover(null)}
          />
        );
      })}
    </div>
  );
}
