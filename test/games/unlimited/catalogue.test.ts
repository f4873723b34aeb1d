import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../../scripts/out-folder.ts';
import { allCards, cardInfo, findCard } from '../../../src/games/unlimited/catalogue.ts';
import { ASPECTS, type CardInfo, type DeckList } from '../../../src/games/unlimited/contract/basics.ts';
import { ALL_BUILT_IN_DECKS } from '../../../src/games/unlimited/decks/built-in.ts';
import { readReference } from './reference.ts';
import { termsIn, withoutReminders } from './text-terms.ts';

interface Printed extends Omit<CardInfo, 'codes' | 'lines' | 'deployedLines'> {
  printings: string[];
  keywords: string[];
  text: string | null;
  epicAction: string | null;
  deployText: string | null;
  pilotText: string | null;
  backSide: { text: string } | null;
}

const FACTS = [
  'name',
  'subtitle',
  'type',
  'token',
  'set',
  'officialId',
  'rarity',
  'unique',
  'cost',
  'power',
  'hp',
  'upgradePower',
  'upgradeHp',
  'arena',
  'aspects',
  'traits',
] as const;
const ABSENT = 'the reference in shared/unlimited is not here';

const printedCards = readReference<Printed[]>('cards.json');
const printedDecks = readReference<(DeckList & { name: string; kind: string; era: string })[]>('decks.json');

describe('the catalogue', () => {
  test('finds a card by its id, and names an id that it lacks', () => {
    expect(cardInfo('wampa')).toMatchObject({
      name: 'Wampa',
      cost: 4,
      power: 4,
      hp: 5,
      lines: ['Overwhelm'],
    });
    expect(findCard('no-such-card')).toBeUndefined();
    expect(() => cardInfo('no-such-card')).toThrow('no-such-card');
  });

  test('gives each set code to one card', () => {
    const codes = allCards().flatMap((card) => card.codes);
    expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
  });

  test('holds every card: the engine names none but the tokens', () => {
    const named = allCards().flatMap(({ token, id, name }) => (token ? [] : [id, name]));
    // Four events are named for an aspect.
    const names = new Set(named.filter((name) => !ASPECTS.some((aspect) => aspect === name)));
    const folder = join(ROOT, 'src/games/unlimited');
    const quoted = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /^(rules|abilities|view|contract|log).*\.ts$/.test(file))
      .flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(/(['"])(.*?)\1/g)])
      .map((match) => match[2]!);
    expect(quoted).toContain('the-force');
    expect(quoted.filter((text) => names.has(text))).toEqual([]);
  });

  test('renders every line cleanly', () => {
    const lines = allCards().flatMap((card) => [...card.lines, ...card.deployedLines, ...card.pilotLines]);
    const slip = /undefined|null|NaN|\[object| {2}| [.,:]|\.\.|^\s|\s$|^$|^[a-z]|\b([a-z]+) \1\b|\ba [aeio]/;
    expect(lines.filter((line) => slip.test(line))).toEqual([]);
  });

  test('gives a leader one Epic Action, also if it may deploy as a Pilot', () => {
    const epicsOf = ({ lines }: CardInfo) => lines.filter((line) => line.startsWith('Epic Action'));
    expect(allCards().filter((card) => epicsOf(card).length > 1)).toEqual([]);
    expect(epicsOf(cardInfo('wedge-antilles#leader-of-red-squadron'))).toEqual([
      'Epic Action: If you control 5 or more resources, deploy this leader, as a unit or as an upgrade on a friendly Vehicle unit without a Pilot.',
    ]);
  });

  test('picks the terms out of a text, reminders aside', () => {
    const text =
      'On Attack: A [Command] Rebel gains Raid 2 and gets -1/-0 this phase. (Not Grit, 7, or a Droid.)';
    expect(termsIn(withoutReminders(text), ['Rebel', 'Droid'])).toEqual(
      new Set(['On Attack', 'command', 'Rebel', 'raid', 'Raid 2', '-1/-0', 'this phase']),
    );
  });
});

describe('against the reference', () => {
  const traits = [...new Set(printedCards?.flatMap((card) => card.traits))];

  test('every card is there, and no other', ({ skip }) => {
    skip(!printedCards, ABSENT);
    const expected = printedCards!.map((card) => card.id);
    expect(
      allCards()
        .map((card) => card.id)
        .sort(),
    ).toEqual(expected.sort());
  });

  test('each card has the printed facts', ({ skip }) => {
    skip(!printedCards, ABSENT);
    const factsOf = (card: Printed | CardInfo) =>
      Object.fromEntries(['id' as const, ...FACTS].map((fact) => [fact, card[fact]]));
    for (const reference of printedCards!) {
      const card = cardInfo(reference.id);
      expect.soft(factsOf(card)).toEqual(factsOf(reference));
      expect.soft([...card.codes].sort(), card.id).toEqual([...reference.printings].sort());
    }
  });

  test("each side's text has the printed numbers, keywords, traits, aspects and timings", ({ skip }) => {
    skip(!printedCards, ABSENT);
    const lacking = printedCards!.flatMap(({ id, text, epicAction, deployText, pilotText, backSide }) => {
      const { lines, deployedLines, pilotLines, otherFace } = cardInfo(id);
      const sides = [
        [`${text ?? ''}\n${epicAction ?? ''}`, lines.join('\n')],
        [deployText ?? pilotText ?? '', [...deployedLines, ...pilotLines].join('\n')],
        [backSide?.text ?? '', otherFace?.lines.join('\n') ?? ''],
      ] as const;
      return sides.flatMap(([theirs, ours]) => {
        const found = termsIn(ours, traits);
        const missing = [...termsIn(withoutReminders(theirs), traits)].filter((term) => !found.has(term));
        return missing.length > 0 ? [`${id} lacks ${missing.join(', ')}: ${ours}`] : [];
      });
    });
    expect(lacking).toEqual([]);
  });

  test('no two built-in decks have one name', () => {
    expect(new Set(ALL_BUILT_IN_DECKS.map(({ name }) => name)).size).toBe(ALL_BUILT_IN_DECKS.length);
  });

  test('the built-in decks are the published lists', ({ skip }) => {
    skip(!printedDecks, ABSENT);
    const listOf = ({ kind, leaders, base, cards }: DeckList & { kind: string }) => ({
      kind,
      leaders,
      base,
      cards,
    });
    const expected = printedDecks!.map(listOf);
    expect(ALL_BUILT_IN_DECKS).toHaveLength(expected.length);
    expect(ALL_BUILT_IN_DECKS.map(listOf)).toEqual(expect.arrayContaining(expected));
  });
});
