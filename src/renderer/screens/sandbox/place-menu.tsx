import type { ReactElement } from 'react';
import { Menu, MenuItem } from 'react-aria-components';
import { useBench } from './bench.ts';
import { fits } from './edits.ts';
import { allPlaces, describePlace, nameOf, type Thing } from './places.ts';
import '../../ui/select.css';

/** At once, or else the popover around the menu takes the focus when a key or a screen reader opens it. */
const focus = (item: HTMLElement | null): void => item?.focus({ preventScroll: true });

/** The places that a thing can go to: dragging, for the keyboard and for a finger. */
export function PlaceMenu({ thing, onDone }: { thing: Thing; onDone: () => void }): ReactElement {
  const { position, put } = useBench();
  const places = allPlaces(position).filter((place) => fits(position, thing, place));
  return (
    <Menu
      className="ui-options"
      aria-label={`Where to put ${nameOf(position, thing)}`}
      autoFocus="first"
      renderEmptyState={() => <span className="ui-option ui-dim">Put a unit in an arena first.</span>}
      onAction={(index) => {
        onDone();
        put(thing, [places[Number(index)]!]);
      }}
    >
      {places.map((place, index) => (
        <MenuItem key={index} id={index} ref={index === 0 ? focus : null} className="ui-option">
          {describePlace(position, place)}
        </MenuItem>
      ))}
    </Menu>
  );
}
