import { lazy, type ReactElement } from 'react';
import { JoinGame } from './lan/join-game.tsx';
import { useNavigation, type Route } from './navigation.ts';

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
const ReviewScreen = lazy(async () => ({
  default: (await import('./review/review-screen.tsx')).ReviewScreen,
}));

export function RouteScreen({ route }: { readonly route: Route }): ReactElement {
  const { go, back } = useNavigation();
  switch (route.to) {
    case 'newGame':
      return <NewGame deck={route.deck} onBack={back} />;
    case 'events':
      return <NewEvent onBack={back} />;
    case 'join':
      return <JoinGame onBack={back} />;
    case 'decks':
      return <Decks file={route.file} onPlay={(deck) => go({ to: 'newGame', deck })} onBack={back} />;
    case 'history':
      return <HistoryScreen file={route.file} />;
    case 'replay':
      return <ReplayScreen gameId={route.gameId} step={route.step} />;
    case 'review':
      return <ReviewScreen gameId={route.gameId} onBack={back} />;
    case 'legion':
      return <LegionScreen army={route.army} onBack={back} />;
    case 'learn':
      return <LearnScreen position={route.position} onBack={back} />;
  }
}
