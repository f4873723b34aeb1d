import type { Game } from '../game.ts';
import type { Choice } from './contract/choice.ts';
import type { EventRecord, GameEvent } from './contract/events.ts';
import type { Position, Setup } from './contract/setup.ts';
import type { Draft, Scene } from './contract/table.ts';
import { apply, concede, decisionOf } from './rules/engine.ts';
import { restore, save } from './rules/save.ts';
import { load, start } from './rules/start.ts';
import { clone, type State } from './rules/state.ts';
import { automatic, draft } from './view/draft.ts';
import { sample, type Prior } from './view/sample.ts';
import { scene } from './view/scene.ts';
import { view, viewEvents, type View } from './view/view.ts';

export interface Legion {
  setup: Setup;
  position: Position;
  state: State;
  choice: Choice;
  record: EventRecord;
  event: GameEvent;
  view: View;
  prior: Prior;
  scene: Scene;
  draft: Draft;
}

export const legion: Game<Legion> = {
  start,
  load,
  decision: decisionOf,
  apply,
  concede,
  clone,
  save,
  restore,
  view,
  viewEvents,
  sample,
  scene,
  automatic,
  draft,
};
