import type { Section } from '../deck.ts';
import { plainWords } from '../names.ts';

/** `group` sorts cards within the deck or the sideboard; `aside` holds cards that are in neither. */
type Heading = Section | 'group' | 'aside' | 'total';

const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  ['leader', /^((first|second|1st|2nd) ?)?leaders?( s| cards?)?$/],
  ['base', /^bases?( cards?)?$/],
  ['deck', /^((main|draw) ?(deck|board)?|deck ?(list)?|(main )?deck cards|md)$/],
  ['sideboard', /^(my )?(side ?(board|deck)?|sb)( cards| options| optional| none| bo3)?$/],
  [
    'group',
    /^(((ground|space) )?(units?|arena)|(units? )?(ground|space)|events?|upgrades?|costs?|drops?|leaders? (and )?base)$/,
  ],
  ['aside', /^(maybe ?(board)?|considering|wish ?list|tokens?|sideboard(ing)? (guide|plans?|notes))$/],
  ['total', /^((grand |sub ?)?totals?( cards)?( in deck)?|cards?( total)?|sum)$/],
];

/** `Main Deck`, `SIDEBOARD (10)`, `## Units: 24 cards` and the like. */
export function headingOf(text: string): Heading | null {
  const words = plainWords(text)
    .replace(/^\d+ | x?\d+( \d+)?( cards?)?$/g, '')
    .trim();
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

/** The section of the cards under a heading, given that of the cards above it. */
export function sectionUnder(heading: Heading, above: Section | 'aside' | null): Section | 'aside' | null {
  if (heading === 'total') return above === 'leader' || above === 'base' ? null : above;
  if (heading === 'group') return above === 'sideboard' || above === 'aside' ? above : null;
  return heading;
}
