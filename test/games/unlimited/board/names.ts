import { cardInfo } from '../../../../src/games/unlimited/catalogue.ts';
import type { CardId, CardInfo } from '../../../../src/games/unlimited/contract/basics.ts';
import { allDefinitions } from '../../../../src/games/unlimited/rules/registry.ts';

const plain = (text: string): string => text.toLowerCase().replaceAll('’', "'").replace(/[“”]/g, '"');
const fullName = ({ name, subtitle }: CardInfo): string => (subtitle ? `${name}, ${subtitle}` : name);

export const nameOf = (id: CardId): string => cardInfo(id).name;

/** A card answers to its name, to "Name, Subtitle" and to its id. */
export function answersTo(id: CardId, name: string): boolean {
  const info = cardInfo(id);
  return [info.id, info.name, fullName(info)].map(plain).includes(plain(name));
}

/** Of several cards with the name, takes the one that `fits`; failing that, asks for a subtitle. */
export function idOf(name: string, fits: (info: CardInfo) => boolean = () => true): CardId {
  const named = allDefinitions()
    .map(({ info }) => info)
    .filter((info) => answersTo(info.id, name));
  const [only, ...others] = named.length > 1 ? named.filter(fits) : named;
  if (only && others.length === 0) return only.id;
  throw new Error(
    named.length === 0
      ? `No card is called "${name}".`
      : `Which "${name}"? ${named.map(fullName).join(' | ')}`,
  );
}
