import { createMachine } from 'xstate';
import { chartOf } from '../../chart.ts';

// The order of steps lives here alone. The engine does a step's work and picks the event that follows.

const roundMachine = createMachine({
  id: 'round',
  initial: 'setup',
  states: {
    setup: {
      initial: 'blue',
      states: {
        blue: { on: { next: 'mission' } },
        mission: { on: { next: 'edge' } },
        edge: { on: { next: 'objective' } },
        objective: { on: { next: 'secondary' } },
        secondary: { on: { next: 'effects' } },
        effects: { on: { next: 'divulge' } },
        divulge: { on: { next: 'prepared' } },
        prepared: { on: { next: '#round.command' } },
      },
    },
    command: {
      initial: 'start',
      states: {
        start: { on: { next: 'choose' } },
        choose: { on: { next: 'reveal' } },
        reveal: { on: { next: 'resolve' } },
        resolve: { on: { next: 'priority', chooseAgain: 'choose' } },
        priority: { on: { next: 'nominate' } },
        nominate: { on: { next: 'orders' } },
        orders: { on: { next: 'pools' } },
        pools: { on: { next: '#round.activation' } },
      },
    },
    activation: {
      initial: 'start',
      states: {
        start: { on: { next: 'turn' } },
        turn: { on: { next: 'handOver', allDone: 'end' } },
        handOver: { on: { next: 'turn' } },
        end: { on: { next: '#round.end' } },
      },
    },
    end: {
      initial: 'start',
      states: {
        start: { on: { next: 'score' } },
        score: { on: { next: 'discard' } },
        discard: { on: { next: 'keep' } },
        keep: { on: { next: 'tokens' } },
        tokens: { on: { next: 'promote' } },
        promote: { on: { next: 'effects' } },
        effects: { on: { next: 'advance' } },
        advance: { on: { next: '#round.command' } },
      },
    },
  },
});

const activationMachine = createMachine({
  id: 'activation',
  initial: 'start',
  states: {
    start: { on: { next: 'rally', defeated: 'over' } },
    rally: { on: { next: 'rallied', defeated: 'over' } },
    rallied: { on: { next: 'countActions', defeated: 'over' } },
    countActions: { on: { next: 'actions', panicked: 'end', defeated: 'over' } },
    actions: { on: { next: 'compulsory', defeated: 'over' } },
    compulsory: { on: { next: 'end', defeated: 'over' } },
    end: { on: { next: 'upkeep', defeated: 'over' } },
    upkeep: { on: { next: 'token', defeated: 'over' } },
    token: { on: { next: 'over', defeated: 'over' } },
    over: { type: 'final' },
  },
});

/** The top-level states from `declare` to `nextPool` are the rulebook's eleven steps. */
const attackMachine = createMachine({
  id: 'attack',
  initial: 'declare',
  states: {
    declare: { on: { next: 'formPool', declined: 'over' } },
    formPool: { on: { next: 'additional', onePool: 'rollAttack' } },
    additional: { on: { next: 'rollAttack' } },
    rollAttack: {
      initial: 'gather',
      states: {
        gather: { on: { next: 'makashi', gone: '#attack.nextPool' } },
        makashi: { on: { next: 'roll' } },
        roll: { on: { next: 'reroll' } },
        reroll: { on: { next: 'surges' } },
        surges: { on: { next: 'marksman' } },
        marksman: { on: { next: 'sniper' } },
        sniper: { on: { next: '#attack.dodgeAndCover', cancelled: '#attack.compare.cap' } },
      },
    },
    dodgeAndCover: {
      initial: 'start',
      states: {
        start: { on: { next: 'cover' } },
        cover: { on: { next: 'dodge' } },
        dodge: { on: { next: '#attack.modifyAttack' } },
      },
    },
    modifyAttack: {
      initial: 'impact',
      states: {
        impact: { on: { next: 'lethal' } },
        lethal: { on: { next: 'armor' } },
        armor: { on: { next: 'shields' } },
        shields: { on: { next: 'effects' } },
        effects: { on: { next: 'guardians' } },
        guardians: { on: { next: '#attack.rollDefense' } },
      },
    },
    rollDefense: {
      initial: 'roll',
      states: {
        roll: { on: { next: 'reroll' } },
        reroll: { on: { next: 'surges' } },
        surges: { on: { next: '#attack.modifyDefense' } },
      },
    },
    modifyDefense: { on: { next: 'compare' } },
    compare: {
      initial: 'count',
      states: {
        count: { on: { next: 'cap' } },
        cap: { on: { next: 'hold' } },
        hold: { on: { next: 'wounds' } },
        wounds: { on: { next: '#attack.suppress' } },
      },
    },
    suppress: { on: { next: 'nextPool' } },
    nextPool: { on: { next: 'rollAttack', allResolved: 'react' } },
    react: { on: { next: 'after' } },
    after: { on: { next: 'over' } },
    over: { type: 'final' },
  },
});

export const roundChart = chartOf(roundMachine);
export const activationChart = chartOf(activationMachine);
export const attackChart = chartOf(attackMachine);
