import { useState, type ReactElement } from 'react';
import { Button, ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { limitBrokenBy, unitName } from '../../../games/legion/armies/index.ts';
import { FACTION_NAMES, unitCard, type Army } from '../../../games/legion/content/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { groupsOn, type Offer, type Shelf } from './offers.ts';
import { Face, KeywordNotes } from './reader.tsx';

/** Where the builder is looking. `group` narrows the shelf to one rank, slot or kind. */
export interface Sight {
  readonly shelf: Shelf;
  readonly group: string | null;
  /** Of the unit that is being equipped. */
  readonly place: number;
}

interface BrowserProps {
  readonly army: Army;
  readonly sight: Sight;
  readonly onLook: (sight: Partial<Sight>) => void;
  readonly onPress: (offer: Offer) => void;
}

const ALL = 'all';
const HINTS: Readonly<Record<Shelf, string>> = {
  units: 'Click a unit to add it, and then one of its slots to equip it.',
  upgrades: 'Click an upgrade to put it on or take it off.',
  commands: 'A character’s own cards show here once it is in the army.',
  battle: 'Three of each kind. With none at all, the army plays with a default deck.',
};

interface TileProps extends Pick<BrowserProps, 'army' | 'onPress'> {
  readonly offer: Offer;
  readonly onPoint: () => void;
}

function Tile({ army, offer, onPress, onPoint }: TileProps): ReactElement {
  const { name, subject, held, press } = offer;
  const isUnit = subject.kind === 'unit';
  const removes = held > 0 && !isUnit;
  // That a character is in the army says enough of a second one.
  const isFinal = removes || (held > 0 && isUnit && unitCard(subject.unit.id).unique);
  const warning = isFinal ? null : limitBrokenBy(army, press(army));
  const notes = [held > 0 && (isUnit ? `${held} in the army` : 'Taken'), warning && `If added: ${warning}`];
  return (
    <li className="ui-army-tile" data-held={held > 0 || undefined}>
      <Face subject={subject} />
      {(held > 0 || warning) && (
        <p className="ui-army-tile-note" data-warns={!!warning || undefined}>
          <Icon name={warning ? 'warning' : 'check'} />
          {notes.filter(Boolean).join('. ')}
        </p>
      )}
      <Button
        className="ui-army-tile-button"
        aria-label={`${removes ? 'Remove' : 'Add'} ${name}`}
        onPress={() => onPress(offer)}
        onHoverStart={onPoint}
        onFocus={onPoint}
      />
    </li>
  );
}

/** The cards to choose from, beside the keywords of the one that is pointed at. */
export function Browser({ army, sight, onLook, onPress }: BrowserProps): ReactElement {
  const [pointed, setPointed] = useState<string>();
  const unit = army.units[sight.place];
  const shelf = sight.shelf === 'battle' && army.mode === 'recon' ? 'units' : sight.shelf;
  const groups = groupsOn(shelf, army, sight.place);
  const narrowed = groups.find(({ id }) => id === sight.group);
  const offers = (narrowed ? [narrowed] : groups).flatMap((group) => group.offers);
  // A unit's card gives its rank, so all ranks share one grid.
  const everyRank = { id: ALL, title: FACTION_NAMES[army.faction], tally: '', offers };
  const shown = narrowed ? [narrowed] : shelf === 'units' ? [everyRank] : groups;
  const read = offers.find(({ id }) => id === pointed) ?? offers[0];

  const battleCards = Object.values(army.battleDeck ?? {}).flat().length;
  const tabs = [
    { id: 'units', label: 'Units', tally: army.units.length },
    { id: 'upgrades', label: unit ? `Upgrades: ${unitName(unit.id)}` : 'Upgrades' },
    { id: 'commands', label: 'Command cards', tally: `${army.commandCards.length}/7` },
    ...(army.mode === 'recon'
      ? []
      : [{ id: 'battle', label: 'Battle deck', tally: `${battleCards}/9` } as const]),
  ] as const;

  return (
    <section className="ui-army-browser" aria-label="Cards">
      <Tabs<Shelf>
        label="Kind of card"
        tabs={tabs}
        value={shelf}
        onChange={(to) => onLook({ shelf: to, group: null })}
      >
        {groups.length > 1 && (
          <ToggleButtonGroup
            className="ui-army-tags"
            aria-label="Show"
            disallowEmptySelection
            selectedKeys={[narrowed?.id ?? ALL]}
            onSelectionChange={([group]) => onLook({ group: String(group) })}
          >
            {[{ id: ALL, title: 'All' }, ...groups].map(({ id, title }) => (
              <ToggleButton key={id} id={id} className="ui-army-tag">
                {title}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
        )}
        {read ? (
          <div className="ui-army-stock">
            <div key={`${shelf} ${narrowed?.id} ${shelf === 'upgrades' && sight.place}`}>
              {shown.map((group) => (
                <div key={group.id}>
                  <h2 className="ui-label">
                    {group.title} <span className="ui-dim">{group.tally}</span>
                  </h2>
                  <ul className="ui-list ui-army-tiles">
                    {group.offers.map((offer) => (
                      <Tile
                        key={offer.id}
                        army={army}
                        offer={offer}
                        onPress={onPress}
                        onPoint={() => setPointed(offer.id)}
                      />
                    ))}
                  </ul>
                </div>
              ))}
            </div>
            <section aria-label="Keywords" tabIndex={0}>
              <h2>{read.name}</h2>
              <KeywordNotes subject={read.subject} />
            </section>
          </div>
        ) : (
          <p className="ui-dim ui-army-nothing">
            {unit ? 'This unit takes no upgrades.' : 'Add a unit first.'}
          </p>
        )}
      </Tabs>
      <p className="ui-hint">{HINTS[shelf]}</p>
    </section>
  );
}
