const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** "A, B and C". Items that hold a comma are kept apart by semicolons, unless they are in quotes. */
export function listed(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  const hasCommas = items.some((item) => item.includes(',') && !item.startsWith('"'));
  return `${items.slice(0, -1).join(hasCommas ? '; ' : ', ')}${hasCommas ? ';' : ''} ${word} ${items.at(-1)}`;
}

/** "31 August 2026" for 2026-08-31. */
export function dateInWords(date: string): string {
  const [year, month, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month! - 1]} ${year}`;
}
