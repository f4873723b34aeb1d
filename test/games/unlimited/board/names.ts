import { allDefinitions } from '../../../../src/games/unlimited/rules/registry.ts';
import { cardInfo } from '../../../../src/games/unlimited/catalogue.ts';
import type { CardId, CardInfo } from '../../../../src/games/unlimited/contract/basics.ts';

const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'").replace(/[“”]/g, '"');
const fullName = ({ name, subtitle }: CardInfo): string => (subtitle ? `${name}, ${subtitle}` : name);

const spellings = (info: CardInfo): string[] => [info.id, info.name, fullName(info)].map(plain);
const cardsBySpelling = new Map<string, CardInfo[]>();
let indexed = 0;

/** A test may have registered a card of its own since the last call. */
function cardsCalled(name: string): CardInfo[] {
  for (; indexed < allDefinitions().length; indexed++) {
    const { info } = allDefinitions()[indexed]!;
    for (const spelling of new Set(spellings(info)))
      cardsBySpelling.set(spelling, [...(cardsBySpelling.get(spelling) ?? []), info]);
  }
  return cardsBySpelling.get(plain(name)) ?? [];
}

export const nameOf = (id: CardId): string => cardInfo(id).name;

/** A card answers to its name, to "Name, Subtitle" and to its id. */
export function answersTo(id: CardId, name: string): boolean {
  return spellings(cardInfo(id)).includes(plain(name));
}

const isEarly = ({ set }: CardInfo): boolean => set === 'SOR' || set === 'SHD';

/** Of several cards with the name, takes the one that `fits`, from the first two sets if they have one; failing that, asks for a subtitle. */
export function idOf(name: string, fits: (info: CardInfo) => boolean = () => true): CardId {
  const named = cardsCalled(name);
  const pool = named.some(isEarly) ? named.filter(isEarly) : named;
  const [only, ...others] = pool.length > 1 ? pool.filter(fits) : pool;
  if (only && others.length === 0) return only.id;
  throw new Error(
    named.length === 0
      ? `No card is called "${name}".`
      : `Which "${name}"? ${named.map(fullName).join(' | ')}`,
  );
}
