import MiniSearch from 'minisearch';
import type { Entry } from './entry.ts';

/** A rule's number stays one word, so that "7.5.1" is not found in every 7.5. */
const wordsOf = (text: string): string[] => text.match(/\d+(?:\.\d+)+|[\p{L}\p{N}]+/gu) ?? [];

/** A question is typed with these, and no entry is about them. */
const SMALL_WORDS = new Set(
  'a an and are can do does how i if is it mean my of rule the to what work'.split(' '),
);

/** Finds entries by their words, half-typed or slightly misspelt, or by a rule's number. The best come first. */
export function searchAmong(entries: readonly Entry[]): (query: string) => readonly Entry[] {
  const index = new MiniSearch({
    fields: ['title', 'also', 'rules', 'meaning', 'notes'],
    tokenize: wordsOf,
    processTerm: (word): string | null => (SMALL_WORDS.has(word.toLowerCase()) ? null : word.toLowerCase()),
    searchOptions: {
      boost: { title: 8, rules: 8, also: 4 },
      prefix: true,
      fuzzy: (word): number | false => (word.length > 4 && !/\d/.test(word) ? 0.2 : false),
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  return (query) => {
    if (wordsOf(query).every((word) => SMALL_WORDS.has(word.toLowerCase()))) return entries;
    const withAll = index.search(query, { combineWith: 'AND' });
    const found = withAll.length > 0 ? withAll : index.search(query);
    return found.map(({ id }) => entries[id as number]!);
  };
}
