import { mock } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { BUILT_IN_ARMIES } from '../../src/games/legion/armies/index.ts';
import { createBot } from '../../src/games/legion/bot/bots.ts';
import { Turn } from '../../src/renderer/legion/play/turn.ts';
import { follow } from '../../src/renderer/legion/show/follow.ts';
import { Playback } from '../../src/renderer/legion/show/playback.ts';
import { EngineLink } from '../e2e/legion-page/engine-link.ts';

// How long a Recon game against `greedy` is for a person who presses the amber button every time: the presses, and
// the table's own pauses at normal speed. It plays each built-in army against each other one.

const TICK = 50;

mock.timers.enable({ apis: ['setTimeout'] });
const armies = Object.values(BUILT_IN_ARMIES).filter(({ mode }) => mode === 'recon');
const games: { presses: number; minutes: number }[] = [];
for (const own of armies) {
  for (const other of armies.filter((army) => army !== own)) {
    const link = new EngineLink({ armies: [own, other] }, `pace/${games.length}`, createBot('greedy'));
    const [playback, turn] = [new Playback(), new Turn()];
    follow(link, playback, turn);
    const game = { presses: 0, minutes: 0 };
    for (;;) {
      await setImmediate();
      const { settled, update } = playback.get();
      const step = turn.get().steps.at(-1);
      if (settled && update?.scene.outcome) break;
      if (step) {
        game.presses++;
        if (step.prompt) await turn.take([step.prompt.options[0]!.choice]);
        else turn.confirm();
      } else {
        mock.timers.tick(TICK);
        game.minutes += TICK / 60_000;
      }
    }
    games.push(game);
  }
}

for (const figure of ['presses', 'minutes'] as const) {
  const values = games.map((game) => game[figure]);
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  console.log(
    `${figure} in ${values.length} games: mean ${mean.toFixed(1)}, most ${Math.max(...values).toFixed(1)}`,
  );
}
