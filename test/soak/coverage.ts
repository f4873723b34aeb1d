import '../../src/games/unlimited/catalogue.ts';
import type { Choice } from '../../src/games/unlimited/contract/prompt.ts';
import type { Ability } from '../../src/games/unlimited/rules/ability.ts';
import { abilityAt, allAbilities, definitionOf } from '../../src/games/unlimited/rules/registry.ts';
import type { State } from '../../src/games/unlimited/rules/state.ts';

type Hook = (...parameters: unknown[]) => unknown;

/** An ability with no program has had its effect once this function of it finds something. */
const TAKES_EFFECT: Partial<Record<Ability['kind'], string>> = {
  constant: 'affects',
  playRule: 'applies',
  replacement: 'applies',
  statute: 'applies',
  restriction: 'accepts',
};

const used = new Set<string>();

const isMark = (ability: Ability): boolean => ability.kind === 'statute' && ability.hooks === 0;

/** Keywords and statutes that are only a mark on a card have nothing to resolve. */
export const watchedAbilities = (): Ability[] =>
  allAbilities().filter(
    (ability) =>
      ability.program.length > 0 ||
      ability.kind === 'permission' ||
      (ability.kind in TAKES_EFFECT && !isMark(ability)),
  );

/** Calls through to the function, and takes itself out again once it has seen what it waits for. */
function spy(ability: Ability, holder: object, field: string, counts: (result: unknown) => boolean): void {
  const hooks = holder as Record<string, Hook>;
  const original = hooks[field]!;
  hooks[field] = (...parameters) => {
    const result = original(...parameters);
    if (counts(result)) {
      used.add(ability.key);
      hooks[field] = original;
    }
    return result;
  };
}

/** Starts to note the abilities that resolve in this thread. */
export function watchAbilities(): void {
  const foundSomething = (result: unknown): boolean =>
    Array.isArray(result) ? result.length > 0 : result === true;
  for (const ability of watchedAbilities()) {
    if (ability.kind === 'permission') continue;
    const [first, ...rest] = ability.program;
    if (!first) spy(ability, ability, TAKES_EFFECT[ability.kind]!, foundSomething);
    else {
      // Steps are shared between abilities, so this one gets a copy of its own.
      const copy = { ...first };
      Object.assign(ability, { program: [copy, ...rest] });
      spy(ability, copy, 'run', () => true);
    }
  }
}

/** A permission is used when a card is played by way of it. */
export function noteChoice(state: State, choice: Choice): void {
  if (choice.kind === 'play' && choice.pilot)
    used.add(abilityAt(definitionOf(state.cards[choice.card]!).attached.abilities[0]!).key);
  if (choice.kind === 'play' && choice.via !== undefined) used.add(choice.via);
}

export const usedAbilities = (): string[] => [...used];
