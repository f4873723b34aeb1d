import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { importArmy } from '../../games/legion/armies/index.ts';
import { plainLine } from '../../games/text.ts';
import { MAX_IMPORT_SIZE } from '../../games/unlimited/decks/deck.ts';
import { importDeck } from '../../games/unlimited/decks/import.ts';
import { MAX_REPLAY_BYTES } from '../../protocol/replays.ts';
import type { FileCall } from '../../protocol/system.ts';
import { describeError } from '../errors.ts';
import { refusing } from '../refusing.ts';
import { readTextFile } from '../text-file.ts';

const MAX_MESSAGE = 400;
const NO_KIND = 'It cannot be read as a deck list, an army, a position or a replay.';

/** Reads a file that the system has handed over. Its content tells what it is, whatever it is named. */
export function readOpenedFile(path: string): FileCall {
  const name = basename(path);
  return refusing('request', `${name} cannot be opened.`, () => {
    const stats = statSync(path);
    // Reading a pipe or a device could hold the host for ever.
    if (!stats.isFile() && !stats.isDirectory()) throw new Error('It is not an ordinary file.');
    const text = readTextFile(path, MAX_REPLAY_BYTES);
    return { type: 'file', kind: kindOf(text), name, text };
  });
}

/** A list with mistakes in it still goes to its screen, which says what they are. */
function kindOf(text: string): FileCall['kind'] {
  if (text.trim() === '') throw new Error('It is empty.');
  if (/"format":"holotable-(save|replay)"/.test(text.slice(0, 200))) return 'replay';
  if (text.length > MAX_IMPORT_SIZE) throw new Error(NO_KIND);
  if (/"seats"\s*:\s*\[/.test(text)) return 'position';
  const [deck, army] = [readingOf(cardsIn, text), readingOf(unitsIn, text)];
  if (deck.cards + army.cards > 0) return army.cards >= deck.cards ? 'army' : 'deck';
  const cause = /legion|faction/i.test(text) ? army.problem : deck.problem;
  throw new Error(plainLine(`${NO_KIND} ${cause}`, MAX_MESSAGE));
}

function cardsIn(text: string): number {
  const { leaders, base, cards } = importDeck(text).deck;
  return leaders.length + (base === null ? 0 : 1) + Object.keys(cards).length;
}

/** The two games share many names, but only an army has upgrades under them. */
function unitsIn(text: string): number {
  const { units, commandCards } = importArmy(text).army;
  return units.reduce((sum, { upgrades }) => sum + 1 + upgrades.length, commandCards.length);
}

function readingOf(count: (text: string) => number, text: string): { cards: number; problem: string } {
  try {
    return { cards: count(text), problem: '' };
  } catch (error) {
    return { cards: 0, problem: describeError(error) };
  }
}
