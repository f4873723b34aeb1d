import type { DeckList } from '../../games/unlimited/contract/basics.ts';
import type { Format } from '../../games/unlimited/decks/formats.ts';

/** A casual table plays by the Twin Suns rules when every deck has two leaders. */
export function playsTwinSuns(format: Format | null | undefined, decks: readonly DeckList[]): boolean {
  return format ? format === 'twin-suns' : decks.every(({ leaders }) => leaders.length === 2);
}

/** With more than two seats, players of one name are numbered, so that the log and the prompts tell them apart. */
export function namedApart<Player extends { readonly name: string }>(players: readonly Player[]): Player[] {
  const names = players.map(({ name }) => name);
  const taken = new Set(names);
  return players.map((player) => {
    const { name } = player;
    if (players.length < 3 || name === '' || names.indexOf(name) === names.lastIndexOf(name)) return player;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return { ...player, name: `${name} ${number}` };
  });
}
