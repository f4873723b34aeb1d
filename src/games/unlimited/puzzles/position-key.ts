import { cardAt, type Card, type Happening, type Lasting, type State } from '../rules/state.ts';

// Two sums of 32-bit hashes, so that neither the order of cards nor that of past events counts.

let [low, high] = [0, 0];
let [lowSum, highSum] = [0, 0];

function feed(value: number): void {
  low = Math.imul(low ^ value, 0x9e3779b1);
  low ^= low >>> 15;
  high = Math.imul(high + value + 1, 0x85ebca6b);
  high ^= high >>> 13;
}

function close(kind: number): void {
  feed(kind);
  feed(low);
  lowSum = (lowSum + low) | 0;
  highSum = (highSum + high) | 0;
  low = high = 1;
}

const codes = new Map<string | null, number>();

function feedWord(word: string | null): void {
  let code = codes.get(word);
  if (code === undefined) codes.set(word, (code = codes.size));
  feed(code);
}

/** A card that has come during the phase has a handle that depends on the order of play, and goes by its face. */
function feedName(state: State, handle: number): void {
  const card = state.cards[handle];
  feed(card && card.arrivedAt === state.clock ? -2 - card.def * 4 - card.controller : handle);
}

function feedCard(state: State, card: Card): void {
  const { power, hp, keywords, flags, abilities } = card.now;
  feedName(state, card.id);
  feedWord(card.zone);
  feed(Number(card.exhausted) + 2 * Number(card.epicUsed) + 4 * card.controller + 16 * card.owner);
  feed(card.damage + 256 * card.uses + 65_536 * abilities.length);
  feed(power + 256 * hp + 65_536 * card.face);
  feed(keywords);
  feed(flags);
  for (const handle of card.upgrades) feedName(state, handle);
  for (const handle of card.captives) feedName(state, handle);
}

function addLasting(state: State, { scope, until, tie }: Lasting): void {
  feed(scope.ability);
  feed(scope.controller + 4 * scope.amount + 1024 * scope.player);
  feedWord(until);
  feedWord(scope.word);
  feedName(state, tie);
  for (const handle of scope.it) feedCard(state, cardAt(state, handle));
  close(1);
}

function addHappening(state: State, { moment, card, other, seat, amount, detail, ability }: Happening): void {
  feed(moment);
  feedName(state, card);
  feedName(state, other);
  feed(seat + 8 * amount);
  feedWord(detail);
  feed(ability);
  close(2);
}

/** A 53-bit name for a position between two actions, the same whatever the order in which it came about. */
export function keyOf(state: State): number {
  low = high = 1;
  lowSum = highSum = 0;
  const add = (handles: readonly number[]): void => {
    for (const handle of handles) {
      feedCard(state, cardAt(state, handle));
      close(3);
    }
  };
  add(state.units);
  state.sides.forEach(({ base, leaders, tokens, hand, discard, resources }, seat) => {
    add([base, ...leaders, ...tokens]);
    for (const [pile, handles] of [hand, discard].entries()) {
      for (const handle of handles) {
        feed(cardAt(state, handle).def);
        close(4 + 2 * seat + pile);
      }
    }
    for (const handle of resources) feed(cardAt(state, handle).exhausted ? 1 : 2);
    close(8 + seat);
  });
  for (const lasting of state.lasting) addLasting(state, lasting);
  let acted = 0;
  for (const happening of state.history) {
    if (happening.detail === 'acted') acted |= 1 << happening.seat;
    else addHappening(state, happening);
  }
  feed(
    state.active + 2 * state.initiative + 4 * Number(state.initiativeTaken) + 8 * acted + 32 * state.passes,
  );
  close(0);
  return (highSum >>> 11) * 2 ** 32 + (lowSum >>> 0);
}
