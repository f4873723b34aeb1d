import { MEANINGS, keywordLabel } from '../../../games/legion/content/glossary.ts';
import type { Keyword } from '../../../games/legion/content/keywords.ts';
import type { Entry } from './entry.ts';

/** A keyword's meaning on any card, with words for what each card fills in. */
const inGeneral = (meaning: string): string =>
  meaning
    .replaceAll('#', 'X')
    .replace(/this (action|arc|kind)(.*): @/, 'the named $1$2')
    .replace(': @', ', of the kind named')
    .replace('(@', '(of the kind named')
    .replace('@ token, kept until it is', 'tokens of the kind named, kept until they are')
    .replace('unit of @', 'unit of the kind named')
    .replace('@', 'what the card names');

export const LEGION_ENTRIES: readonly Entry[] = Object.entries(MEANINGS)
  .map(([name, meaning]) => ({
    title: keywordLabel({ name } as Keyword) + (meaning.includes('#') ? ' X' : ''),
    group: 'Keywords',
    meaning: inGeneral(meaning),
  }))
  .sort((a, b) => a.title.localeCompare(b.title));
