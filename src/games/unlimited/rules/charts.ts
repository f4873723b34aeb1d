import { createMachine } from 'xstate';
import { chartOf } from '../../chart.ts';

// The order of steps lives here alone. The engine does a step's work and picks the event that follows.

const roundMachine = createMachine({
  id: 'round',
  initial: 'setup',
  states: {
    setup: {
      initial: 'firstPlayer',
      states: {
        firstPlayer: { on: { next: 'deal' } },
        deal: { on: { next: 'mulligan' } },
        mulligan: { on: { next: 'resource', mulligan: 'redraw' } },
        redraw: { on: { next: 'mulligan' } },
        resource: { on: { next: '#round.action' } },
      },
    },
    action: {
      initial: 'start',
      states: {
        start: { on: { next: 'turn', wasLastPhase: '#round.over' } },
        turn: { on: { next: 'handOver', planned: 'plan' } },
        plan: { on: { next: 'handOver' } },
        handOver: { on: { next: 'turn', undone: 'turn', allPassed: 'end' } },
        end: { on: { next: 'expire' } },
        expire: { on: { next: '#round.regroup' } },
      },
    },
    regroup: {
      initial: 'start',
      states: {
        start: { on: { next: 'draw', wasLastPhase: '#round.over' } },
        draw: { on: { next: 'resource' } },
        resource: { on: { next: 'ready' } },
        ready: { on: { next: 'end' } },
        end: { on: { next: 'expire' } },
        expire: { on: { next: '#round.action', again: 'start' } },
      },
    },
    over: { type: 'final' },
  },
});

const attackOpening = {
  target: { on: { next: 'declare', mayAddOne: 'secondTarget', declined: 'over' } },
  secondTarget: { on: { next: 'declare' } },
  declare: { on: { next: 'onAttackWindow' } },
  onAttackWindow: { on: { next: 'strike' } },
  strike: { on: { next: 'excess', struckFirst: 'strikeBack', waited: 'strikeLast' } },
  strikeLast: { on: { next: 'excess' } },
  strikeBack: { on: { next: 'excess' } },
} as const;

const attackClosing = {
  end: { on: { next: 'lastWindow' } },
  lastWindow: { on: { next: 'over' } },
  over: { type: 'final' },
} as const;

/** What combat damage triggers shares one window with what the attack's end triggers. */
const attackMachine = createMachine({
  id: 'attack',
  initial: 'target',
  states: { ...attackOpening, excess: { on: { next: 'end' } }, ...attackClosing },
});

/** What combat damage triggers resolves while the attack is still going on (6.3.2–3). */
const threeWindowAttackMachine = createMachine({
  id: 'threeWindowAttack',
  initial: 'target',
  states: {
    ...attackOpening,
    excess: { on: { next: 'damageWindow' } },
    damageWindow: { on: { next: 'end' } },
    ...attackClosing,
  },
});

export const roundChart = chartOf(roundMachine);
export const attackChart = chartOf(attackMachine);
export const threeWindowAttackChart = chartOf(threeWindowAttackMachine);
