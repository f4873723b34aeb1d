import { cardInfo } from '../catalogue.ts';
import type { CardRef, Handle } from '../contract/basics.ts';
import type { Choice, Prompt } from '../contract/prompt.ts';
import type { Draft, Scene, SideView } from '../contract/table.ts';
import { sameChoice } from '../rules/choices.ts';
import type { Advice } from './hint.ts';

export interface Explained {
  /** What the seat itself has to choose. */
  readonly choices: readonly Choice[];
  /** The unit or base that the first choice is aimed at, even where it is the only one and is not asked for. */
  readonly target?: Handle;
  readonly text: string;
}

/** What the asked seat's own screen would show: its scene, and where a choice would lead. */
export interface Offer {
  readonly scene: Scene;
  draft(choice: Choice): Draft;
}

const labelOf = (prompt: Prompt | null | undefined, choice: Choice | undefined): string | undefined =>
  choice && prompt?.options.find((option) => sameChoice(option.choice, choice))?.label;

const cardsOf = ({ base, ground, space }: SideView): CardRef[] => [base, ...ground, ...space];
const nameOf = ({ card }: CardRef): string => cardInfo(card).name;

/** Two opponents may have the same base, or the same unit. */
function targetName({ table: { seats } }: Scene, target: CardRef): string {
  const holder = seats.findIndex((side) => cardsOf(side).includes(target));
  return seats.length > 2 ? `Player ${holder + 1}’s ${nameOf(target)}` : nameOf(target);
}

function inPlay({ table }: Scene, choice: Choice | undefined): CardRef | undefined {
  return table.seats.flatMap(cardsOf).find(({ handle }) => choice?.kind === 'card' && choice.card === handle);
}

/** A prompt gives an ability's whole text, which a plan needs only where its card offers several. */
function openingOf({ prompt, table }: Scene, choice: Choice): string {
  const label = labelOf(prompt, choice) ?? choice.kind;
  if (choice.kind !== 'ability') return label;
  const source = table.seats
    .flatMap((side) => [...cardsOf(side), ...side.leaders])
    .find(({ handle }) => handle === choice.card);
  if (!source) return label;
  const offered = prompt?.options.filter(
    ({ choice: other }) => other.kind === 'ability' && other.card === choice.card,
  );
  return offered?.length === 1 ? `Use ${nameOf(source)}’s ability` : `${nameOf(source)}: ${label}`;
}

/** A plan in the words of the seat's prompts. A second choice that the seat could not see yet is left out. */
export function explain(plan: readonly Choice[], { scene, draft }: Offer): Explained {
  const [first, second] = plan as [Choice, Choice?];
  const next = second && draft(first).next?.prompt;
  const [opening, sequel] = [openingOf(scene, first), labelOf(next, second)];
  const choices = sequel ? plan : [first];
  if (scene.prompt?.gather && first.kind !== 'done') {
    const picks = sequel && second?.kind === first.kind ? [opening, sequel].sort() : [opening];
    return {
      choices,
      text: `${scene.prompt.kind === 'resource' ? 'Resource' : 'Pick'} ${picks.join(' and ')}`,
    };
  }
  const target = inPlay(scene, second);
  if (target && next?.kind === 'attackTarget' && next.source) {
    return {
      choices,
      target: target.handle,
      text: `Attack ${targetName(scene, target)} with ${nameOf(next.source)}`,
    };
  }
  const aim = target ? targetName(scene, target) : sequel;
  return { choices, target: target?.handle, text: aim ? `${opening} → ${aim}` : opening };
}

/** Of plans that read the same, such as playing either of two copies, only the best is kept. */
export function explainBest(
  advice: readonly Advice[],
  offer: Offer,
  most = Infinity,
): (Explained & Advice)[] {
  const byText = new Map<string, Explained & Advice>();
  for (const plan of advice) {
    if (byText.size === most) break;
    const explained = { ...plan, ...explain(plan.choices, offer) };
    if (!byText.has(explained.text)) byText.set(explained.text, explained);
  }
  return [...byText.values()];
}
