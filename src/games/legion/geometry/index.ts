export * from './candidates.ts';
export * from './cohesion.ts';
export { coverOf, type CoverReport } from './cover.ts';
export * from './field.ts';
export * from './measure.ts';
export { crossed, planMove, planPivot, planPlacement, steer, type Move, type Planned } from './move.ts';
export * from './refusals.ts';
export * from './shapes.ts';
export {
  sees,
  seesSquad,
  sightBetween,
  sightLine,
  squadsSee,
  type Point3,
  type Sight,
  type SightLine,
} from './sight.ts';
export * from './sizes.ts';
export { reachOf, type Gait, type Target } from './tool.ts';
