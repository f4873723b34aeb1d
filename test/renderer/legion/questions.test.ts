import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import type { About, LegionQuestion } from '../../../src/games/legion/contract/choice.ts';
import { legion, type Legion } from '../../../src/games/legion/game.ts';
import { namesAt } from '../../../src/games/legion/log.ts';
import { askOf } from '../../../src/games/legion/rules/engine.ts';
import { below, createRng, nextSeed, pickFrom, seedFromText } from '../../../src/games/random.ts';
import { PromptBar } from '../../../src/renderer/legion/hud/prompt-bar.tsx';
import { Layout } from '../../../src/renderer/legion/layout.tsx';
import { Turn } from '../../../src/renderer/legion/play/turn.ts';
import { optionText } from '../../../src/renderer/legion/play/words.ts';
import { randomArmy } from '../../soak-legion/armies.ts';

// The table is rendered to text, without its battlefield and rosters: every answer must be a button.
vi.mock('../../../src/renderer/legion/field/battlefield.tsx', () => ({ Battlefield: () => null }));
vi.mock('../../../src/renderer/legion/hud/roster.tsx', () => ({ Rosters: () => null }));
vi.mock('react', async (original) => ({
  ...(await original()),
  useSyncExternalStore: (_: unknown, get: () => unknown) => get(),
}));

/** Standard games of random armies, which between them ask every kind of question. */
const SEEDS = ['c0', 'c3', 'c6'];

const EVERY_KIND: Record<About, 1> = {
  mission: 1,
  edge: 1,
  command: 1,
  commander: 1,
  order: 1,
  turn: 1,
  activate: 1,
  rally: 1,
  action: 1,
  standby: 1,
  move: 1,
  arrange: 1,
  place: 1,
  attack: 1,
  split: 1,
  reroll: 1,
  spend: 1,
  guard: 1,
  wound: 1,
  may: 1,
  pick: 1,
  option: 1,
  promote: 1,
};

const PLAYERS = [
  { name: 'Ana', kind: 'person' },
  { name: 'Bo', kind: 'person' },
] as const;

const textOf = (html: string) =>
  html
    .replace(/<[^>]*>/g, '')
    .replaceAll('&#x27;', "'")
    .replaceAll('&quot;', '"');

async function checkAnswerable(state: Legion['state'], seat: number) {
  const turn = new Turn();
  const draft = async (choices: LegionQuestion['choices']) => ({ draft: legion.draft(state, choices) });
  await turn.open(legion.scene(state, seat), { draft, commit() {} });
  const step = { ...turn.get().steps[0]!, pools: legion.draft(state, []).pools };
  const { table } = step;
  const prompt = step.prompt!;
  const bar = createElement(PromptBar, { turn, waiting: '', onSkip: null });
  const html = renderToStaticMarkup(
    createElement(Layout, {
      table,
      players: PLAYERS,
      seat,
      log: [],
      turn,
      step,
      beat: null,
      speed: 0,
      status: '',
      bar,
    }),
  );
  expect(textOf(html)).not.toMatch(/undefined|NaN|\[object/);
  expect(html.match(/data-look="primary"/g), prompt.title).toHaveLength(1);

  const buttons = [...html.matchAll(/<button(?![^>]*aria-disabled="true").*?<\/button>/g)].map(([button]) =>
    textOf(button),
  );
  const texts = prompt.options.map((option) => optionText(table, prompt, option));
  for (const text of texts) expect(buttons, prompt.title).toContainEqual(expect.stringContaining(text));
  // Two spots on the table may round to the same words, and are told apart by their ghosts.
  if (prompt.about !== 'move') expect([...new Set(texts)], prompt.title).toEqual(texts);

  for (const [id, { plural }] of namesAt(table, PLAYERS).units.entries())
    if (plural) expect(prompt.title.split(table.squads[id]!.name)[1] ?? '').not.toMatch(/^ \w+s\b/);
}

it('every kind of question in a standard game is worded, and has a button for each answer', async () => {
  const [shapes, kinds] = [new Set<string>(), new Set<About>()];
  for (const seed of SEEDS) {
    const rng = createRng(seedFromText(seed));
    const armies = [randomArmy(rng, 'standard'), randomArmy(rng, 'standard')] as const;
    const state = legion.start({ armies, manual: [0, 1] }, nextSeed(rng));
    for (let asked = legion.decision(state); asked.kind === 'question'; asked = legion.decision(state)) {
      const { about, seat, choices } = asked as LegionQuestion;
      const fields = new Set(choices.map((choice) => [choice.kind, ...Object.keys(choice)].join()));
      const rule =
        about === 'may' || about === 'option'
          ? askOf(state)
              .title.split(':')
              .at(about === 'may' ? -1 : 0)
          : '';
      const shape = [about, rule, choices.length > 2, ...[...fields].sort()].join();
      if (!shapes.has(shape)) await checkAnswerable(state, seat);
      shapes.add(shape);
      kinds.add(about);
      legion.apply(state, below(rng, 3) ? choices[0]! : pickFrom(rng, choices));
    }
  }
  expect([...kinds].sort()).toEqual(Object.keys(EVERY_KIND).sort());
});
