import { useRef, useState, type ReactElement } from 'react';
import { Popover } from 'react-aria-components';
import type { Position } from '../../../games/unlimited/contract/position.ts';
import type { Verdict } from '../../../protocol/lessons.ts';
import { useSessionState } from '../../session/context.ts';
import { useTextScale } from '../../ui/text-scale.ts';
import { CardFace } from '../../unlimited/card-face.tsx';
import { BenchContext, type Bench, type Preview } from './bench.ts';
import { Board } from './board.tsx';
import { CardList } from './card-list.tsx';
import { Details } from './details.tsx';
import { edited, fits, put } from './edits.ts';
import { PlaceMenu } from './place-menu.tsx';
import { describePlace, isThere, nameOf, type Place, type Thing } from './places.ts';

export interface Note {
  readonly text: string;
  readonly isRefusal?: boolean;
}

interface EditorProps {
  readonly position: Position;
  readonly units: Verdict['units'];
  readonly onChange: (position: Position) => void;
  /** Says what was done, or why it was not. */
  readonly onNote: (note: Note | null) => void;
}

/** The list of cards and the board, with all that passes between them. */
export function Editor({ position, units, onChange, onNote }: EditorProps): ReactElement {
  const images = useSessionState('images');
  const textScale = useTextScale();
  const [held, setHeld] = useState<Thing | null>(null);
  const [offered, setOffered] = useState<Thing | null>(null);
  const [inspected, setInspected] = useState<Place | null>(null);
  const [preview, setPreview] = useState<Preview | null>(null);
  const offeredFrom = useRef<HTMLElement>(null);

  if (inspected && !isThere(position, inspected)) setInspected(null);

  const bench: Bench = {
    position,
    units,
    held,
    hold(thing) {
      setHeld(thing);
      setPreview(null);
    },
    change(change, done) {
      const result = edited(position, change);
      // A card that has moved is drawn anew, and never hears that its drag has ended.
      bench.hold(null);
      if ('why' in result) return onNote({ text: result.why, isRefusal: true });
      onChange(result.position);
      onNote(done ? { text: done } : null);
    },
    put(thing, places) {
      const place = places.find((each) => fits(position, thing, each)) ?? places[0];
      if (place)
        bench.change(put(thing, place), `${nameOf(position, thing)}: ${describePlace(position, place)}.`);
    },
    offer(thing, button) {
      offeredFrom.current = button;
      setOffered(thing);
    },
    inspect: setInspected,
    preview: setPreview,
  };

  return (
    <BenchContext value={bench}>
      <div
        className="ui-sandbox"
        data-dragging={held ? '' : undefined}
        onDrop={(event) => held && event.preventDefault()}
      >
        <CardList />
        <Board />
        {preview && !held && !offered && !inspected && (
          <div className="ui-sandbox-preview" aria-hidden="true">
            <CardFace
              id={preview.card}
              width={250 * textScale}
              images={images}
              deployed={!!preview.deployed}
            />
          </div>
        )}
      </div>
      {offered && (
        <Popover
          className="ui-popover"
          aria-label={nameOf(position, offered)}
          triggerRef={offeredFrom}
          placement={'card' in offered ? 'end top' : 'bottom start'}
          isOpen
          onOpenChange={() => setOffered(null)}
        >
          <PlaceMenu thing={offered} onDone={() => setOffered(null)} />
        </Popover>
      )}
      {inspected && isThere(position, inspected) && (
        <Details place={inspected} onClose={() => setInspected(null)} />
      )}
    </BenchContext>
  );
}
