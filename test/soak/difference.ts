import type { Card } from '../../src/games/unlimited/rules/state.ts';

type Fields = Record<string, unknown>;

/** Card records are most of every comparison, and reading their fields by name is many times faster. */
const sameCard = (a: Card, b: Card): boolean =>
  a.id === b.id &&
  a.def === b.def &&
  a.face === b.face &&
  a.uses === b.uses &&
  a.owner === b.owner &&
  a.controller === b.controller &&
  a.zone === b.zone &&
  a.host === b.host &&
  a.damage === b.damage &&
  a.exhausted === b.exhausted &&
  a.epicUsed === b.epicUsed &&
  a.knownTo === b.knownTo &&
  a.glimpsedBy === b.glimpsedBy &&
  a.next === b.next &&
  a.arrival === b.arrival &&
  a.arrivedAt === b.arrivedAt &&
  a.stamp === b.stamp &&
  a.hurtBy === b.hurtBy &&
  (a.upgrades === b.upgrades || same(a.upgrades, b.upgrades)) &&
  (a.captives === b.captives || same(a.captives, b.captives)) &&
  (a.now === b.now || same(a.now, b.now));

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    const sameItem = (a[0] as Partial<Card> | null)?.glimpsedBy === undefined ? same : sameCard;
    for (let index = 0; index < a.length; index++) {
      if (a[index] !== b[index] && !sameItem(a[index], b[index])) return false;
    }
    return true;
  }
  let unmatched = 0;
  for (const field in a) {
    const left = (a as Fields)[field];
    const right = (b as Fields)[field];
    if (left !== right && !same(left, right)) return false;
    unmatched++;
  }
  for (const _ in b) unmatched--;
  return unmatched === 0;
}

function firstDifference(a: unknown, b: unknown, path: string): string {
  if (typeof a === 'object' && typeof b === 'object' && a !== null && b !== null) {
    const field = Object.keys({ ...a, ...b }).find((each) => !same((a as Fields)[each], (b as Fields)[each]));
    if (field) return firstDifference((a as Fields)[field], (b as Fields)[field], `${path}.${field}`);
  }
  return `${path} is ${JSON.stringify(a)} in one and ${JSON.stringify(b)} in the other`;
}

/** Says where two pieces of plain data first differ, or returns null. */
export const difference = (a: unknown, b: unknown, name: string): string | null =>
  same(a, b) ? null : firstDifference(a, b, name);
