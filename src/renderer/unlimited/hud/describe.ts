import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import type { Preview, PromptKind } from '../../../games/unlimited/contract/prompt.ts';
import type { LeaderView, SideView, TableView, UnitView } from '../../../games/unlimited/contract/table.ts';
import { counted } from '../../../games/unlimited/contract/wording.ts';
import { BADGE_TERMS, COORDINATE_OFF, keywordName, type Term } from '../glossary.ts';
import { spotOf, type Pile, type Spot } from '../layout.ts';
import { CREDIT, FORCE, infoOf, isCoordinateOff, isPilot, readyResources, tokensOf } from '../showing.ts';

export const nameOf = (card: CardId): string => cardInfo(card).name;

/** A lone sentence loses its full stop. */
export const asHeading = (text: string): string => text.replace(/^([^.]*)\.$/, '$1');

const PILE_NAMES: Readonly<Record<Pile, string>> = {
  hand: 'hand',
  resources: 'resources',
  deck: 'deck',
  discard: 'discard pile',
};

export const pileTitle = (pile: Pile, owner: string | undefined): string => `${owner}’s ${PILE_NAMES[pile]}`;

export function pileCount(pile: Pile, side: SideView): string {
  if (pile !== 'resources')
    return counted(pile === 'discard' ? side.discard.length : side[pile].count, 'card');
  const credits = tokensOf(side, CREDIT);
  return `${readyResources(side)} of ${side.resources.length} ready${credits > 0 ? `, and ${counted(credits, 'Credit')}` : ''}`;
}

/** What a unit's chips say: its badges, and what it lacks a badge for. */
export function statesOf(unit: UnitView): Term[] {
  const { badges, copyOf, card } = unit;
  return [
    ...badges.map((badge) => BADGE_TERMS[badge]),
    ...(isCoordinateOff(unit) ? [COORDINATE_OFF] : []),
    ...(copyOf
      ? [{ name: 'A copy', meaning: `This card is ${nameOf(card)}, standing in for ${nameOf(copyOf)}.` }]
      : []),
  ];
}

const leaderState = ({ pilot, deployed, exhausted }: LeaderView): string =>
  pilot ? 'piloting' : deployed ? 'deployed' : exhausted ? 'exhausted' : 'ready';

function unitFacts(unit: UnitView): string[] {
  return [
    `${unit.power} power`,
    `${unit.hp - unit.damage} of ${unit.hp} HP`,
    unit.exhausted ? 'exhausted' : 'ready',
    ...unit.keywords.map(({ keyword, value }) => keywordName(keyword, value)),
    ...statesOf(unit).map(({ name }) => name),
    ...unit.upgrades.map(({ card }) => `${isPilot(card) ? 'piloted by' : 'with'} ${nameOf(card)}`),
    ...unit.captured.map(({ card }) => `guarding ${nameOf(card)}`),
  ];
}

/** A spot in words, for a screen reader. */
export function describeSpot(spot: Spot, names: readonly string[]): string {
  const owner = names[spot.seat];
  if (spot.kind === 'pile') return `${pileTitle(spot.pile, owner)}, ${pileCount(spot.pile, spot.side)}`;
  const { name } = infoOf(spot.card);
  switch (spot.kind) {
    case 'hand':
      return `${name}, in hand`;
    case 'unit':
      return [name, `${owner}’s ${spot.arena} unit`, ...unitFacts(spot.card)].join(', ');
    case 'base':
      return [
        `${name}, ${owner}’s base, ${Math.max(0, spot.card.hp - spot.card.damage)} of ${spot.card.hp} HP`,
        ...(tokensOf(spot.side, FORCE) > 0 ? ['with the Force'] : []),
        ...(spot.card.uses ? [`used ${counted(spot.card.uses, 'time')}`] : []),
        ...spot.card.captured.map(({ card }) => `guarding ${nameOf(card)}`),
      ].join(', ');
    case 'leader':
      return `${name}, ${owner}’s leader, ${leaderState(spot.card)}`;
  }
}

export function describePreview({ cards, certain }: Preview, spots: readonly Spot[]): string {
  const outcomes = cards.flatMap(({ handle, damage, healed, shieldsLost, defeated }) => {
    const spot = spotOf(spots, handle);
    const changes = [
      damage > 0 && `takes ${damage}`,
      healed > 0 && `heals ${healed}`,
      shieldsLost > 0 && `loses ${counted(shieldsLost, 'Shield')}`,
      defeated && 'is defeated',
    ].filter(Boolean);
    return spot && spot.kind !== 'pile' && changes.length > 0
      ? [`${infoOf(spot.card).name} ${changes.join(' and ')}`]
      : [];
  });
  return outcomes.length === 0 ? '' : `${certain ? '' : 'As things stand, '}${outcomes.join('; ')}`;
}

const DOINGS: Partial<Record<PromptKind, string>> = {
  firstPlayer: 'is choosing who starts',
  mulligan: 'is deciding on a mulligan',
  resource: 'is choosing resources',
  action: 'is choosing an action',
};

export function describeWait({ waiting, outcome }: TableView, names: readonly string[]): string {
  if (outcome || !waiting) return 'The game is over';
  return `${names[waiting.seat]} ${DOINGS[waiting.kind] ?? 'is deciding'}…`;
}
