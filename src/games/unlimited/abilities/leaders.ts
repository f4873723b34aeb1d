import type { Action, Permission, Step, Triggered } from '../rules/ability.ts';
import { KEYWORD } from '../rules/bits.ts';
import { deploy, showFace } from '../rules/entering.ts';
import { fits } from '../rules/in-play.ts';
import { showTriggered } from '../rules/knowledge.ts';
import { newPlay, quote } from '../rules/pricing.ts';
import { definitionOf } from '../rules/registry.ts';
import { RULE } from '../rules/report.ts';
import {
  NONE,
  cardAt,
  currentCards,
  isCurrent,
  newRun,
  sideOf,
  type Run,
  type State,
} from '../rules/state.ts';
import { action, epic, epicAction } from './actions.ts';
import { constant } from './constants.ts';
import { may, onlyIf } from './flow.ts';
import { inYourResources, units } from './kinds.ts';
import { becomesLeader } from './modifiers.ts';
import { NO_LIMIT, pickStep } from './pick.ts';
import { play } from './play.ts';
import { permission } from './play-rules.ts';
import { withKeyword } from './qualities.ts';
import { a, attachedUnit, self } from './targets.ts';
import { triggered } from './triggers.ts';
import { always, simply, worded, type Condition, type Effect } from './words.ts';

// Deploying a leader, and Plot, which waits for that.

/** It is not listed among a player's actions: only its trigger plays the card. */
export const plot: Permission = {
  ...permission('Plot', 0, { keywords: KEYWORD.plot, from: 'resources', plot: true }),
  key: 'plot',
};

const playFromResources = may(play(worded('this card from your resources', self), { via: plot }));
const plotTrigger: Triggered = {
  ...triggered({ text: 'Plot', hooks: 0, own: true, matches: always }, playFromResources),
  key: 'plot.trigger',
  rule: RULE.plot,
};

/**
 * Asking only when a resource has Plot would give it away, so every player with Plot in their deck is asked. Where that
 * much is a secret too, everyone is.
 */
function mayHoldPlot(state: State, run: Run): boolean {
  if (state.alwaysAskPlot && state.edition === 'current') return true;
  const owners = new Set(sideOf(state, run.you).resources.map((handle) => cardAt(state, handle).owner));
  return state.cards.some(
    (card) => isCurrent(card) && owners.has(card.owner) && definitionOf(card).printed.keywords & KEYWORD.plot,
  );
}

/** The player shows the resources that they mean to play, and each then waits to resolve (v8 7.5.19). */
const plotSteps: readonly Step[] = [
  { run: (state, run) => void ((run.did && mayHoldPlot(state, run)) || (run.pc += 2)) },
  pickStep({
    kind: inYourResources(withKeyword('plot')),
    min: 0,
    max: NO_LIMIT,
    title: 'Plot: choose the resources that you want to play now, for their costs',
    intent: 'help',
    price: (state, run, card) => quote(state, newPlay(card, run.you, plot.id)),
  }),
  {
    uses: [plotTrigger],
    run(state, run) {
      showTriggered(state, currentCards(state, run.it));
      state.waiting = [...state.waiting, ...run.it.map((card) => newRun(plotTrigger.id, card, run.you))];
    },
  },
];

function deploying(text: string, asPilot: boolean): Effect {
  const isUndeployed = (state: State, run: Run): boolean => isCurrent(cardAt(state, run.source));
  const turnOver = simply(
    text,
    (state, run) => {
      const host = asPilot ? run.it[0] : NONE;
      return isUndeployed(state, run) && host !== undefined && deploy(state, cardAt(state, run.source), host);
    },
    isUndeployed,
  );
  return { ...turnOver, steps: [...turnOver.steps, ...plotSteps] };
}

export const deployThisLeader = deploying('deploy this leader', false);

const vehicles = units({ test: (state, run, unit) => fits(state, cardAt(state, run.source), unit, run.you) });

function deployAsPilot(): Effect {
  const { text, steps } = deploying(
    'deploy this leader as an upgrade on a friendly Vehicle unit without a Pilot',
    true,
  );
  return {
    text,
    steps: [...a(vehicles).pick(text, 'help'), ...steps],
    possible: (state, run) => vehicles.all(state, run).length > 0,
  };
}

/** An Epic Action cannot be wasted on a leader that would not deploy. */
export function deploysWhen(condition: Condition, as: 'unit' | 'pilot' = 'unit'): Action {
  const ability = epicAction(onlyIf(condition, as === 'unit' ? deployThisLeader : deployAsPilot()));
  return { ...ability, deploys: as, usable: ability.possible };
}

/** Without a condition it is an Epic Action. With one it can be used again and again. */
export function deploysFor(costs: readonly (number | Effect)[], condition?: Condition): Action {
  const ability = action(costs, condition ? onlyIf(condition, deployThisLeader) : deployThisLeader);
  return { ...(condition ? ability : epic(ability)), deploys: 'unit' };
}

export const flipThisLeader = simply('flip this leader', (state, run) => {
  const leader = cardAt(state, run.source);
  showFace(state, leader, leader.face === NONE ? definitionOf(leader).otherFace : NONE);
});

export const leadsItsUnit = constant(attachedUnit, becomesLeader);
