import { lazy, type ReactElement } from 'react';
import { SavedGames } from './home/saved-games.tsx';
import { JoinGame } from './lan/join-game.tsx';
import { useNavigation, type Route } from './navigation.ts';

// These bring in a catalogue, which the home screen should not wait for.
const NewGame = lazy(async () => ({ default: (await import('./new-game.tsx')).NewGame }));
const Decks = lazy(async () => ({ default: (await import('./library/decks.tsx')).Decks }));
const NewEvent = lazy(async () => ({ default: (await import('./event/start/new-event.tsx')).NewEvent }));

export function RouteScreen({ route }: { readonly route: Route }): ReactElement | null {
  const { go, back } = useNavigation();
  switch (route.to) {
    case 'newGame':
      return <NewGame deck={route.deck} onBack={back} />;
    case 'events':
      return <NewEvent onBack={back} />;
    case 'join':
      return <JoinGame onBack={back} />;
    case 'decks':
      return <Decks onPlay={(deck) => go({ to: 'newGame', deck })} onBack={back} />;
    case 'history':
      return <SavedGames onBack={back} />;
    default:
      return null;
  }
}
