import { lazy, type ReactElement } from 'react';
import { JoinGame } from './lan/join-game.tsx';
import type { Route } from './navigation.ts';

// These bring in a catalogue, which the home screen should not wait for.
const NewGame = lazy(async () => ({ default: (await import('./new-game.tsx')).NewGame }));
const Decks = lazy(async () => ({ default: (await import('./library/decks.tsx')).Decks }));
const NewEvent = lazy(async () => ({ default: (await import('./event/start/new-event.tsx')).NewEvent }));
const HistoryScreen = lazy(async () => ({
  default: (await import('./history/history-screen.tsx')).HistoryScreen,
}));
const ReplayScreen = lazy(async () => ({
  default: (await import('./history/replay-screen.tsx')).ReplayScreen,
}));
const LegionScreen = lazy(async () => ({
  default: (await import('./legion/legion-screen.tsx')).LegionScreen,
}));
const LearnScreen = lazy(async () => ({ default: (await import('./learn/learn-screen.tsx')).LearnScreen }));
const PuzzlesScreen = lazy(async () => ({
  default: (await import('./puzzles/puzzles-screen.tsx')).PuzzlesScreen,
}));
const SandboxScreen = lazy(async () => ({
  default: (await import('./sandbox/sandbox-screen.tsx')).SandboxScreen,
}));
const GlossaryScreen = lazy(async () => ({
  default: (await import('./glossary/glossary-screen.tsx')).GlossaryScreen,
}));
const ReviewScreen = lazy(async () => ({
  default: (await import('./review/review-screen.tsx')).ReviewScreen,
}));

export function RouteScreen({ route }: { readonly route: Route }): ReactElement {
  switch (route.to) {
    case 'newGame':
      return <NewGame deck={route.deck} />;
    case 'events':
      return <NewEvent />;
    case 'join':
      return <JoinGame />;
    case 'decks':
      return <Decks file={route.file} />;
    case 'history':
      return <HistoryScreen file={route.file} />;
    case 'replay':
      return <ReplayScreen gameId={route.gameId} step={route.step} />;
    case 'review':
      return <ReviewScreen gameId={route.gameId} />;
    case 'legion':
      return <LegionScreen army={route.army} />;
    case 'learn':
      return <LearnScreen />;
    case 'puzzles':
      return <PuzzlesScreen />;
    case 'sandbox':
      return <SandboxScreen file={route.file} />;
    case 'glossary':
      return <GlossaryScreen />;
  }
}
