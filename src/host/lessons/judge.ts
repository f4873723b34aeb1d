import { seedFromText } from '../../games/random.ts';
import { cardInfo } from '../../games/unlimited/catalogue.ts';
import { leadersOf, unitsOf, whyNotEditable } from '../../games/unlimited/content/position-cards.ts';
import { takenByActive } from '../../games/unlimited/content/position-file.ts';
import { ARENAS, type CardId } from '../../games/unlimited/contract/basics.ts';
import type { Position, PositionSide } from '../../games/unlimited/contract/position.ts';
import { seatName } from '../../games/unlimited/contract/wording.ts';
import { unlimited, type Unlimited } from '../../games/unlimited/game.ts';
import { definitionOf } from '../../games/unlimited/rules/registry.ts';
import { cardAt, isCurrent, isUnit, sideOf, type Card } from '../../games/unlimited/rules/state.ts';
import type { Verdict } from '../../protocol/lessons.ts';
import { describeError } from '../errors.ts';

type State = Unlimited['state'];

const whose = (seat: number, id: CardId): string => `${seatName(seat)}’s ${cardInfo(id).name}`;

function turnProblems(position: Position): string[] {
  const taken = takenByActive(position);
  if (!taken) return [];
  return [
    `It cannot be ${seatName(position.active)}’s turn: having taken ${taken}, they have no more actions.`,
  ];
}

function uniqueProblems({ seats }: Position, seat: number): string[] {
  const controlled = seats.flatMap((side, at) =>
    unitsOf(side).flatMap(({ card, upgrades = [] }) => [
      ...(at === seat ? [card] : []),
      ...upgrades.filter(({ controller = at }) => controller === seat).map((upgrade) => upgrade.card),
    ]),
  );
  const twice = controlled.filter((id, index) => cardInfo(id).unique && controlled.indexOf(id) < index);
  return [...new Set(twice)].map(
    (id) => `${cardInfo(id).name} is unique, so ${seatName(seat)} can control only one (rule 8.30.4).`,
  );
}

function sideProblems(side: PositionSide, seat: number): string[] {
  const { card, damage = 0 } = side.base;
  const { hp } = cardInfo(card);
  const inPlay = unitsOf(side).flatMap((unit) => [unit, ...(unit.upgrades ?? [])]);
  const undeployed = leadersOf(side).filter(
    (leader) => !leader.deployed && inPlay.some((each) => each.card === leader.card),
  );
  return [
    ...(hp !== null && damage >= hp
      ? [`${whose(seat, card)} has ${damage} damage and ${hp} HP, so the game is already over (rule 5.6.1).`]
      : []),
    ...undeployed.map(
      (leader) => `${whose(seat, leader.card)} is in an arena, but is not marked as deployed.`,
    ),
  ];
}

/** The records of a seat's units as they were placed, whatever became of them: the earliest in each arena. */
function placedUnits(state: State, side: PositionSide, seat: number): Record<'ground' | 'space', Card[]> {
  const units = state.cards.filter((card) => isUnit(card) && card.controller === seat);
  const [ground = [], space = []] = ARENAS.map((arena) =>
    units.filter(({ zone }) => zone === arena).slice(0, side[arena]?.length ?? 0),
  );
  return { ground, space };
}

function fallenProblem(unit: Card): string {
  const name = whose(unit.controller, definitionOf(unit).info.id);
  return `${name} has ${unit.damage} damage and ${unit.now.hp} HP, so it would already be defeated (rule 1.9.6).`;
}

/** Whether a game could be in this position. The engine loads it, since cards change each other's HP. */
export function judge(position: Position): Verdict {
  const unfit = whyNotEditable(position);
  if (unfit) return { problems: [unfit], units: [] };
  const { seats } = position;
  const problems = [
    ...turnProblems(position),
    ...seats.flatMap((side, seat) => [...sideProblems(side, seat), ...uniqueProblems(position, seat)]),
  ];
  try {
    const state = unlimited.load(position, seedFromText('sandbox'));
    const placed = seats.map((side, seat) => placedUnits(state, side, seat));
    const standing = placed.filter((_, seat) => isCurrent(cardAt(state, sideOf(state, seat).base)));
    const fallen = standing
      .flatMap(({ ground, space }) => [...ground, ...space])
      .filter((unit) => !isCurrent(unit));
    problems.push(...fallen.map(fallenProblem));
    const decision = unlimited.decision(state);
    if (problems.length === 0 && (decision.kind === 'over' || !decision.topLevel))
      problems.push(
        'Something here would have to be resolved before any action. Look for a unit with no HP left.',
      );
    const stats = ({ now: { power, hp } }: Card): { power: number; hp: number } => ({ power, hp });
    return {
      problems,
      units: placed.map(({ ground, space }) => ({ ground: ground.map(stats), space: space.map(stats) })),
    };
  } catch (error) {
    return { problems: [...problems, describeError(error)], units: [] };
  }
}
