/** An address with its scheme, or one of a site's pages without. */
export const LINK = /\bhttps?:\/\/|\bwww\.|\b[a-z\d-]{1,40}\.(?:com|net|gg|org|app|io)\/\S/i;

const SITES: readonly (readonly [address: string, name: string, how: string])[] = [
  ['sw-unlimited-db.com', 'SW-Unlimited-DB', 'export it as JSON'],
  ['swudb.com', 'SWUDB', 'export it as JSON'],
  ['swustats.net', 'SWUStats', 'copy it as JSON or as text'],
  ['swubase.com', 'SWUBase', 'export it as JSON or as text'],
  ['melee.gg', 'Melee', 'copy or download the list as text'],
  ['protectthepod.com', 'Protect the Pod', 'copy it as JSON'],
  ['karabast.net', 'the site that Karabast took it from', 'export it as JSON'],
];

export function withoutLinks(line: string): string {
  return line.replace(/\S+/g, (word) => (LINK.test(word) ? '' : word));
}

/** How to get the list that a link leads to; null if the text holds no link. */
export function linkAdvice(text: string): string | null {
  const lower = text.toLowerCase();
  const site = SITES.find(([address]) => lower.includes(address));
  if (!site && !LINK.test(text)) return null;
  const [, name, how] = site ?? ['', 'its site', 'export it as JSON or as text'];
  return (
    'That is a link, and Holotable makes no internet requests. ' +
    `Open the deck on ${name}, ${how}, and import that instead.`
  );
}
