import type { DeckChoice } from './decks/deck-choice.ts';

/** A file that was opened with Holotable, or dropped on it. */
export interface OpenedFile {
  readonly name: string;
  readonly text: string;
}

export type Route =
  | { readonly to: 'newGame'; readonly deck?: DeckChoice }
  | { readonly to: 'events' | 'join' | 'learn' | 'puzzles' | 'glossary' }
  | { readonly to: 'decks'; readonly file?: OpenedFile }
  | { readonly to: 'legion'; readonly army?: OpenedFile }
  | { readonly to: 'sandbox'; readonly file?: OpenedFile }
  | { readonly to: 'history'; readonly file?: OpenedFile }
  /** With a `step`, it opens just before that step of the game. */
  | { readonly to: 'replay'; readonly gameId: string; readonly step?: number }
  | { readonly to: 'review'; readonly gameId: string };

export interface Visit {
  readonly key: number;
  readonly route: Route;
  /** It was opened at the table, and lies over it. */
  readonly isOverTable: boolean;
}

/** The screens that were passed on the way from Home, and the table, lobby or event that the host has put us at. */
export interface RouteStack {
  readonly visits: readonly Visit[];
  readonly place: string | null;
  readonly nextKey: number;
}

export const AT_HOME: RouteStack = { visits: [], place: null, nextKey: 0 };

export const ROUTE_NAMES: Readonly<Record<Route['to'], string>> = {
  newGame: 'New game',
  events: 'Events',
  join: 'Join a game',
  decks: 'Decks',
  legion: 'Legion',
  learn: 'Learn',
  puzzles: 'Puzzles',
  sandbox: 'Sandbox',
  glossary: 'Glossary',
  history: 'History',
  replay: 'Replay',
  review: 'Review',
};

/** Forms have done their work once their table opens, and nobody is sent back to them. */
const FORMS: readonly Route['to'][] = ['newGame', 'events', 'join'];

export function pushed({ visits, place, nextKey }: RouteStack, route: Route): RouteStack {
  const visit = { key: nextKey, route, isOverTable: place !== null };
  return { visits: [...visits, visit], place, nextKey: nextKey + 1 };
}

/** As the window's menus go: to a screen straight from Home, or back to the one that is open already. */
export function switchedTo(stack: RouteStack, route: Route): RouteStack {
  const open = stack.visits.findIndex((visit) => visit.route.to === route.to);
  if (open >= 0) return { ...stack, visits: stack.visits.slice(0, open + 1) };
  return pushed({ ...stack, visits: [] }, route);
}

export const popped = (stack: RouteStack): RouteStack => ({ ...stack, visits: stack.visits.slice(0, -1) });

/**
 * The host has moved the screen. What lay over the last table goes beneath the next only if `keepsOverlays`, as
 * when a review starts a game; the next game of a match closes it.
 */
export function movedTo(stack: RouteStack, place: string | null, keepsOverlays: boolean): RouteStack {
  const visits = stack.visits
    .filter(({ route }) => place === null || !FORMS.includes(route.to))
    .filter(({ isOverTable }) => keepsOverlays || !isOverTable)
    .map((visit) => ({ ...visit, isOverTable: false }));
  return { ...stack, visits, place };
}

/** The visit on the screen; null for the table or for Home. */
export function shownVisit({ visits, place }: RouteStack): Visit | null {
  const top = visits.at(-1);
  return top && (place === null || top.isOverTable) ? top : null;
}

/** The name of the screen beneath a visit or, with null, beneath the table. */
export function nameBeneath({ visits, place }: RouteStack, visit: Visit | null): string {
  const beneath = visit
    ? visits[visits.indexOf(visit) - 1]
    : visits.findLast(({ isOverTable }) => !isOverTable);
  if (visit?.isOverTable && !beneath?.isOverTable) return place === 'event' ? 'Event' : 'Table';
  return beneath ? ROUTE_NAMES[beneath.route.to] : 'Home';
}
