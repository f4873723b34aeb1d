import type { Effect, Op } from '../contract/effects.ts';
import { counted, poolText } from '../contract/wording.ts';
import { unitCard } from './catalogue.ts';
import { keywordLabel, kindName, slotName } from './glossary.ts';
import type { CommandCard, Keyword, UpgradeCard, UpgradeSide, Weapon } from './types.ts';

// What a card's face says besides its own text, worked out from its declaration.

export function rangeText({ melee, range }: Weapon): string {
  if (!range) return melee ? 'Melee' : 'Overrun';
  const [least, most] = range;
  const bands = most === Infinity ? `${least}+` : least === most ? `${most}` : `${least}–${most}`;
  return `${melee ? 'Melee or range' : 'Range'} ${bands}`;
}

/** "Bombardment: 2 red dice, range 4+, Immune: Deflect". */
export const weaponText = (weapon: Weapon): string =>
  [
    `${weapon.name}: ${poolText(weapon.dice)}`,
    rangeText(weapon).toLowerCase(),
    ...weapon.keywords.map(keywordLabel),
  ].join(', ');

/** One side of a two-sided upgrade, in sentences. */
export const sideText = ({ keywords, weapons, text }: UpgradeSide): string =>
  [...[...weapons.map(weaponText), ...keywords.map(keywordLabel)].map((part) => `${part}.`), text]
    .join(' ')
    .trim();

/** "Luke Skywalker and 2 units". */
export function ordersText({ orders: { named, groups } }: CommandCard): string {
  const others = groups.map(({ count, of }) => {
    const kind = kindName(of);
    return counted(count, kind === 'Unit' ? 'unit' : `${kind} unit`);
  });
  return [...named.map((id) => unitCard(id).name), ...others].join(' and ');
}

/** Its plain numbers, each as a short sentence. */
export function upgradeNotes(card: UpgradeCard): string[] {
  const { addsMinis, wounds, courageBonus, addsSlots, needsSlot, limit, use } = card;
  return [
    addsMinis > 0 &&
      `Adds ${counted(addsMinis, 'miniature')}${wounds ? ` with ${counted(wounds, 'wound')}` : ''}.`,
    courageBonus > 0 && `Courage +${courageBonus}.`,
    ...addsSlots.map(
      (slot) => `Adds a ${slotName(slot)} slot${slot === needsSlot ? ', which must be filled' : ''}.`,
    ),
    use === 'exhaust' && 'Exhausted by use, until the unit recovers.',
    use === 'expend' && 'Once in a game.',
    limit !== null && `At most ${limit} in an army.`,
  ].filter((note) => note !== false);
}

function nested(op: Op): Op[] {
  const inner = [
    ...('do' in op ? op.do : []),
    ...(op.op === 'if' ? (op.else ?? []) : []),
    ...(op.op === 'oneOf' ? op.options.flat() : []),
  ];
  return [op, ...inner.flatMap(nested)];
}

const opsIn = (effects: readonly Effect[] = []): Op[] =>
  effects
    .flatMap((effect) => ('do' in effect ? effect.do : 'divulge' in effect ? effect.divulge : []))
    .flatMap(nested);

/** The weapons that the card's own attacks are made with. */
export const weaponsOfCommand = ({ effects }: { readonly effects?: readonly Effect[] }): Weapon[] =>
  opsIn(effects).flatMap((op) => (op.op === 'attack' && op.weapon ? [op.weapon] : []));

/** Every keyword that a card mentions: its own, those of its weapons and sides, and those that it grants. */
export function keywordsOn(card: Partial<UpgradeSide> & Partial<Pick<UpgradeCard, 'sides'>>): Keyword[] {
  return [
    ...(card.keywords ?? []),
    ...[...(card.weapons ?? []), ...weaponsOfCommand(card)].flatMap(({ keywords }) => keywords),
    ...opsIn(card.effects).flatMap((op) =>
      op.op === 'grant' ? (op.keywords ?? []) : op.op === 'addKeyword' ? [op.keyword] : [],
    ),
    ...(card.sides ?? []).flatMap(keywordsOn),
  ];
}
