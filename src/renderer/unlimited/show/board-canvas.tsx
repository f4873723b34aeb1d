import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Prompt } from '../../../games/unlimited/contract/prompt.ts';
import type { Arrow } from '../../table/arrow.ts';
import { useAssets } from '../../table/assets.ts';
import { between, centreOf, distance, type Point } from '../../table/geometry.ts';
import { eachInTurn } from '../../table/in-turn.ts';
import type { PieceLook } from '../../table/pieces.ts';
import { useRehearsalCue } from '../../table/rehearsal.tsx';
import { COLOURS } from '../faces/palette.ts';
import { isSmall } from '../faces/small-tiles.ts';
import { spotAt, spotOf, type Regions, type Spot } from '../layout.ts';
import type { Moment } from '../play/flow.ts';
import { optionFor } from '../play/offers.ts';
import type { Hands } from '../play/use-hands.ts';
import { Board } from './board.ts';
import { colourOf, looksOf, type Lighting } from './looks.ts';

interface BoardCanvasProps {
  readonly regions: Regions;
  readonly density: number;
  readonly speed: number;
  readonly spots: readonly Spot[];
  readonly lighting: Lighting;
  readonly moment: Moment;
  readonly hands: Hands;
  /** The other tables of a record, whose faces are painted while nothing else goes on. */
  readonly ahead: readonly (() => PieceLook[])[];
  /** The first cards have been drawn. */
  readonly onReady: () => void;
}

function useBoard(): Board | Error | null {
  const [board, setBoard] = useState<Board | Error | null>(null);
  useEffect(() => {
    let wanted = true;
    const made = Board.create().catch(
      (cause: unknown) => new Error('This window cannot draw the table.', { cause }),
    );
    void made.then((result) => wanted && setBoard(result));
    return (): void => {
      wanted = false;
      void made.then((result) => result instanceof Board && result.stage.destroy());
    };
  }, []);
  return board;
}

/** Stops short of the target's middle, where its preview is written; and of a small target, just inside its edge. */
function pointAt(arrow: Arrow, from: Spot, to: Spot, colour: string): void {
  const [start, end] = [centreOf(from.box), centreOf(to.box)];
  const { width, height } = to.box;
  const short = (Math.min(width, height) * 0.3) / distance(start, end);
  const toEdge = Math.min(
    (width / 2 - 6) / Math.abs(start.x - end.x),
    (height / 2 - 6) / Math.abs(start.y - end.y),
  );
  arrow.point(start, between(end, start, isSmall(to) ? toEdge : short), colour);
}

/** Points from a card at the pointer, settling on a legal target when over one. */
function aimArrow(board: Board, from: Spot, point: Point, spots: readonly Spot[], aim: Prompt | null): void {
  const over = spotAt(spots, point);
  const legal = aim && over && optionFor(aim, over.handle);
  if (over === from) board.arrow.hide();
  else if (legal) pointAt(board.arrow, from, over, colourOf(aim));
  else board.arrow.point(centreOf(from.box), point, COLOURS.amber);
}

export function BoardCanvas(props: BoardCanvasProps): ReactElement {
  const { regions, density, speed, spots, lighting, moment, hands, ahead, onReady } = props;
  const holder = useRef<HTMLDivElement>(null);
  const made = useBoard();
  const assets = useAssets();
  if (made instanceof Error) throw made;
  const board = assets > 0 ? made : null;
  useRehearsalCue(board !== null);

  useLayoutEffect(() => {
    if (!board) return;
    holder.current?.append(board.stage.canvas);
    onReady();
  }, [board, onReady]);

  useLayoutEffect(() => board?.setOut(regions, density), [board, regions, density]);

  useLayoutEffect(() => {
    if (!board) return;
    board.stage.speed = speed;
    board.show(spots, looksOf(spots, lighting), moment.beat);
  }, [board, speed, spots, lighting, moment.beat, assets, density]);

  useEffect(() => (board ? eachInTurn(ahead, (looks) => board.prepare(looks())) : undefined), [board, ahead]);

  // Nobody should see one player's hand fade from the other's table.
  useLayoutEffect(() => board?.stage.finishMotion(), [board, moment.update.seat]);

  const { pointer, grip, heldKey, dragging, aim } = hands;
  const { attack } = moment.table;
  const sending = moment.activity === 'sending';
  const aiming = grip?.lands === 'enemy' || grip?.lands === 'unit';
  const archer = aiming ? grip.spot : grip?.pilot ? null : spotOf(spots, aim?.source?.handle);
  const carried = dragging && !aiming && spots.some(({ key, kind }) => key === heldKey && kind === 'hand');
  useLayoutEffect(() => {
    if (!board) return;
    // A dropped card stays where it fell until the host has answered.
    if (!carried && !sending) board.putDown();
    const attacker = spotOf(spots, attack?.attacker);
    const [defender, second] = attack?.defenders.map((handle) => spotOf(spots, handle)) ?? [];
    // While a second defender is being chosen, the first keeps an arrow of its own.
    const other = archer === attacker ? defender : second;
    if (attacker && other) pointAt(board.secondArrow, attacker, other, COLOURS.red);
    else board.secondArrow.hide();
    const follow = (): void => {
      const { point } = pointer.getSnapshot().context;
      if (carried && point && heldKey) board.carry(heldKey, point);
      if (archer && point) aimArrow(board, archer, point, spots, aim);
      else if (attacker && defender) pointAt(board.arrow, attacker, defender, COLOURS.red);
      else board.arrow.hide();
    };
    follow();
    if (!carried && !archer) return;
    const subscription = pointer.subscribe(follow);
    return (): void => subscription.unsubscribe();
  }, [board, pointer, carried, heldKey, archer, aim, attack, spots, sending, lighting]);

  return <div ref={holder} className="table-canvas" aria-hidden="true" />;
}
