import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId, CardRef, Handle } from '../../../games/unlimited/contract/basics.ts';
import type { Choice, Option, Prompt } from '../../../games/unlimited/contract/prompt.ts';
import type { TableView } from '../../../games/unlimited/contract/table.ts';
import { keyOf, pileKey, spotOf, type Spot } from '../layout.ts';
import { FORCE, infoOf, plotsOf } from '../showing.ts';
import { cardOf } from './picks.ts';

/** A card laid out in a panel, because it has no place of its own on the table. */
export interface LaidOut {
  readonly card: CardId;
  readonly handle: Handle | null;
  readonly caption: string | null;
  readonly options: readonly Option[];
}

/** A prompt's options, sorted by where the player finds them. */
export interface Offers {
  /** By the key of the card or pile that they belong to. */
  readonly onTable: ReadonlyMap<string, readonly Option[]>;
  readonly laidOut: readonly LaidOut[];
  /** Those that are buttons. */
  readonly loose: readonly Option[];
  /** The keys of the piles that hold a laid-out choice, or a Plot card while a leader can deploy. */
  readonly holders: ReadonlySet<string>;
}

export const NO_OFFERS: Offers = { onTable: new Map(), laidOut: [], loose: [], holders: new Set() };

interface Tucked {
  readonly card: CardId;
  /** The key of the spot that holds it. */
  readonly home: string;
  readonly caption: string;
}

/** The known cards that lie under a unit or in a pile. */
function tuckedCards(table: TableView, names: readonly string[]): Map<Handle, Tucked> {
  const found = new Map<Handle, Tucked>();
  const add = (cards: readonly (CardRef | null)[], home: string, caption: string): void => {
    for (const each of cards) if (each) found.set(each.handle, { card: each.card, home, caption });
  };
  table.seats.forEach((side, seat) => {
    const whose = `${names[seat]}’s`;
    add(side.discard, pileKey('discard', seat), `${whose} discard pile`);
    add(side.hand.known, pileKey('hand', seat), `${whose} hand`);
    add(side.deck.top, pileKey('deck', seat), `${whose} deck`);
    for (const { known, exhausted } of side.resources)
      add([known], pileKey('resources', seat), exhausted ? 'Exhausted resource' : 'Ready resource');
    for (const token of side.tokens ?? [])
      add(
        [token],
        token.card === FORCE ? keyOf(side.base.handle) : pileKey('resources', seat),
        `${whose} token`,
      );
    for (const host of [...side.ground, ...side.space, side.base]) {
      const name = `${whose} ${infoOf(host).name}`;
      add(host.captured, keyOf(host.handle), `Held by ${name}`);
      if ('upgrades' in host) add(host.upgrades, keyOf(host.handle), `On ${name}`);
    }
  });
  return found;
}

export function offersFor(
  prompt: Prompt | null,
  table: TableView,
  spots: readonly Spot[],
  names: readonly string[],
): Offers {
  if (!prompt) return NO_OFFERS;
  const onTable = new Map<string, Option[]>();
  const laidOut = new Map<Handle, LaidOut>();
  const loose: Option[] = [];
  const holders = new Set<string>();

  const tucked = tuckedCards(table, names);
  const piles = new Set(spots.filter(({ kind }) => kind === 'pile').map(({ key }) => key));
  const layOut = ({ handle, card }: CardRef): void => {
    const options = prompt.options.filter(({ choice }) => cardOf(choice) === handle);
    laidOut.set(handle, { handle, card, options, caption: tucked.get(handle)?.caption ?? null });
  };
  const put = (key: string, option: Option): void =>
    void onTable.set(key, [...(onTable.get(key) ?? []), option]);
  if (prompt.kind !== 'action') prompt.shown.filter(({ handle }) => !spotOf(spots, handle)).forEach(layOut);

  for (const option of prompt.options) {
    const handle = option.choice.kind === 'resolve' ? null : cardOf(option.choice);
    if (handle === null) {
      loose.push(option);
      continue;
    }
    const [spot, place] = [spotOf(spots, handle), tucked.get(handle)];
    if (prompt.kind !== 'action' && place && !spot && piles.has(place.home)) holders.add(place.home);
    if (spot && option.choice.kind === 'deploy' && plotsOf(spot.side).length > 0)
      holders.add(pileKey('resources', spot.seat));
    if (spot) put(spot.key, option);
    else if (place && prompt.kind === 'action') put(place.home, option);
    else if (place) layOut({ handle, card: place.card });
    else if (!laidOut.has(handle)) loose.push(option);
  }
  const cards = [...laidOut.values()];
  // Where all lie in one pile, the prompt has said which.
  const homes = new Set(cards.map(({ handle }) => (handle === null ? undefined : tucked.get(handle)?.home)));
  const inOnePile =
    homes.size === 1 &&
    spots.some((spot) => spot.kind === 'pile' && spot.pile !== 'resources' && homes.has(spot.key));
  return {
    onTable,
    laidOut: inOnePile ? cards.map((card) => ({ ...card, caption: null })) : cards,
    loose,
    holders,
  };
}

/** The actions that give up the rest of a phase, or may. They always lie in the bar. */
export const ENDS_TURNS: readonly Choice['kind'][] = ['pass', 'initiative', 'counter'];

const MOST_BUTTONS = 4;
const MOST_LETTERS = 64;

/** The buttons that need a panel, being too many or too long for the bar. */
export function panelOptions(prompt: Prompt, { loose }: Offers): readonly Option[] {
  const options = loose.filter(({ choice }) => !['done', 'seat', ...ENDS_TURNS].includes(choice.kind));
  const letters = options.reduce((sum, { label }) => sum + label.length, 0);
  const fits = options.length <= MOST_BUTTONS && letters <= MOST_LETTERS;
  return fits && prompt.kind !== 'name' && options[0]?.choice.kind !== 'resolve' ? [] : options;
}

export const isAiming = (prompt: Prompt | null | undefined): prompt is Prompt =>
  prompt?.kind === 'attackTarget' || prompt?.kind === 'attachTarget';

export const optionFor = (prompt: Prompt | null, handle: Handle | null): Option | undefined =>
  prompt?.options.find(({ choice }) => choice.kind === 'card' && choice.card === handle);

export const whyNot = (prompt: Prompt | null, handle: Handle | null): string | null =>
  prompt?.blocked.find((each) => each.handle === handle)?.why ?? null;

export const isPiloting = ({ choice }: Option): boolean => choice.kind === 'play' && choice.pilot === true;

const playsOf = (prompt: Prompt | null, handle: Handle | null): Option[] =>
  prompt?.options.filter(({ choice }) => choice.kind === 'play' && choice.card === handle) ?? [];

export const pilotCostNow = (prompt: Prompt | null, handle: Handle | null): number | undefined =>
  playsOf(prompt, handle).find(isPiloting)?.cost;

/** What playing a card, other than as a Pilot, would cost, whether or not it can be paid. */
export const costNow = (prompt: Prompt | null, handle: Handle | null): number | undefined =>
  playsOf(prompt, handle).find((play) => !isPiloting(play))?.cost ??
  prompt?.blocked.find((each) => each.handle === handle)?.cost;

/** What taking hold of a card means. */
export interface Grip {
  readonly spot: Exclude<Spot, { kind: 'pile' }>;
  /** What a drop does; null if the prompt is already asking for this card's target. */
  readonly main: Option | null;
  /** Where it may be dropped: on an enemy, on any unit, anywhere on the field, or nowhere. */
  readonly lands: 'enemy' | 'unit' | 'field' | null;
  /** For a unit that can also be played as a Pilot: what a drop on a Vehicle does instead. */
  readonly pilot?: Option | undefined;
  /** Offered as buttons beside the card. */
  readonly menu: readonly Option[];
}

/** Null for a spot that is simply picked, or that offers nothing. */
export function gripOn(spot: Spot | undefined, prompt: Prompt | null, offers: Offers): Grip | null {
  if (!spot || !prompt || prompt.gather || spot.kind === 'pile') return null;
  const options = offers.onTable.get(spot.key) ?? [];
  if (isAiming(prompt) && options.length === 0 && prompt.source?.handle === spot.handle)
    return { spot, main: null, lands: prompt.kind === 'attackTarget' ? 'enemy' : 'unit', menu: [] };

  const own = (kind: string): Option[] =>
    options.filter(({ choice }) => choice.kind === kind && cardOf(choice) === spot.handle);
  const [attack] = own('attack');
  if (attack) return { spot, main: attack, lands: 'enemy', menu: options.filter((each) => each !== attack) };
  const ways = spot.kind === 'hand' ? [...own('play'), ...own('card')] : [];
  const pilot = ways.length === 2 ? ways.find(isPiloting) : undefined;
  const [only, another] = ways.filter((way) => way !== pilot);
  if (only && !another) {
    const isUpgrade = only.choice.kind === 'play' && cardInfo(spot.card.card).type === 'upgrade';
    return {
      spot,
      main: only,
      pilot,
      lands: isUpgrade || isPiloting(only) ? 'unit' : 'field',
      menu: options,
    };
  }
  const isPick = options.length === 1 && options[0]?.choice.kind === 'card';
  return options.length === 0 || isPick ? null : { spot, main: null, lands: null, menu: options };
}

/** Whoever puts a card with Piloting on their own Vehicle means it as the Pilot, whether or not it can be. */
export const isBoarding = ({ spot, main }: Grip, target: Spot | undefined): boolean =>
  spot.kind === 'hand' &&
  main?.choice.kind === 'play' &&
  cardInfo(spot.card.card).pilotLines.length > 0 &&
  target?.kind === 'unit' &&
  target.seat === spot.seat &&
  target.card.traits.includes('Vehicle');
