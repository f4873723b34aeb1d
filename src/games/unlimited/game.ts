import type { Game } from '../game.ts';
import './catalogue.ts';
import type { Setup } from './contract/basics.ts';
import type { EventRecord, GameEvent } from './contract/events.ts';
import type { Position } from './contract/position.ts';
import type { Choice } from './contract/prompt.ts';
import type { Draft, Scene } from './contract/table.ts';
import { clone } from './rules/clone.ts';
import { apply, concede, decisionOf } from './rules/engine.ts';
import { load } from './rules/load.ts';
import { restore, save } from './rules/save.ts';
import { start } from './rules/start.ts';
import type { State } from './rules/state.ts';
import { automatic } from './view/automatic.ts';
import { draft } from './view/draft.ts';
import { viewEvents } from './view/events.ts';
import { scene } from './view/prompt.ts';
import { sample, type Prior } from './view/sample.ts';
import { view, type View } from './view/view.ts';

export { RULES_VERSION } from './contract/version.ts';

export interface Unlimited {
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

export const unlimited: Game<Unlimited> = {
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
