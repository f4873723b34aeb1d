import { expect, it } from 'vitest';
import type { Choice } from '../../src/games/legion/contract/choice.ts';
import type { EventRecord } from '../../src/games/legion/contract/events.ts';
import { legion } from '../../src/games/legion/game.ts';
import type { Thinker } from '../../src/host/bots.ts';
import { legionKind } from '../../src/host/play/legion-kind.ts';
import { resume } from '../../src/host/play/resume.ts';
import { packCheckpoint, type Step } from '../../src/host/saves/format.ts';
import { at, B1, LEIA, table } from '../games/legion/rules/table.ts';

it('a Legion save from before wounds were counted in events goes on from its last step', () => {
  const { state } = table({ me: [at(B1, 5, 18)], foe: [at(LEIA, 15, 18)] })
    .pick(0)
    .act('attack')
    .dice('2crit');
  const checkpoint = packCheckpoint({ state: legion.save(state), table: null });
  const choices: Choice[] = [{ kind: 'attack', target: 1 }];
  const events: EventRecord[] = [];
  legion.apply(state, choices[0]!, events);
  const older = events.map((event) =>
    event.type === 'mini' ? { type: event.type, unit: 1, mini: 0, change: 'wounded' as const } : event,
  );
  expect(events).toContainEqual({ type: 'mini', unit: 1, mini: 0, change: 'wounded', wounds: 2 });
  const steps: Step<'legion'>[] = [
    { seat: null, startsAction: false, choices: [], events: [], checkpoint },
    { seat: 0, startsAction: false, choices, events: older, checkpoint: null },
  ];
  expect(resume(legionKind(legion, {} as Thinker), steps).steps).toBe(2);
});
