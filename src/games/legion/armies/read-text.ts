import type { BattleDeck } from '../content/types.ts';
import { keyOf, LIST_LIMITS, requireAtMost, type WrittenList } from './list.ts';
import { commandCardsNamed, unitsNamed, upgradesNamed } from './names.ts';

// Legion HQ's three layouts:
//   standard      - 3× Rebel Troopers (40): Z-6 Trooper (20), Rebel Trooper (7) = 201
//   tournament    Rebel Troopers (67), and then a line for each upgrade:  - Z-6 Trooper (20)
//   minimal       3× Rebel Troopers (Z-6 Trooper, Rebel Trooper)

type Section = 'units' | 'commands' | keyof BattleDeck;

const HEADINGS: readonly (readonly [RegExp, Section | 'rank' | 'deck'])[] = [
  [/^(commanders?|operatives?|corps|specialforces|supports?|heavy|heavies)$/, 'rank'],
  [/^command(s|cards|hand)$/, 'commands'],
  [/^battle(deck|cards)$/, 'deck'],
  [/^(primary)?objectives?$/, 'objectives'],
  [/^secondar(y|ies|yobjectives?)$/, 'secondaries'],
  [/^advantages?$/, 'advantages'],
];

const POINTS = /^(\d[\d,.]*) ?\/ ?(\d[\d,.]*)(?: |\(|$)/;
const BULLET = /^[^\p{L}\p{N}]+/u;
const COUNT = /^(\d+) ?(?:[×*?]|x(?= )|x(?=\p{Lu})) ?/u;
const COST = / ?\( ?\d+ ?\)/g;
const SUM = / ?= ?\d+$/;
const PIPS = /[•·●]+/;

const number = (digits: string): number => Number(digits.replace(/\D/g, ''));
const listed = (text: string): string[] =>
  text
    .split(/[,;]/)
    .map((name) => name.trim())
    .filter(keyOf);

function headingOf(
  line: string,
): { readonly section: Section | 'rank' | 'deck'; readonly rest: string } | null {
  const [first = '', ...rest] = line.split(':');
  const section = HEADINGS.find(([pattern]) => pattern.test(keyOf(first)))?.[1];
  return section ? { section, rest: rest.join(':') } : null;
}

/** Some names hold commas, so where there are no pips between them the longest known run of parts wins. */
function commandNames(text: string): string[] {
  if (PIPS.test(text))
    return text
      .split(PIPS)
      .map((name) => name.replace(/[,; ]+$/, '').trim())
      .filter(keyOf);
  const [parts, names] = [listed(text), [] as string[]];
  while (parts.length > 0) {
    const run = [3, 2].find((length) => commandCardsNamed(parts.slice(0, length).join()).length > 0) ?? 1;
    names.push(parts.splice(0, run).join(', ').replace(BULLET, ''));
  }
  return names;
}

function unitOf(line: string): { name: string; upgrades: string[] } {
  const bare = line.replace(SUM, '').replace(COST, '');
  const colon = bare.indexOf(':');
  if (colon >= 0) return { name: bare.slice(0, colon).trim(), upgrades: listed(bare.slice(colon + 1)) };
  // The name runs on through a bracket that holds its subtitle.
  const brackets = [...bare.matchAll(/\(/g)].slice(0, 2).map(({ index }) => index);
  const cut =
    [bare.length, ...brackets.toReversed()].find((at) => unitsNamed(bare.slice(0, at)).length > 0) ??
    brackets[0] ??
    bare.length;
  return { name: bare.slice(0, cut).trim(), upgrades: listed(bare.slice(cut + 1).replace(/\)$/, '')) };
}

const pointsIn = (line: string = ''): RegExpExecArray | null => POINTS.exec(line.replace(BULLET, ''));
const withoutMarks = (line: string): string => line.replace(BULLET, '').replace(COUNT, '');

/** How many lines come before the units: the title, and the points if they are given. */
function headerLength(lines: readonly string[]): number {
  const points = lines.findIndex((line) => pointsIn(line));
  const isBody = (line: string): boolean =>
    headingOf(line) !== null || unitsNamed(unitOf(withoutMarks(line)).name).length > 0;
  // A title may be the name of a unit, so one such line does not yet start the army.
  if (points >= 0 && lines.slice(0, points).filter(isBody).length <= 1) return points + 1;
  return lines[0] && !isBody(lines[0]) && !/[(=]/.test(lines[0]) ? 1 : 0;
}

export function readTextList(source: string): WrittenList {
  const raw = source.split(/\r\n|[\n\r\u2028\u2029]/);
  for (const line of raw) requireAtMost(line.length, LIST_LIMITS.lineLength, 'characters in a line');
  const all = raw
    .map((line) =>
      line
        .normalize('NFC')
        .replace(/\p{Cf}/gu, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(keyOf);
  // A title such as "501/212" looks like the line of points that follows it.
  const title = pointsIn(all[0]) && pointsIn(all[1]) ? all[0] : undefined;
  const lines = all.slice(title ? 1 : 0);
  const start = headerLength(lines);
  const points = lines.map(pointsIn).find((match) => match !== null);
  const body = lines.slice(start).filter((line) => !pointsIn(line));
  const standard = body.some((line) => SUM.test(line) || headingOf(line)?.section === 'rank');
  const tournament = !standard && body.some((line) => /\( ?\d+ ?\)$/.test(line));

  const units: { name: string; upgrades: string[] }[] = [];
  const cards = {
    commands: [] as string[],
    objectives: [] as string[],
    secondaries: [] as string[],
    advantages: [] as string[],
  };
  let section: Section = 'units';
  for (const whole of body) {
    const heading = headingOf(whole);
    if (heading)
      section =
        heading.section === 'rank' ? 'units' : heading.section === 'deck' ? 'objectives' : heading.section;
    const line = heading ? heading.rest.trim() : whole;
    if (!keyOf(line)) continue;
    const text = line.replace(BULLET, '');
    if (section === 'commands') cards.commands.push(...commandNames(line));
    else if (section !== 'units') cards[section].push(...(heading ? listed(text) : [text]));
    else {
      const [unit, last] = [unitOf(withoutMarks(line)), units.at(-1)];
      const upgrade = text.replace(COST, '');
      const isUnit = unitsNamed(unit.name).length > 0;
      const isUpgrade = upgradesNamed(upgrade).length > 0;
      const marked = text !== line;
      if (last && tournament && (isUnit === isUpgrade ? marked : isUpgrade)) last.upgrades.push(upgrade);
      else {
        const count = Number(COUNT.exec(text)?.[1] ?? 1);
        requireAtMost(units.length + count, LIST_LIMITS.units, 'units');
        // Copies share their list, so the upgrades on the lines below go to them all.
        units.push(...new Array<typeof unit>(count).fill(unit));
      }
    }
  }
  const { commands, ...battleDeck } = cards;
  return {
    format: `Legion HQ ${standard ? 'standard' : tournament ? 'tournament' : 'minimal'} text`,
    name: lines.slice(0, start).findLast((line) => !pointsIn(line)) ?? title ?? null,
    faction: null,
    limit: points ? number(points[2]!) : null,
    total: points ? number(points[1]!) : null,
    battleForce: null,
    units,
    commandCards: commands,
    battleDeck,
  };
}
