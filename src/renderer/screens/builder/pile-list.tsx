import type { KeyboardEvent, ReactElement } from 'react';
import { GridList, GridListHeader, GridListItem, GridListSection } from 'react-aria-components';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardInfo } from '../../../games/unlimited/contract/basics.ts';
import { cardProblem } from '../../../games/unlimited/decks/check.ts';
import { fullName } from '../../../games/unlimited/decks/codes.ts';
import { costIn } from '../../../games/unlimited/decks/stats.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { inListOrder, tintOf } from '../decks/card-words.ts';
import type { Inspect } from './card-preview.tsx';
import { editKey, hasTooMany, otherPile, type Bench, type Edit, type PileName } from './editing.ts';

const GROUPS: readonly (readonly [string, (card: CardInfo) => boolean])[] = [
  ['Ground units', ({ arena }) => arena === 'ground'],
  ['Space units', ({ arena }) => arena === 'space'],
  ['Events', ({ arena, type }) => !arena && type === 'event'],
  ['Upgrades', ({ arena, type }) => !arena && type !== 'event'],
];

const PILES = {
  cards: { name: 'deck', empty: 'Click a card to add it.' },
  sideboard: { name: 'sideboard', empty: 'Shift-click a card to put it here.' },
};

interface PileProps extends Bench {
  readonly pile: PileName;
  readonly onEdit: (edit: Edit) => void;
  readonly onInspect: Inspect;
}

const cardAt = (target: EventTarget): CardInfo | null => {
  const id = (target as Element).closest<HTMLElement>('[data-card]')?.dataset.card;
  return id ? cardInfo(id) : null;
};

export function PileList({ deck, format, pile, pools, stock, onEdit, onInspect }: PileProps): ReactElement {
  const cards = inListOrder(deck[pile]).sort((a, b) => costIn(deck, a).cost - costIn(deck, b).cost);
  const groups = GROUPS.map(([title, holds]) => ({ title, members: cards.filter(holds) }));

  function onKey(event: KeyboardEvent): void {
    const card = cardAt(event.target);
    const does = event.key.toLowerCase() === 's' ? 'move' : editKey(event.key);
    const pressesButton = event.key === 'Enter' && event.target instanceof HTMLButtonElement;
    if (!card || !does || pressesButton || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    onEdit({ does, card, pile });
  }

  function row(card: CardInfo): ReactElement {
    const { cost, penalty } = costIn(deck, card);
    const title = fullName(card);
    const isWrong = hasTooMany({ deck, format }, card) || cardProblem(card, format, pools) !== null;
    const button = (does: Edit['does'], icon: 'minus' | 'plus' | 'swap', label: string): ReactElement => (
      <Button tone="quiet" icon={icon} aria-label={label} onPress={() => onEdit({ does, card, pile })} />
    );
    return (
      <GridListItem
        key={card.id}
        id={card.id}
        className="ui-deck-row ui-pile-row"
        textValue={`${deck[pile][card.id]} ${title}`}
        style={tintOf(card)}
        data-card={card.id}
        data-wrong={isWrong || undefined}
      >
        <b data-penalty={penalty > 0 || undefined}>{cost}</b>
        <span className="ui-clip">
          {card.name} <small>{card.subtitle}</small>
        </span>
        {isWrong && <Icon name="warning" />}
        {button('move', 'swap', `Move one ${title} to the ${PILES[otherPile(pile)].name}`)}
        {!stock && button('remove', 'minus', `Remove one ${title}`)}
        <i>{deck[pile][card.id]}</i>
        {!stock && button('add', 'plus', `Add one ${title}`)}
      </GridListItem>
    );
  }

  return (
    <div
      className="ui-pile"
      onKeyDownCapture={onKey}
      onPointerMove={({ target }) => onInspect(cardAt(target))}
      onPointerLeave={() => onInspect(null)}
      onFocus={({ target }) => onInspect(cardAt(target))}
      onBlur={() => onInspect(null)}
    >
      <GridList
        aria-label={`Cards in the ${PILES[pile].name}`}
        renderEmptyState={() => <p className="ui-dim">{PILES[pile].empty}</p>}
      >
        {groups
          .filter(({ members }) => members.length > 0)
          .map(({ title, members }) => (
            <GridListSection key={title} id={title}>
              <GridListHeader className="ui-pile-head">
                {title} <b>{members.reduce((sum, { id }) => sum + deck[pile][id]!, 0)}</b>
              </GridListHeader>
              {members.map(row)}
            </GridListSection>
          ))}
      </GridList>
    </div>
  );
}
