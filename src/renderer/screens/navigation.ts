import { createContext, use } from 'react';
import { useSession, useSessionState } from '../session/context.ts';
import type { WayBack } from '../ui/page.tsx';
import type { Route } from './route-stack.ts';

export type { OpenedFile, Route } from './route-stack.ts';

export interface Navigation {
  /** Opens a screen over this one, which keeps its state. */
  go(route: Route): void;
  back(): void;
}

export const NavigationContext = createContext<Navigation | null>(null);
export const WayBackContext = createContext('Home');

export const useNavigation = (): Navigation => use(NavigationContext)!;

/** The name of the screen to which going back, or leaving the table, leads. */
export const useWayBack = (): string => use(WayBackContext);

/** A page's way back to the screen beneath it. */
export const useBack = (): WayBack => ({ label: useWayBack(), go: useNavigation().back });

/** Leaves a table for the screen that it was begun from, which a reload has taken from beneath it. */
export function useLeaveFor(route: Route): () => void {
  const session = useSession();
  const { go } = useNavigation();
  const leadsHome = useWayBack() === 'Home';
  return () => void session.leave().then(() => leadsHome && go(route));
}

/** At a LAN table or in an event, where no other game can begin until it has been left. */
export function useIsAtSharedPlace(): boolean {
  const atLanTable = useSessionState('atLanTable');
  return useSessionState('event') !== null || atLanTable;
}
