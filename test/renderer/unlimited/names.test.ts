import { expect, test } from 'vitest';
import { seatName } from '../../../src/games/unlimited/contract/wording.ts';
import type { TableUpdate } from '../../../src/protocol/table.ts';
import { verdictFor } from '../../../src/renderer/screens/wording.ts';
import { namingPlayers } from '../../../src/renderer/unlimited/play/named.ts';

// The first has a name that the rules use for another seat.
const players = ['Player 3', 'Han', '$& Lando'].map((name) => ({ name, kind: 'person' as const }));

test('prompts, drafts and hints call each seat by its player’s name', async () => {
  const prompt = {
    title: `${seatName(1)}: Choose one.`,
    options: [0, 2].map((seat) => ({ label: seatName(seat) })),
    blocked: [],
  };
  const update = { players, scene: { prompt } } as unknown as TableUpdate;
  const link = namingPlayers({
    subscribe: (listener) => (listener(update), () => {}),
    draft: async () => ({ next: update.scene }) as never,
    hint: async () => [{ choices: [], text: `Attack ${seatName(1)}’s Wampa`, winChance: 1 }],
    choose() {},
    undo() {},
  });
  const heard: TableUpdate[] = [];
  link.subscribe((each) => heard.push(each));
  const named = { title: 'Han: Choose one.', options: [{ label: 'Player 3' }, { label: '$& Lando' }] };
  expect(heard[0]!.scene.prompt).toMatchObject(named);
  expect(link.originOf(heard[0]!)).toBe(update);
  expect((await link.draft(1, []))!.next!.prompt).toMatchObject(named);
  expect((await link.hint(1))[0]!.text).toBe('Attack Han’s Wampa');
});

test.each([
  [true, ['Shared victory', 'Defeat', 'Player 3 and Han win']],
  [undefined, ['Draw', 'Defeat', 'Draw']],
] as const)('two winners of three, sharing %s, read as %j', (shared, texts) => {
  const outcome = { winners: [0, 1], reason: 'rules' as const, shared };
  expect([0, 2, null].map((seat) => verdictFor(seat, outcome, players).text)).toEqual(texts);
});
