import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { armyReport } from '../../../src/cli/legion-army.ts';
import { armyProblems, BUILT_IN_ARMIES, importArmy } from '../../../src/games/legion/armies/index.ts';
import {
  ADVANTAGES,
  battleMap,
  COMMAND_CARDS,
  keywordLabel,
  keywordText,
  kindName,
  LAYOUTS,
  MEANINGS,
  objectiveCard,
  OBJECTIVES,
  rankName,
  SECONDARIES,
  slotName,
  TABLES,
  unitCard,
  UNITS,
  upgradeCard,
  UPGRADES,
  type Army,
  type Keyword,
  type Weapon,
} from '../../../src/games/legion/content/index.ts';
import { BASES, gap, onTable, POI, tokenFits } from '../../../src/games/legion/geometry/index.ts';
import { decodeText } from '../../../src/protocol/decode-text.ts';
import './armies.ts';
import { readReference, referenceFile } from '../unlimited/reference.ts';

interface Printed {
  name: string;
  x?: number;
  arg?: string;
  action?: string;
}
interface PrintedWeapon extends Omit<Weapon, 'keywords' | 'range'> {
  keywords: Printed[];
  range: (number | null)[] | null;
}
interface Entry {
  [field: string]: unknown;
  id: string;
  keywords: Printed[];
  weapons: PrintedWeapon[];
}

const reference = <Value = Entry[]>(name: string) => readReference<Value>(`../legion/${name}`);
const squashed = (text: unknown) =>
  String(text)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');

describe.skipIf(!reference('units.json'))('against the reference', () => {
  const printed = ({ name, x, arg, action }: Printed) => [
    `${name}${x ? ` ${x}` : ''}${arg && name !== 'Mercenary' ? `: ${arg}` : ''}`,
    action,
  ];
  const ours = (keyword: Keyword) => [
    keywordLabel(keyword),
    'action' in keyword ? keyword.action : undefined,
  ];
  const printedWeapon = ({ name, melee, range, dice, keywords }: PrintedWeapon) => [
    name,
    melee,
    range?.map((band) => band ?? Infinity),
    dice,
    keywords.map(printed),
  ];
  const ourWeapon = ({ name, melee, range, dice, keywords }: Weapon) => [
    name,
    melee,
    range ?? undefined,
    dice,
    keywords.map(ours),
  ];

  test('every unit has its printed figures', () => {
    const entries = reference('units.json')!;
    expect(UNITS.length).toBe(entries.length);
    for (const entry of entries) {
      const card = unitCard(entry.id);
      const { name, subtitle, faction, unique, points, wounds, speed, attackSurge, base } = card;
      expect(entry).toMatchObject({
        name,
        subtitle,
        faction,
        unique,
        points,
        wounds,
        speed,
        attackSurge,
        base,
        rank: rankName(card.rank).toLowerCase(),
        miniatures: card.minis,
        silhouetteIn: card.height,
        defenseDie: card.defense,
        defenseSurge: card.defenseSurge ? 'block' : null,
        slots: card.slots.map((slot) => slotName(slot).toLowerCase()),
        baseMm: [BASES[base].width, BASES[base].length].map((inches) => Math.round(inches * 25.4)),
        notched: BASES[base].notched,
      });
      expect([squashed(card.type), card.courage, card.resilience, card.affiliation, card.hiredBy]).toEqual([
        squashed(entry.type),
        entry.courage ?? null,
        entry.resilience ?? null,
        entry.affiliation ?? null,
        entry.hiredBy ?? [],
      ]);
      expect([card.keywords.map(ours), card.weapons.map(ourWeapon)]).toEqual([
        entry.keywords.map(printed),
        entry.weapons.map(printedWeapon),
      ]);
    }
  });

  test('every upgrade has its printed figures, and words of our own', () => {
    const entries = reference('upgrades.json')!;
    expect(UPGRADES.length).toBe(entries.length);
    for (const entry of entries) {
      const card = upgradeCard(entry.id);
      const { name, points, limit, onlyFor, use, addsSlots } = card;
      expect(entry).toMatchObject({
        name,
        points,
        limit,
        onlyFor,
        use,
        addsSlots,
        slot: slotName(card.slot).toLowerCase(),
        addsMiniatures: card.addsMinis,
      });
      expect([card.cohesion, card.courageBonus, card.wounds, card.slotlessFor]).toEqual([
        entry.cohesionIn ?? null,
        entry.courageBonus ?? 0,
        entry.wounds ?? null,
        entry.slotlessFor ?? [],
      ]);
      const weapons = [card, ...(card.sides ?? [])].flatMap((side) => side.weapons);
      expect([card.keywords.map(ours), weapons.map(ourWeapon)]).toEqual([
        entry.keywords.map(printed),
        entry.weapons.map(printedWeapon),
      ]);
      const hasRule = Boolean(
        card.effects.length ||
        card.sides ||
        card.needsSlot ||
        card.courageBonus ||
        weapons.some((weapon) => weapon.surge ?? weapon.lendsAssault),
      );
      expect([entry.id, hasRule, card.text === entry.effect]).toEqual([
        entry.id,
        entry.effect !== null,
        false,
      ]);
    }
  });

  test('every command card has its printed pips, orders and weapon', () => {
    const entries =
      reference<(Entry & { orders: { of: string | null }; weapon?: PrintedWeapon })[]>('command-cards.json')!;
    expect(COMMAND_CARDS.map(({ id }) => id).sort()).toEqual(entries.map(({ id }) => id).sort());
    for (const {
      id,
      name,
      pips,
      handPips,
      faction,
      owner,
      orders: { named, groups },
      effects,
      text,
    } of COMMAND_CARDS) {
      const entry = entries.find((each) => each.id === id)!;
      expect(entry).toMatchObject({
        name,
        pips,
        handPips,
        faction,
        owner,
        orders: { named, count: groups.reduce((sum, { count }) => sum + count, 0) },
      });
      const kinds = groups
        .map(({ count, of }) => (groups.length > 1 ? `${count} ` : '') + kindName(of))
        .join(' and ');
      expect([id, kinds || 'Unit', effects.length > 0, text === entry.effect]).toEqual([
        id,
        entry.orders.of ?? 'Unit',
        entry.effect !== null,
        false,
      ]);
      const weapons = effects
        .flatMap((effect) => ('do' in effect ? effect.do : []))
        .flatMap((op) => ('weapon' in op && op.weapon) || []);
      expect(weapons.map(ourWeapon)).toEqual(entry.weapon ? [printedWeapon(entry.weapon)] : []);
    }
  });

  test('upgrades that the reference describes alike have one rule', () => {
    const ruleOf = ({ id }: Entry) => {
      const { effects, needsSlot, weapons } = upgradeCard(id);
      return [effects, needsSlot, weapons.map(({ surge, lendsAssault }) => [surge, lendsAssault])];
    };
    const ruled = reference('upgrades.json')!.filter(({ effect }) => effect !== null);
    for (const entry of ruled) {
      const first = ruled.find(({ effect }) => effect === entry.effect)!;
      expect([entry.id, ruleOf(entry)]).toEqual([entry.id, ruleOf(first)]);
    }
  });

  test('every name that a list builder gives a card is known', () => {
    const unknown = (file: string, namesOf: (id: string) => readonly string[]) =>
      reference<{ id: string; exportNames: string[] }[]>(file)!.flatMap(({ id, exportNames }) =>
        exportNames.filter((name) => !namesOf(id).map(squashed).includes(squashed(name))),
      );
    expect([
      ...unknown('units.json', (id) => {
        const { name, subtitle, aliases } = unitCard(id);
        return [name, name + (subtitle ?? ''), ...aliases];
      }),
      ...unknown('upgrades.json', (id) => [upgradeCard(id).name, ...upgradeCard(id).aliases]),
    ]).toEqual([]);
  });

  test('no card or keyword has seven words in a row from the rulebook', () => {
    const runsIn = (text: string) => {
      const words = text.split(/\s+/).map(squashed).filter(Boolean);
      return words.slice(6).map((_, start) => words.slice(start, start + 7).join(' '));
    };
    const book = new Set(runsIn(readFileSync(referenceFile('../legion/game-mechanics.md')!, 'utf8')));
    const cards = [...UPGRADES, ...COMMAND_CARDS, ...OBJECTIVES, ...SECONDARIES, ...ADVANTAGES];
    const texts = [...cards.map(({ text }) => text), ...Object.values(MEANINGS)];
    expect(book.size).toBeGreaterThan(5000);
    expect(texts.flatMap(runsIn).filter((run) => book.has(run))).toEqual([]);
  });

  test('every map has its printed territories and points', () => {
    const rows = readFileSync(referenceFile('../legion/rules-supplement.md')!, 'utf8')
      .split('\n')
      .filter((line) => /^\| .+ \| \[\d/.test(line));
    const maps = (['standard', 'recon'] as const).flatMap((mode) =>
      OBJECTIVES.flatMap(({ name, maps: all }) => (all[mode] ? [{ name, ...all[mode] }] : [])),
    );
    const figures = (text: string) =>
      (text.match(/\[.*?\]|\(.*?\)/g) ?? []).map((each) => each.match(/\d+/g)!.join()).sort();
    expect(
      maps.map(({ name, red, blue, pois }) => [
        name,
        ...[red, blue].map((zones) => zones.map(({ x1, x2, y1, y2 }) => [x1, x2, y1, y2].join()).sort()),
        pois.map(({ x, y }) => [x, y].join()).sort(),
      ]),
    ).toEqual(
      rows.map((row) =>
        row
          .split('|')
          .slice(1, 5)
          .map((cell, column) => (column === 0 ? cell.trim() : figures(cell))),
      ),
    );
  });

  test('the sample lists are read as expected, however they were saved', () => {
    for (const { file, ...expected } of reference<{ file: string }[]>('lists/expected.json')!) {
      const text = readFileSync(referenceFile(`../legion/lists/${file}`)!, 'utf8');
      const windows = decodeText(Buffer.from(`\uFEFF${text.replaceAll('\n', ' \r\n')}`, 'utf16le'));
      for (const saved of [text, windows]) expect(armyReport(importArmy(saved))).toMatchObject(expected);
    }
  });
});

describe('content', () => {
  test('keywords explain themselves with their own numbers', () => {
    const keywords = [...UNITS, ...UPGRADES]
      .flatMap((card) => [card, ...card.weapons])
      .flatMap((each) => each.keywords);
    expect(
      keywords
        .map(keywordText)
        .filter((text) => /[#@]|\(\)|\b1 (dice|hits|blocks)|\b1 .*(\bcrits\.$|\beach be\b)/.test(text)),
    ).toEqual([]);
    expect([1, 3].map((x) => keywordText({ name: 'impact', x }))).toEqual([
      'Turns up to 1 hit into a crit against Armor.',
      'Turns up to 3 hits into crits against Armor.',
    ]);
    expect([keywordText({ name: 'ram', x: 1 }), keywordText({ name: 'critical', x: 1 })]).toEqual([
      expect.stringMatching(/turns 1 die into a crit\.$/),
      'Turns up to 1 surge into a crit.',
    ]);
  });

  test('a quarter turn brings a Recon territory to the next edge', () => {
    const { red, pois } = battleMap(objectiveCard('close-the-pocket'), 'recon', 1);
    expect([red[0], pois[0]]).toEqual([
      { x1: 27, x2: 36, y1: 0, y2: 9 },
      { x: 18, y: 6 },
    ]);
  });

  test.each(LAYOUTS)('$name has room for every map, and its pieces stand apart', ({ mode, terrain }) => {
    const field = { ...TABLES[mode], terrain, pois: [], squads: [] };
    const turns = mode === 'recon' ? [0, 1, 2, 3] : [0, 2];
    const pois = OBJECTIVES.filter(({ maps }) => maps[mode]).flatMap((card) =>
      turns.flatMap((turn) => battleMap(card, mode, turn).pois),
    );
    const level = { ...field, terrain: terrain.map((piece) => ({ ...piece, height: Infinity })) };
    expect(pois.filter((poi) => !tokenFits(level, poi, POI.radius))).toEqual([]);
    const misplaced = terrain.filter(
      (piece) =>
        !onTable(field, piece.shape) ||
        terrain.some((other) => other !== piece && gap(other.shape, piece.shape) < 0),
    );
    expect(misplaced.map(({ name, shape }) => [name, shape.x, shape.y])).toEqual([]);
  });
});

describe('army building', () => {
  const legal: Army = {
    ...BUILT_IN_ARMIES.empire,
    units: ['darth-vader-dark-lord-of-the-sith', 'stormtroopers', 'stormtroopers'].map((id) => ({
      id,
      upgrades: [],
    })),
  };
  const withUnits = (...units: string[]): Army => ({
    ...legal,
    units: [
      ...legal.units,
      ...units.map((unit) => ({ id: unit.split(' ')[0]!, upgrades: unit.split(' ').slice(1) })),
    ],
  });
  const messages = (army: Army) => armyProblems(army).map(({ message }) => message);
  const standard = (army: Army): Army => ({
    ...army,
    mode: 'standard',
    units: [...army.units, legal.units[1]!],
  });

  test.each(Object.entries(BUILT_IN_ARMIES))('%s is legal', (_, army) => expect(messages(army)).toEqual([]));

  test.each<[Army, ...string[]]>([
    [
      withUnits('at-st', 'tx-225-gavw-occupier-tank', 'dewback-rider', 'dewback-rider'),
      'The army costs 664 points, 64 more than the 600 of a Recon game.',
      'A Recon army may have 1 Heavy unit, and this one has 2.',
    ],
    [
      withUnits('rebel-troopers', 'swoop-bike-riders'),
      'Rebel Troopers cannot fight for the Empire.',
      'Swoop Bike Riders cannot fight for the Empire.',
    ],
    [
      { ...legal, units: withUnits('black-sun-enforcers').units.toSpliced(1, 1) },
      'A Recon army needs 2 Corps units besides mercenaries, and this one has 1.',
    ],
    [
      standard(withUnits('black-sun-enforcers', 'black-sun-enforcers', 'black-sun-enforcers')),
      'The army may hire 2 Corps units, and has hired 3.',
    ],
    [
      standard(
        withUnits(
          'black-sun-enforcers',
          'black-sun-enforcers',
          'black-sun-enforcers',
          'general-veers underworld-connections',
        ),
      ),
    ],
    [
      standard(withUnits('darth-vader-dark-lord-of-the-sith')),
      'An army may have 1 of Darth Vader, and this one has 2.',
    ],
    [
      standard(
        withUnits(
          'director-orson-krennic',
          'imperial-death-troopers',
          'scout-troopers',
          'scout-troopers',
          'scout-troopers',
        ),
      ),
    ],
    [withUnits('shoretroopers', 'shoretroopers', 'df-90-mortar-trooper', 'df-90-mortar-trooper')],
    [
      withUnits('shoretroopers', 'df-90-mortar-trooper', 'df-90-mortar-trooper'),
      'DF-90 Mortar Trooper is a detachment, and needs a unit of Shoretroopers to itself.',
    ],
    [
      withUnits('scout-troopers', 'scout-troopers-strike-team'),
      'Scout Troopers (Strike Team) must take a Heavy Weapon upgrade.',
    ],
    [
      withUnits('stormtroopers z-6-trooper'),
      'Stormtroopers cannot take Z-6 Trooper: it is for Rebel Troopers.',
    ],
    [
      withUnits('stormtroopers dlt-19-stormtrooper t-21-stormtrooper force-push'),
      'There is no free Heavy Weapon slot on Stormtroopers for T-21 Stormtrooper.',
      'There is no Force slot on Stormtroopers for Force Push.',
    ],
    [withUnits('stormtroopers imperial-comms-technician'), 'Stormtroopers must take a Comms upgrade.'],
    [withUnits('stormtroopers imperial-comms-technician hq-uplink')],
    [
      withUnits('stormtroopers stormtrooper-specialist recon-intel recon-intel'),
      'Stormtroopers can take Recon Intel only once.',
    ],
    [
      {
        ...legal,
        commandCards: ['ambush', 'ambush', 'push', 'assault', 'covering-fire', 'evasive-maneuvers'],
      },
      'The command card Covering Fire needs an army of the Rebels.',
      'The command card Evasive Maneuvers needs General Veers.',
      'The command hand holds Ambush more than once.',
      'The command hand needs Standing Orders.',
    ],
    [
      {
        ...standard(legal),
        battleDeck: { ...BUILT_IN_ARMIES['rebels-standard'].battleDeck, objectives: ['breakthrough'] },
      },
      'The battle deck needs 3 different objectives, and has 1.',
      'The advantage No Time to Lose needs an army of the Rebels.',
    ],
  ])('case %#', (army, ...expected) => expect(messages(army)).toEqual(expected));
});

describe('importing a list', () => {
  const HAND =
    'Commands: Fear, Surprise, Intimidation, Ambush, Push, Double the Fall, Roger, Roger!, Assault, Standing Orders';
  const UNITS_READ = [
    { id: 'count-dooku', upgrades: ['force-push'] },
    ...new Array(2).fill({ id: 'b1-battle-droids', upgrades: ['e-5c-b1-battle-droid', 'b1-battle-droid'] }),
  ];

  test.each([
    ['minimal', 'Count Dooku (Force Push)\n2x B1 Battle Droids (E-5C B1, Battle Droid)'],
    [
      'minimal',
      'count dooku (Darth Tyranus) (force push)\r2× B1  BATTLE DROIDS (E–5C B1, Battle\u00a0Droid)',
    ],
    [
      'standard',
      'Commanders:\n - Count Dooku (165): Force Push (40) = 205\nCorps:\n\t* 2× B1 Battle Droids (38): E-5C B1 (16), Battle Droid (4) = 116',
    ],
    [
      'tournament',
      'Count Dooku (205)\n - Force Push (40)\n2× B1 Battle Droids (58)\nE-5C B1 (16)\nBattle Droid (4)',
    ],
  ])('%s text, case %#', (layout, units) => {
    expect(importArmy(`Droidekas\n321/600 (3 activations)\n${units}\n\n${HAND}`)).toMatchObject({
      format: `Legion HQ ${layout} text`,
      army: { name: 'Droidekas', faction: 'separatists', mode: 'recon', units: UNITS_READ },
      problems: [],
      notes: [],
    });
  });

  test('names what it does not know, and keeps the rest', () => {
    const { army, unknown, problems } = importArmy(
      'Leia Organa (Jetpack)\nYoda (Hope)\n2× Rebel Troopers\nCommands: • Ambush, •• Size Matters, Sometimes',
    );
    expect(unknown).toEqual([
      { kind: 'upgrade', name: 'Jetpack' },
      { kind: 'unit', name: 'Yoda' },
      { kind: 'command card', name: 'Size Matters, Sometimes' },
    ]);
    expect([army.units.length, problems[1]!.message]).toEqual([
      3,
      'Holotable does not have the unit "Yoda".',
    ]);
  });

  test('says what it had to assume', () => {
    expect(importArmy('222/800\nLuke Skywalker\nWookiee Warriors').notes).toEqual([
      'More than one unit is called Wookiee Warriors; it is read as Wookiee Warriors (Freedom Fighters). Add the subtitle to get another.',
      'The list says that it costs 222 points, but its cards add up to 182.',
      'The list is for a game of 800 points; it is read as a standard army, of up to 1000 points.',
    ]);
  });

  test.each([
    [' \n', 'It is empty.'],
    ['Dear diary\nIt rained', 'It names no unit that Holotable knows, starting with "It rained".'],
    ['{"units": [', 'It is not valid JSON'],
    ['{"units": [{"name": 3}]}', 'It is not a Legion army export: at units.0.name, expected string'],
    [
      '{"armyFaction": "fringe", "units": []}',
      'Its faction "fringe" is none of rebels, empire, republic, separatists.',
    ],
    ['999999999× Stormtroopers', 'the limit of 60 units'],
    ['('.repeat(2001), 'the limit of 2,000 characters in a line'],
    ['\n'.repeat(100_001), 'the limit of 100,000 characters'],
  ])('refuses case %#', (text, cause) => expect(() => importArmy(text)).toThrow(cause));
});
