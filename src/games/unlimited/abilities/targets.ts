import type { Handle } from '../contract/basics.ts';
import type { Reading, Step } from '../rules/ability.ts';
import {
  NONE,
  NOTHING,
  cardAt,
  currentAttack,
  currentCards,
  isInPlay,
  isUnit,
  sideOf,
  type Card,
  type Run,
  type State,
} from '../rules/state.ts';
import { snapshot, whereItWent } from '../rules/zones.ts';
import { amountText, withArticle } from './grammar.ts';
import { bases, cards, units, unitsOrBases, upgrades } from './kinds.ts';
import { NO_LIMIT, pickStep, randomPickStep } from './pick.ts';
import { enemy } from './qualities.ts';
import {
  worded,
  type Amount,
  type Effect,
  type Intent,
  type Kind,
  type Players,
  type Quality,
  type Target,
} from './words.ts';

export const fixed = (text: string, get: Reading<readonly Handle[]>): Target => ({
  text,
  pick: () => NOTHING,
  get,
  pool: get,
  secret: null,
});

const one = (handle: Handle): readonly Handle[] => (handle === NONE ? NOTHING : [handle]);

export const self = fixed('this unit', (_, run) => [run.source]);
export const thisLeader = worded('this leader', self);
export const thisUpgrade = worded('this upgrade', self);
export const thisEvent = worded('this event', self);

/** The cards last picked or, before any pick, the card that set the ability off. */
export const it = fixed('it', (_, run) => run.it);
export const them = worded('them', it);
/** The cards put by with `keep` or `remember`. */
export const chosen = fixed('the chosen unit', (_, run) => run.held);
export const former = worded('that unit', chosen);
export const formerCard = worded('that card', chosen);
export const thoseCards = fixed('those cards', (_, run) => run.seen);
/** The card that set the ability off, and the other card in that happening. */
export const thatCard = fixed('that card', (_, run) => one(run.about));
export const thatUnit = worded('that unit', thatCard);
export const otherUnit = fixed('that unit', (_, run) => one(run.other));

export const hostOf = (upgrade: Target, text = 'its unit'): Target =>
  fixed(text, (state, run) => upgrade.get(state, run).flatMap((handle) => one(cardAt(state, handle).host)));
export const attachedUnit = fixed('attached unit', (state, run) => one(cardAt(state, run.source).host));
export const upgradesOn = (unit: Target): Target =>
  fixed(`the upgrades on ${unit.text}`, (state, run) =>
    unit.get(state, run).flatMap((handle) => cardAt(state, handle).upgrades),
  );

export const theAttacker = fixed('the attacker', (state) => one(currentAttack(state)?.attacker ?? NONE));
/** Nothing when a base is attacked. */
export const theDefender = fixed('the defender', (state) => {
  const defenders = currentAttack(state)?.defenders ?? NOTHING;
  return defenders.filter((handle) => isUnit(cardAt(state, handle)));
});

export const yourBase = fixed('your base', (state, run) => [sideOf(state, run.you).base]);
export const baseOf = (players: Players): Target =>
  fixed(`${players.text}’s base`, (state, run) =>
    players.get(state, run).map((seat) => sideOf(state, seat).base),
  );

export const topOfYourDeck = fixed('the top card of your deck', (state, run) =>
  sideOf(state, run.you).deck.slice(-1),
);

export const both = (first: Target, second: Target): Target =>
  fixed(`${first.text} and ${second.text}`, (state, run) => [
    ...new Set([...first.get(state, run), ...second.get(state, run)]),
  ]);

/** For an effect that comes later than its pick: a unit may have become an upgrade since, without leaving play. */
export const stillAUnit = (target: Target): Target =>
  fixed(target.text, (state, run) =>
    target.get(state, run).filter((handle) => isUnit(cardAt(state, handle))),
  );

/** Those of the target's cards that qualify, as last known if they have moved. */
export function only(target: Target, ...qualities: Quality[]): Target {
  const kind = cards(...qualities);
  return fixed(`${kind.name(true)} among ${target.text}`, (state, run) =>
    target.get(state, run).filter((handle) => kind.test(state, run, cardAt(state, handle))),
  );
}

/** The same cards one move on, such as a defeated unit in the discard pile. */
export const nowWhereItWent = (target: Target): Target =>
  fixed(target.text, (state, run) =>
    target.get(state, run).flatMap((handle) => whereItWent(state, handle)?.id ?? []),
  );

/** The same, or the card that has since come from there into play, as when an ability that brings it back is repeated. */
export const whereItWentOrReturned = (target: Target): Target =>
  fixed(target.text, (state, run) =>
    target.get(state, run).flatMap((handle) => {
      const { next } = cardAt(state, handle);
      const returned = next >= 0 ? whereItWent(state, next) : null;
      return (whereItWent(state, handle) ?? (returned && isInPlay(returned) ? returned : null))?.id ?? [];
    }),
  );

export const each = (kind: Kind): Target => fixed(`each ${kind.name(false)}`, kind.all);
export const eachUnit = (...qualities: Quality[]): Target => each(units(...qualities));

function picked(text: string, kind: Kind, min: Amount, max: Amount): Target {
  return {
    text,
    form: kind.form,
    single: max === 1,
    pick: (title, intent) => [pickStep({ kind, min, max, title, intent })],
    get: it.get,
    pool: kind.all,
    secret: min === 0 ? kind.secret : null,
    veiled: kind.veiled,
  };
}

/** Among secret cards the pick may be declined, since nobody could check. */
export const a = (kind: Kind): Target => picked(withArticle(kind.name(false)), kind, kind.secret ? 0 : 1, 1);
const howMany = (count: Amount, kind: Kind): string =>
  typeof count === 'number'
    ? `${count} ${kind.name(count !== 1)}`
    : `as many ${kind.name(true)} as ${amountText(count)}`;

export const exactly = (count: Amount, kind: Kind): Target =>
  picked(count === 1 ? withArticle(kind.name(false)) : howMany(count, kind), kind, count, count);
export const upTo = (count: Amount, kind: Kind): Target =>
  picked(`up to ${howMany(count, kind)}`, kind, 0, count);
export const anyNumberOf = (kind: Kind): Target =>
  picked(`any number of ${kind.name(true)}`, kind, 0, NO_LIMIT);
export const allInOrder = (kind: Kind): Target => picked(kind.name(true), kind, NO_LIMIT, NO_LIMIT);
export const eachOfUpTo = (count: number, kind: Kind): Target =>
  worded(`each of up to ${count} ${kind.name(true)}`, upTo(count, kind));

export const atRandom = (count: number, kind: Kind): Target => ({
  ...exactly(count, kind),
  text: count === 1 ? `a random ${kind.name(false)}` : `${count} random ${kind.name(true)}`,
  pick: () => [randomPickStep(kind, count)],
});

export const aUnit = (...qualities: Quality[]): Target => a(units(...qualities));
export const anUpgrade = (...qualities: Quality[]): Target => a(upgrades(...qualities));
export const aBase = a(bases());
export const anEnemyBase = a(bases(enemy));
export const aUnitOrBase = a(unitsOrBases());

export const isPicked = (target: Target): boolean => target.get === it.get && target.pool !== it.pool;

/** Whether the target could have a card that passes `useful`. */
export function couldHave(target: Target, useful?: (card: Card) => boolean): Reading<boolean> {
  return (state, run) =>
    target.secret?.(state, run) ||
    target.veiled?.(state, run) ||
    currentCards(state, target.pool(state, run)).some(useful ?? Boolean);
}

type Deed = (state: State, run: Run, cards: Card[]) => boolean | void;

/** An effect on the target's cards that are still where they were. `deed` returns whether it happened. */
export function actOn(
  text: string,
  target: Target,
  intent: Intent,
  deed: Deed,
  useful?: (card: Card) => boolean,
): Effect {
  const act: Step = {
    run(state, run) {
      const cards = currentCards(state, target.get(state, run));
      run.did = cards.length > 0 && (deed(state, run, cards) ?? true);
    },
  };
  const possible = couldHave(target, isPicked(target) ? undefined : useful);
  return { text, steps: [...target.pick(text, intent), act], possible };
}

const holdStep: Step = { run: (_, run) => void (run.held = run.it) };

/** Picks cards for later effects to call `it`. */
export function choose(target: Target, intent: Intent = 'harm'): Effect {
  const text = `choose ${target.text}`;
  return { text, steps: target.pick(text, intent), possible: couldHave(target) };
}

/** Picks cards for later effects to call `chosen`, which other picks leave alone. */
export function keep(target: Target, intent: Intent = 'harm'): Effect {
  const choice = choose(target, intent);
  return { ...choice, steps: [...choice.steps, holdStep] };
}

/** The same pick, which also puts `related` cards by as `chosen`, before the effect can part them from `it`. */
export const keeping = (related: Target, target: Target): Target => ({
  ...target,
  pick: (title, intent) => [
    ...target.pick(title, intent),
    { run: (state, run) => void (run.held = related.get(state, run)) },
  ],
});

/** The same pick, which also puts a record of `it` by as `chosen`, for numbers that the effect may change. */
export const recording = (target: Target): Target =>
  keeping(
    fixed('', (state, run) => run.it.map((handle) => snapshot(state, cardAt(state, handle)).id)),
    target,
  );

const silently = (step: Step): Effect => ({ text: '', steps: [step], possible: () => false });

/** Adds `it` to the `chosen` cards. */
export const remember = silently({ run: (_, run) => void (run.held = [...run.held, ...run.it]) });
/** Makes `it` the only `chosen` cards. */
export const holdIt = silently(holdStep);
/** Makes `it` the `otherUnit`. */
export const markIt = silently({ run: (_, run) => void (run.other = run.it[0] ?? NONE) });
export const callingItThe = (target: Target): Effect =>
  silently({ run: (state, run) => void (run.it = target.get(state, run)) });

/** For an effect with two targets: the steps that pick the first, and where to find it once both are picked. */
export function firstOfTwo(
  first: Target,
  second: Target,
  title: string,
  intent: Intent,
): [readonly Step[], Target] {
  if (!isPicked(first) || second.get === chosen.get) return [first.pick(title, intent), first];
  return [[...first.pick(title, intent), holdStep], chosen];
}
