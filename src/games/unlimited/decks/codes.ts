import { allCards, findCard } from '../catalogue.ts';
import type { CardInfo } from '../contract/basics.ts';

let byCode: Map<string, CardInfo> | undefined;

/** Sites and people pad and join the two parts differently: `SOR_010`, `sor-10` and `SOR 010` are one code. */
function plainCode(code: string): string {
  const parts = /^([A-Z]+(?=\d+$)|[A-Z\d]+(?=[\s_-]))[\s_-]*0*(\d+)$/.exec(code.toUpperCase());
  return parts ? `${parts[1]}_${parts[2]}` : code;
}

/** The card with this set code, in any printing, or with this id. */
export function cardByCode(code: string): CardInfo | undefined {
  byCode ??= new Map(allCards().flatMap((card) => card.codes.map((each) => [plainCode(each), card])));
  const trimmed = code.trim();
  return byCode.get(plainCode(trimmed)) ?? findCard(trimmed.toLowerCase());
}

export function fullName({ name, subtitle }: CardInfo): string {
  return subtitle === null ? name : `${name}, ${subtitle}`;
}
