import type { ReactElement } from 'react';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  play: 'M7 4l13 8-13 8z',
  plus: 'M12 5v14M5 12h14',
  saves: 'M4 6h16M4 12h16M4 18h10',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  host: 'M12 12v8M8.5 15a5 5 0 1 1 7 0M5.5 18a9 9 0 1 1 13 0',
  join: 'M14 4h6v16h-6M3 12h12M11 8l4 4-4 4',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  warning: 'M12 3l10 18H2zM12 10v5M12 18v.1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20a7.5 6 0 0 1 15 0',
  paste: 'M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4',
  minus: 'M5 12h14',
  down: 'M6 9l6 6 6-6',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21',
  cards: 'M9 3h11v15H9zM6 6v15h11',
  copy: 'M9 9h11v11H9zM15 9V4H4v11h5',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  chart: 'M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5',
  pack: 'M6 3h12v18H6zM6 6.5h12M6 17.5h12M12 9.5l2.5 2.5-2.5 2.5L9.5 12z',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3 4M17 6h3v1a4 4 0 0 1-3 4M12 15v5M8 20h8',
  clock: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2',
  spark: 'M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4',
  bot: 'M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v2M22 13v2',
  ban: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM5.6 5.6l12.8 12.8',
  first: 'M6 5v14M18 5l-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  pause: 'M8 5v14M16 5v14',
  book: 'M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2 2-2 5-2 9-2V4c-4 0-7 0-9 2zM12 6v14',
  puzzle: 'M4 8h4.5a2.5 2.5 0 1 1 4 0H17v4.5a2.5 2.5 0 1 1 0 4V21H4z',
  flask: 'M9 3h6M10 3v6L4.5 20h15L14 9V3M7 15h10',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  dice: 'M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  ruler: 'M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2',
  cap: 'M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6',
  folder: 'M3 5h7l2 3h9v11H3z',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return (
    <svg className="ui-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
