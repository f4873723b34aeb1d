import { KEYWORD_TRIGGERS } from './abilities/keywords.ts';
import { LATE_DOUBLINGS } from './abilities/tokens.ts';
import ash from './cards/ash/index.ts';
import ibh from './cards/ibh/index.ts';
import jtl from './cards/jtl/index.ts';
import law from './cards/law/index.ts';
import lof from './cards/lof/index.ts';
import sec from './cards/sec/index.ts';
import shd from './cards/shd/index.ts';
import sor from './cards/sor/index.ts';
import ts26 from './cards/ts26/index.ts';
import twi from './cards/twi/index.ts';
import type { CardId, CardInfo } from './contract/basics.ts';
import { definitionById, registerAbility, registerCard, registerKeywordTrigger } from './rules/registry.ts';

const declarations = [...sor, ...shd, ...twi, ...jtl, ...lof, ...ibh, ...sec, ...law, ...ts26, ...ash];
KEYWORD_TRIGGERS.forEach(registerKeywordTrigger);
for (const routine of LATE_DOUBLINGS) registerAbility(routine, routine.key);
declarations.forEach(registerCard);

const cards = declarations.map(({ info }) => info);
const cardsById = new Map(cards.map((info) => [info.id, info]));

/** Every card that the engine plays in full, tokens included. */
export const allCards = (): readonly CardInfo[] => cards;
export const findCard = (id: CardId): CardInfo | undefined => cardsById.get(id);
/** Throws for an id that is not in the catalogue. */
export const cardInfo = (id: CardId): CardInfo => definitionById(id).info;
