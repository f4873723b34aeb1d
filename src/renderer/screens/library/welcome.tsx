import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { allCards } from '../../../games/unlimited/catalogue.ts';
import { ALL_BUILT_IN_DECKS } from '../../../games/unlimited/decks/built-in.ts';
import { Icon } from '../../ui/icon.tsx';

interface WelcomeProps {
  readonly onImport: () => void;
  readonly onBuild: () => void;
  readonly onAdapt: () => void;
}

/** The ways to a first deck. */
export function Welcome({ onImport, onBuild, onAdapt }: WelcomeProps): ReactElement {
  const cards = allCards()
    .filter(({ token }) => !token)
    .length.toLocaleString('en');
  const ways = [
    ['paste', 'Import', 'Paste a list from a deck site, or drop its file on this window.', onImport],
    ['plus', 'New deck', `Pick a leader and a base, and build from ${cards} cards.`, onBuild],
    [
      'cards',
      'Built-in',
      `Start from one of ${ALL_BUILT_IN_DECKS.length} boxed and tournament decks.`,
      onAdapt,
    ],
  ] as const;
  return (
    <div className="ui-welcome">
      {ways.map(([icon, label, detail, onPress]) => (
        <Button key={label} className="ui-panel ui-way" onPress={onPress}>
          <Icon name={icon} />
          <strong>{label}</strong> <span className="ui-dim">{detail}</span>
        </Button>
      ))}
    </div>
  );
}
