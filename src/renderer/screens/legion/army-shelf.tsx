import type { ReactElement } from 'react';
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import { armyName, armyPoints, armyProblems } from '../../../games/legion/armies/index.ts';
import { FACTION_NAMES } from '../../../games/legion/content/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { ArmyEmblem } from './army-view.tsx';
import type { Entry } from './use-armies.ts';
import { MODE_NAMES } from './words.ts';
import '../library/library.css';

interface ShelfProps {
  readonly entries: readonly Entry[];
  readonly selected: Entry;
  readonly onSelect: (key: string) => void;
  readonly onOpen: (entry: Entry) => void;
}

export function ArmyShelf({ entries, selected, onSelect, onOpen }: ShelfProps): ReactElement {
  const sections = Object.entries({
    'Your armies': entries.filter(({ id }) => id),
    'Built in': entries.filter(({ id }) => !id),
  }).filter(([, some]) => some.length > 0);
  return (
    <ListBox
      className="ui-shelf ui-army-shelf"
      aria-label="Armies"
      selectionMode="single"
      selectionBehavior="replace"
      disallowEmptySelection
      selectedKeys={[selected.key]}
      onSelectionChange={([key]) => onSelect(String(key))}
    >
      {sections.map(([title, some]) => (
        <ListBoxSection key={title} id={title}>
          <Header className="ui-label">{title}</Header>
          {some.map((entry) => {
            const { key, army } = entry;
            const isLegal = armyProblems(army).length === 0;
            return (
              <ListBoxItem
                key={key}
                id={key}
                className="ui-shelf-deck"
                textValue={armyName(army)}
                onAction={() => onOpen(entry)}
              >
                <ArmyEmblem army={army} />
                <div>
                  <strong className="ui-clip">{armyName(army)}</strong>
                  <b>{armyPoints(army)}</b>
                  <span className="ui-hint ui-clip">{FACTION_NAMES[army.faction]}</span>
                  <small data-legal={isLegal || undefined}>
                    <Icon name={isLegal ? 'check' : 'warning'} />
                    {isLegal ? MODE_NAMES[army.mode] : 'Not legal'}
                  </small>
                </div>
              </ListBoxItem>
            );
          })}
        </ListBoxSection>
      ))}
    </ListBox>
  );
}
