import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  armyAsJson,
  armyAsText,
  armyFileName,
  armyProblems,
  bareUnit,
  BUILT_IN_ARMIES,
  emptyArmy,
  importArmy,
  limitBrokenBy,
  mayHire,
  toggleBattleCard,
  toggleCommandCard,
  toggleUpgrade,
  upgradesFor,
  withoutUnit,
  withUnit,
} from '../../../src/games/legion/armies/index.ts';
import {
  commandCard,
  COMMAND_CARDS,
  FACTIONS,
  keywordLabel,
  keywordsOn,
  ordersText,
  UNITS,
  upgradeCard,
  upgradeNotes,
  type Army,
} from '../../../src/games/legion/content/index.ts';
import { armyDesk } from '../../../src/host/armies/desk.ts';
import type { Screen } from '../../../src/host/screen.ts';

const SAMPLE = join(import.meta.dirname, '../../host/samples/army-1.json');
const { rebels } = BUILT_IN_ARMIES;

describe('building an army', () => {
  const equipped = (id: string, ...upgrades: string[]) =>
    upgrades.reduce(toggleUpgrade, bareUnit(id)).upgrades;

  test('an upgrade takes the place of the oldest in a full slot, and comes off again', () => {
    expect(equipped('rebel-troopers', 'z-6-trooper', 'rebel-trooper', 'dlt-20a-trooper')).toEqual([
      'rebel-trooper',
      'dlt-20a-trooper',
    ]);
    expect(equipped('rebel-troopers', 'z-6-trooper', 'z-6-trooper')).toEqual([]);
  });

  test('what sat in a slot that an upgrade gave leaves with that upgrade', () => {
    const technician = ['rebel-comms-technician', 'hq-uplink'];
    expect(equipped('rebel-troopers', ...technician)).toEqual(technician);
    expect(equipped('rebel-troopers', ...technician, 'rebel-trooper')).toEqual(['rebel-trooper']);
  });

  test('a unit is offered just the upgrades that break no rule of slots or restrictions', () => {
    for (const { id } of UNITS)
      for (const upgrade of upgradesFor(bareUnit(id))) {
        const army = withUnit(emptyArmy('rebels', 'recon'), toggleUpgrade(bareUnit(id), upgrade.id));
        expect(armyProblems(army).filter(({ rule }) => /upgrade-(slot|restriction)/.test(rule))).toEqual([]);
      }
    expect(upgradesFor(bareUnit('b1-battle-droids')).map(({ id }) => id)).toContain('portable-scanner');
    expect(bareUnit('clone-commandos').upgrades).toContain('katarn-pattern-armor');
  });

  test('a character’s command cards leave with it, and a third card of one number of pips ousts the oldest', () => {
    expect(withoutUnit(rebels, 0).commandCards).toEqual([
      'ambush',
      'push',
      'covering-fire',
      'standing-orders',
    ]);
    const hand = toggleCommandCard(rebels, 'sabotaged-communications').commandCards;
    expect(hand.filter((id) => commandCard(id).handPips === 1)).toEqual([
      'ambush',
      'sabotaged-communications',
    ]);
  });

  test('a battle deck that is emptied is the default one again', () => {
    const one = toggleBattleCard(emptyArmy('empire', 'standard'), 'advantages', 'garrison');
    expect([one.battleDeck?.advantages, toggleBattleCard(one, 'advantages', 'garrison').battleDeck]).toEqual([
      ['garrison'],
      null,
    ]);
  });

  test('a change is warned of for the limit that it would newly break', () => {
    const small = { ...rebels, units: rebels.units.slice(0, 1) };
    const adding = (army: Army, id: string) => limitBrokenBy(army, withUnit(army, bareUnit(id)));
    expect(adding(small, 'rebel-troopers')).toBeNull();
    expect(adding(small, 'leia-organa')).toMatch(/may have 1 Commander unit/);
    expect(adding(rebels, 'tauntaun-riders')).toMatch(/more than the 600/);
  });

  test('a card’s face gives its orders, its numbers and every keyword that it mentions', () => {
    expect(['combined-arms', 'return-of-the-jedi', 'air-support'].map(commandCard).map(ordersText)).toEqual([
      '2 Trooper units and 2 Vehicle units',
      'Luke Skywalker and 2 units',
      '1 Commander or Heavy unit',
    ]);
    expect(upgradeNotes(upgradeCard('dt-f16'))).toEqual([
      'Adds 1 miniature with 2 wounds.',
      'At most 1 in an army.',
    ]);
    expect(keywordsOn(commandCard('bring-it-down')).map(keywordLabel)).toEqual(['Suppressive', 'Impact 1']);
  });
});

describe.each([armyAsText, armyAsJson])('%o', (written) => {
  const unordered = ({ units, commandCards, ...rest }: Army) => ({
    ...rest,
    units: units.map((unit) => JSON.stringify(unit)).sort(),
    commandCards: commandCards.toSorted(),
  });
  const expectKept = (army: Army) =>
    expect(unordered(importArmy(written(army)).army)).toEqual(unordered(army));

  test('reads back as the same army', () => {
    Object.values(BUILT_IN_ARMIES).forEach(expectKept);
    for (const name of ['Corps', 'Rebel Troopers', '“Rogue” (1): 2/3', '501/2120'])
      expectKept({ ...rebels, name });
    expectKept({ ...rebels, mode: 'standard' });
  });

  test.each(FACTIONS)('keeps every card of the %s', (faction) =>
    expectKept({
      ...emptyArmy(faction, 'standard'),
      name: 'All',
      units: UNITS.filter((card) => mayHire(faction, card)).flatMap(({ id }) => {
        const upgrades = upgradesFor(bareUnit(id)).map((upgrade) => upgrade.id);
        return [upgrades.slice(0, 30), upgrades.slice(30)].map((some) => ({ id, upgrades: some }));
      }),
      commandCards: COMMAND_CARDS.filter((card) => (card.faction ?? faction) === faction).map(({ id }) => id),
    }),
  );
});

test('names from a list come out as one plain line, whatever the file held', () => {
  const list = {
    listname: 'Cafe\u0301\u00a0\u001b[2J\nTeam',
    units: [{ name: 'Leia Organa', upgrades: ['Hat\u0007'] }],
  };
  const { army, unknown } = importArmy(JSON.stringify(list));
  expect([army.name, unknown[0]!.name]).toEqual(['Café [2J Team', 'Hat']);
});

describe('the library of armies', () => {
  function library() {
    const dataFolder = mkdtempSync(join(tmpdir(), 'holotable-armies-'));
    onTestFinished(() => rmSync(dataFolder, { recursive: true }));
    const folder = join(dataFolder, 'armies');
    mkdirSync(folder);
    return { folder, ...armyDesk({ dataFolder }).handlersFor({} as Screen) };
  }

  test('opens the first format, which can be imported too', async () => {
    const { folder, listArmies } = library();
    cpSync(SAMPLE, join(folder, 'my guard (2).json'));
    const { army } = (await listArmies({})).armies[0]!;
    expect([army.name, army.units.length, armyProblems(army)]).toEqual(['Café Guard', 4, []]);
    expect(importArmy(readFileSync(SAMPLE, 'utf8'))).toMatchObject({ army, notes: [], problems: [] });
  });

  test('saves, copies, deletes and restores, and keeps a name to one line', async () => {
    const { saveArmy, copyArmy, deleteArmy, restoreArmy, listArmies } = library();
    const names = async () => (await listArmies({})).armies.map(({ army }) => army.name).sort();
    const { id } = await saveArmy({ army: rebels });
    const { army } = await saveArmy({ id, army: { ...rebels, name: ' ../Red\nTeam ' } });
    await copyArmy({ id });
    await deleteArmy({ id });
    expect(await names()).toEqual(['../Red Team (copy)']);
    expect((await restoreArmy({ id })).army).toEqual(army);
    expect(armyFileName(army, 'txt')).toBe('Red-Team.txt');
  });

  test('names each file that it cannot open, and never writes over one', async () => {
    const { folder, listArmies, saveArmy } = library();
    const sample = readFileSync(SAMPLE, 'utf8');
    const files = {
      'a.json': sample.slice(0, 200),
      'b.json': sample.replace('"version": 1', '"version": 2'),
      'c.json': sample.replace('clone-captain-rex', 'yoda'),
      'd.json': sample.replace('"republic"', '"hutts"'),
    };
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
    expect((await listArmies({})).unreadable.map(({ problem }) => problem)).toEqual([
      'It is damaged: it is not valid JSON.',
      'A newer Holotable saved it, in format 2. This one reads format 1.',
      'Holotable does not have the unit "yoda". Import the file to use the rest of it.',
      'It is damaged at "army.faction".',
    ]);
    expect(() => saveArmy({ id: 'c', army: rebels })).toThrow(/c.json cannot be read/);
    expect(() => saveArmy({ army: { ...rebels, commandCards: ['order-66'] } })).toThrow(/card "order-66"/);
    expect(readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'))).toEqual(
      Object.values(files),
    );
  });
});
