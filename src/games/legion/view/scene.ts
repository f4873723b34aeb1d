import type { Viewer } from '../../game.ts';
import { commandCard, upgradeCard, UPGRADES } from '../content/index.ts';
import type { Choice, LegionQuestion } from '../contract/choice.ts';
import type { AttackPreview, Option, Prompt, Scene } from '../contract/table.ts';
import { capitalised, listed, rerollText } from '../contract/wording.ts';
import { woundOdds } from '../dice/odds.ts';
import type { Ask } from '../rules/ask.ts';
import { askOf, decisionOf } from '../rules/engine.ts';
import { forecastChoice, type Forecast } from '../rules/forecast.ts';
import { namesOf } from '../rules/forming.ts';
import { afterPivot, gaitFor, mayReposition } from '../rules/gaits.ts';
import { planOf } from '../rules/move-plan.ts';
import { profileOf } from '../rules/profile.ts';
import { unitAt, type State } from '../rules/state.ts';
import { nameOf } from '../rules/units.ts';
import { tableView } from './table.ts';
import { knows } from './view.ts';

const PLAIN_LABELS = {
  yes: 'Yes',
  done: 'No',
  draw: 'Draw a token',
  pass: 'Pass',
  steer: 'Steer',
  arrange: 'Place them so',
  place: 'Place it here',
  marker: 'This token',
};

export function attackPreview({ pool, attack, defense, usable }: Forecast): AttackPreview {
  const { wounds, mean } = woundOdds(attack, defense);
  return {
    kind: 'attack',
    target: pool.target,
    arms: namesOf(pool.arms),
    usable: usable(),
    dice: attack.dice,
    cover: defense.cover,
    wounds,
    mean,
  };
}

function labelOf(state: State, ask: Ask, choice: Choice): string {
  switch (choice.kind) {
    case 'option':
      return ask.labels![choice.id]!;
    case 'action':
      return ask.labels![choice.action]!;
    case 'count':
      return String(choice.n);
    case 'card':
      return (UPGRADES.some(({ id }) => id === choice.card) ? upgradeCard : commandCard)(choice.card).name;
    case 'unit':
      return nameOf(state, unitAt(state, choice.unit));
    case 'mini': {
      const unit = unitAt(state, ask.unit!);
      const { card, upgrades } = profileOf(unit);
      return (upgrades[unit.figures[choice.mini]!.from] ?? card).name;
    }
    case 'move':
      return choice.how ? capitalised(choice.how) : choice.spur ? 'Move, with Spur' : 'Move';
    case 'attack': {
      const weapons = choice.arms && listed([...new Set(choice.arms.map(({ weapon }) => weapon))]);
      const parts = [
        nameOf(state, unitAt(state, choice.target)),
        weapons && `with ${weapons}`,
        choice.via && `by ${capitalised(choice.via)}`,
      ];
      return parts.filter(Boolean).join(', ');
    }
    case 'reroll':
      return rerollText(choice);
    default:
      return ask.labels?.[choice.kind] ?? PLAIN_LABELS[choice.kind];
  }
}

/** What a move or an attack would come to. Throws `IllegalChoice`, with the reason, if it is not allowed. */
function previewOf(state: State, choice: Choice): Option['preview'] {
  const frame = state.stack.at(-1)!;
  if (frame.type === 'attack' && choice.kind === 'attack')
    return attackPreview(forecastChoice(state, choice));
  if (frame.type !== 'move' || (choice.kind !== 'move' && choice.kind !== 'steer')) return null;
  const { move, minis } = planOf(state, frame, choice);
  return { kind: 'move', path: move.path, minis };
}

function gaitsOf(state: State): Prompt['gaits'] {
  const frame = state.stack.at(-1)!;
  if (frame.type !== 'move' || frame.stage !== 'choose' || frame.terms.place) return [];
  const unit = unitAt(state, frame.unit);
  return ([undefined, 'climb', 'reverse'] as const).flatMap((how) =>
    [false, true].flatMap((spur) => {
      const gait = gaitFor(state, unit, frame.terms, how, spur);
      if (typeof gait === 'string') return [];
      return [
        {
          how: how ?? null,
          spur,
          full: !!frame.terms.compulsory,
          gait: mayReposition(unit, frame.terms, how) ? afterPivot(unit, gait) : gait,
        },
      ];
    }),
  );
}

export function promptOf(state: State, { about, unit, topLevel, choices }: LegionQuestion): Prompt {
  const ask = askOf(state);
  return {
    about,
    unit,
    topLevel,
    title: ask.title,
    detail: ask.detail || null,
    options: choices.map((choice) => ({
      choice,
      label: labelOf(state, ask, choice),
      preview: previewOf(state, choice),
    })),
    refused: ask.refused?.() ?? [],
    gaits: gaitsOf(state),
  };
}

export function scene(state: State, viewer: Viewer): Scene {
  const table = tableView(state, viewer);
  const decision = decisionOf(state);
  if (decision.kind === 'over')
    return { table, prompt: null, waitingFor: null, outcome: { ...decision, ending: state.result!.ending } };
  const prompt = knows(viewer, decision.seat) ? promptOf(state, decision) : null;
  return { table, prompt, waitingFor: decision.seat, outcome: null };
}
