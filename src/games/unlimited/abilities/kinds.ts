import { TOKEN, type Handle } from '../contract/basics.ts';
import type { Reading } from '../rules/ability.ts';
import { isLeader } from '../rules/attributes.ts';
import { idOf, isToken } from '../rules/registry.ts';
import { EVERYONE } from '../rules/report.ts';
import { isMultiplayer } from '../rules/seats.ts';
import {
  NOTHING,
  cardAt,
  currentCards,
  isCurrent,
  isUnit,
  sideOf,
  type Card,
  type State,
} from '../rules/state.ts';
import { always, type CardTest, type Kind, type Quality, type Target } from './words.ts';

interface Place {
  readonly noun: string;
  /** Follows the noun: "from your hand". */
  readonly where?: string;
  readonly cards: Reading<readonly Handle[]>;
  readonly holds?: (card: Card) => boolean;
  readonly hidden?: boolean;
}

function nameOf(place: Place, qualities: readonly Quality[], plural: boolean): string {
  const noun = qualities.find((quality) => quality.noun)?.noun ?? place.noun;
  const clauses = qualities.map(({ clause = '' }) =>
    plural
      ? clause
          .replace(/^that (cost|share)s/, 'that $1')
          .replace('that was', 'that were')
          .replace(/^on an? (.*unit)$/, 'on $1s')
      : clause,
  );
  const nouns = plural
    ? noun.replace(/\b(unit|base|card|event|upgrade|resource|token|leader)\b(?! unit)/g, '$1s')
    : noun;
  const adjectives = qualities.map(({ adjective }) => adjective);
  const ordered = adjectives.includes('other')
    ? ['other', ...adjectives.filter((word) => word !== 'other')]
    : adjectives;
  return [...ordered, nouns, place.where, ...clauses].filter(Boolean).join(' ');
}

function kindIn(place: Place, qualities: readonly Quality[]): Kind {
  const { cards, holds = always } = place;
  const tests = qualities.map((quality) => quality.test);
  const qualifies: CardTest = (state, run, card) => {
    for (const test of tests) if (!test(state, run, card)) return false;
    return true;
  };
  return {
    name: (plural) => nameOf(place, qualities, plural),
    form: qualities.find((quality) => quality.form)?.form,
    areResources: place.noun === 'resource',
    all(state, run) {
      const found: Handle[] = [];
      for (const handle of cards(state, run)) {
        const card = cardAt(state, handle);
        if (isCurrent(card) && qualifies(state, run, card)) found.push(handle);
      }
      return found;
    },
    test: (state, run, card) => holds(card) && qualifies(state, run, card),
    secret: place.hidden ? (state, run) => cards(state, run).length > 0 : null,
  };
}

type KindOf = (...qualities: Quality[]) => Kind;
const place =
  (where: Place): KindOf =>
  (...qualities) =>
    kindIn(where, qualities);

const allBases = (state: State): Handle[] => state.sides.map((side) => side.base);
function allUpgrades(state: State): Handle[] {
  const found: Handle[] = [];
  for (const handle of state.units) for (const upgrade of cardAt(state, handle).upgrades) found.push(upgrade);
  return found;
}
const undeployedLeaders = (state: State): Handle[] =>
  state.sides.flatMap((side) => side.leaders).filter((handle) => cardAt(state, handle).zone === 'leader');
const heldTokens = (state: State): Handle[] => state.sides.flatMap((side) => side.tokens);
const allInPlay = (state: State): Handle[] => [
  ...undeployedLeaders(state),
  ...state.units,
  ...allUpgrades(state),
  ...heldTokens(state),
];

export const units = place({ noun: 'unit', cards: (state) => state.units, holds: isUnit });
export const bases = place({ noun: 'base', cards: allBases, holds: (card) => card.zone === 'base' });
export const upgrades = place({
  noun: 'upgrade',
  cards: allUpgrades,
  holds: (card) => card.zone === 'upgrade',
});
export const unitsOrBases = place({
  noun: 'unit or base',
  cards: (state) => [...state.units, ...allBases(state)],
});
const allLeaders = (state: State): Handle[] =>
  allInPlay(state).filter((handle) => isLeader(cardAt(state, handle)));
/** In any form. */
export const leaders = place({
  noun: 'leader',
  cards: allLeaders,
});
export const unitsOrUpgrades = place({
  noun: 'unit or upgrade',
  cards: (state) => [...state.units, ...allUpgrades(state)],
});
/** Units, upgrades, undeployed leaders, Force tokens and Credits. */
export const inPlay = place({ noun: 'card', cards: allInPlay });
export const tokens = place({
  noun: 'token',
  cards: (state) => allInPlay(state).filter((handle) => isToken(cardAt(state, handle))),
});
export const credits = place({
  noun: 'Credit token',
  cards: (state) => heldTokens(state).filter((handle) => idOf(cardAt(state, handle)) === TOKEN.credit),
});
export const inAnyHand = place({
  noun: 'card',
  where: 'in hand',
  cards: (state) => state.sides.flatMap((side) => side.hand),
});
/** For a constant ability that reaches cards in every zone. */
export const anywhere = place({
  noun: 'card',
  cards: (state) => state.cards.filter(isCurrent).map(({ id }) => id),
});
export const captives = place({
  noun: 'captured card',
  cards: (state) => [...state.units, ...allBases(state)].flatMap((handle) => cardAt(state, handle).captives),
});
export const resources = place({
  noun: 'resource',
  cards: (state) => state.sides.flatMap((side) => side.resources),
});

/** Cards wherever they are, for testing one that is already known, such as the card just played. */
export const cards = place({ noun: 'card', cards: () => NOTHING });

const yourHand: Reading<readonly Handle[]> = (state, run) => sideOf(state, run.you).hand;
export const inHand: KindOf = (...qualities) =>
  kindIn({ noun: 'card', where: 'from your hand', cards: yourHand, hidden: qualities.length > 0 }, qualities);
export const inDiscard = place({
  noun: 'card',
  where: 'from your discard pile',
  cards: (state, run) => sideOf(state, run.you).discard,
});
export const inAnyDiscard = place({
  noun: 'card',
  where: 'from a discard pile',
  cards: (state) => state.sides.flatMap((side) => side.discard),
});
export const inHandOrDiscard = place({
  noun: 'card',
  where: 'from your hand or discard pile',
  cards: (state, run) => [...yourHand(state, run), ...sideOf(state, run.you).discard],
  hidden: true,
});

export const inYourResources = place({
  noun: 'card',
  where: 'from your resources',
  cards: (state, run) => sideOf(state, run.you).resources,
  hidden: true,
});

/** Among the cards of a search or a look at the deck, which only the searcher sees. */
export const found = place({ noun: 'card', cards: (_, run) => run.seen, hidden: true });

export const among = (target: Target, ...qualities: Quality[]): Kind => ({
  ...kindIn({ noun: 'card', where: `among ${target.text}`, cards: target.get }, qualities),
  veiled: (state, run) =>
    isMultiplayer(state) &&
    currentCards(state, target.get(state, run)).some((card) => card.knownTo !== EVERYONE),
});

export const either = (name: string, first: Kind, second: Kind): Kind => ({
  name: () => name,
  all: (state, run) => [...first.all(state, run), ...second.all(state, run)],
  test: (state, run, card) => first.test(state, run, card) || second.test(state, run, card),
  secret: first.secret ?? second.secret,
  veiled: first.veiled ?? second.veiled,
  form: first.form,
});
