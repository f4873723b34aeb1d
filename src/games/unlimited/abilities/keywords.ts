import type { Aspect, Keyword } from '../contract/basics.ts';
import type { Seat } from '../../game.ts';
import {
  common,
  type Ability,
  type Constant,
  type KeywordAbility,
  type Permission,
  type Step,
  type Triggered,
} from '../rules/ability.ts';
import { hasTarget } from '../rules/attack-targets.ts';
import { startAttack } from '../rules/attack.ts';
import { FLAG, HOOK, KEYWORD } from '../rules/bits.ts';
import { rulesOf } from '../rules/editions.ts';
import { canReady } from '../rules/in-play.ts';
import { abilityAt, definitionOf } from '../rules/registry.ts';
import { RULE, type Rule } from '../rules/report.ts';
import { begin } from '../rules/resolve.ts';
import { NONE, NOTHING, cardAt, isUnitInPlay, newRun, type Run, type State } from '../rules/state.ts';
import { announce, holdWaiting, openWindow } from '../rules/triggers.ts';
import { routine } from './actions.ts';
import { attackWith } from './attack.ts';
import { defeat } from './board.ts';
import { constantAbility } from './constants.ts';
import { gains } from './modifiers.ts';
import { giveShield } from './tokens.ts';
import { heal } from './damage.ts';
import { consentStep, inOrder, may } from './flow.ts';
import { capitalised, inResources, sentence } from './grammar.ts';
import { upgrades } from './kinds.ts';
import { permission } from './play-rules.ts';
import { another, isShield, on } from './qualities.ts';
import { aUnit, each, self, theDefender, yourBase } from './targets.ts';
import { triggered } from './triggers.ts';
import { always, simply, worded, type Effect, type Target, type Timing } from './words.ts';

function keyword(name: Keyword, value = 0): KeywordAbility {
  const text = value > 0 ? `${capitalised(name)} ${value}` : capitalised(name);
  return { kind: 'keyword', ...common(text), keywords: KEYWORD[name], value };
}

export const ambush = keyword('ambush');
export const grit = keyword('grit');
export const hidden = keyword('hidden');
export const support = keyword('support');
export const overwhelm = keyword('overwhelm');
export const saboteur = keyword('saboteur');
export const sentinel = keyword('sentinel');
export const shielded = keyword('shielded');
export const raid = (value: number): KeywordAbility => keyword('raid', value);
export const restore = (value: number): KeywordAbility => keyword('restore', value);

export const exploit = (value: number): KeywordAbility => keyword('exploit', value);

const UNITS_TO_COORDINATE = 3;
export const isCoordinated = (state: State, seat: Seat): boolean =>
  state.units.filter((handle) => cardAt(state, handle).controller === seat).length >= UNITS_TO_COORDINATE;

/** The card has the ability while its controller has three units (v8 7.5.15). */
export const coordinate = (ability: Ability): Constant => ({
  ...constantAbility('', (state, run) => (isCoordinated(state, run.you) ? [run.source] : NOTHING), [
    gains(ability),
  ]),
  text: `Coordinate — ${ability.text}`,
  keywords: KEYWORD.coordinate,
});

function keywordTrigger(
  name: Keyword,
  rule: Rule,
  hooks: number,
  effect: Effect,
  more: Timing['matches'] = always,
): Triggered {
  const matches: Timing['matches'] = (state, run, happening) => {
    const card = cardAt(state, run.source);
    if (!(card.now.keywords & KEYWORD[name]) || card.zone === 'upgrade' || card.zone === 'discard')
      return false;
    return (happening.moment !== HOOK.entered || card.arrival === 'created') && more(state, run, happening);
  };
  const ability = triggered({ text: name, hooks, own: true, matches }, effect);
  return { ...ability, key: name, rule, routine: name === 'restore' };
}

function canAmbush(state: State, run: Run): boolean {
  const unit = cardAt(state, run.source);
  if (!isUnitInPlay(unit) || unit.controller !== run.you) return false;
  if (rulesOf(state).ambushReadies && unit.exhausted && !canReady(unit)) return false;
  return hasTarget(state, unit, FLAG.cannotAttackBases);
}

const ambushAttack = simply(
  'this unit may attack an enemy unit',
  (state, run) =>
    canAmbush(state, run) &&
    startAttack(state, cardAt(state, run.source), FLAG.cannotAttackBases, null, true),
  canAmbush,
);

const ARRIVES = HOOK.played | HOOK.deployed | HOOK.entered;

/** The triggered abilities that keywords stand for (7.5). */
export const KEYWORD_TRIGGERS: readonly Triggered[] = [
  keywordTrigger('shielded', RULE.shielded, ARRIVES, giveShield(self)),
  keywordTrigger(
    'ambush',
    RULE.ambush,
    ARRIVES,
    ambushAttack,
    (state, _, { moment }) => moment === HOOK.played || rulesOf(state).ambushOnDeploy,
  ),
  keywordTrigger(
    'restore',
    RULE.restore,
    HOOK.attack,
    worded(
      'heal your base',
      heal({ text: '', get: (state, run) => cardAt(state, run.source).now.restore }, yourBase),
    ),
  ),
  keywordTrigger(
    'saboteur',
    RULE.saboteur,
    HOOK.attack,
    defeat(each(upgrades(isShield, on(theDefender)))),
    (state, run) => theDefender.get(state, run).length > 0,
  ),
  keywordTrigger('support', RULE.support, ARRIVES, may(attackWith(aUnit(another), { lent: self }))),
];

const costText = (resources: number, aspects: readonly Aspect[], more = ''): string =>
  `[${[inResources(resources).slice(1, -1), ...aspects.map(capitalised)].join(' ')}${more}]`;

export const smuggle = (resources: number, aspects: readonly Aspect[], extra?: Effect): Permission =>
  permission(`Smuggle ${costText(resources, aspects, extra ? `, ${extra.text}` : '')}`, HOOK.ownPermission, {
    keywords: KEYWORD.smuggle,
    from: 'resources',
    smuggle: true,
    cost: () => ({ resources, aspects }),
    extraCost: extra ? routine(extra) : null,
  });

/** The unit may be played as an upgrade for this cost instead (v8 7.5.17). */
export const piloting = (resources: number, aspects: readonly Aspect[]): Permission =>
  permission(`Piloting ${costText(resources, aspects)}`, 0, {
    keywords: KEYWORD.piloting,
    from: 'hand',
    cost: () => ({ resources, aspects }),
  });

export const yourResourcesGainSmuggle = (more: number): Permission =>
  permission(
    `Your resources have Smuggle, each at its own cost plus ${inResources(more)}, with its own aspect icons.`,
    HOOK.permission,
    {
      from: 'resources',
      smuggle: true,
      cost: (card) => ({
        resources: definitionOf(card).cost + more,
        aspects: definitionOf(card).info.aspects,
      }),
    },
  );

/** The reward goes to the opponent who defeats or captures the unit, if they want it (7.5.13). */
export function bounty(...effects: Effect[]): Triggered {
  const effect = inOrder(...effects);
  const reward = routine(effect);
  const collect: Step = {
    uses: [reward],
    run(state, run) {
      announce(state, HOOK.collected, run.source, NONE, run.you, 0, null, reward.id);
      begin(state, newRun(reward.id, run.source, run.you));
    },
  };
  const steps = [
    consentStep(`Collect the Bounty? ${sentence(effect.text)}`, 'Collect the Bounty', always, 1),
    collect,
  ];
  const timing: Timing = { text: 'Bounty', hooks: HOOK.defeated | HOOK.captured, own: true, matches: always };
  return {
    ...triggered(timing, { ...effect, steps, possible: always }),
    keywords: KEYWORD.bounty,
    rule: RULE.bounty,
  };
}

/** For an ability that collecting a Bounty set off. */
export const collectItAgain = simply('collect it again', (state, run) =>
  begin(state, newRun(run.echo, run.about, run.you)),
);

/** Reads the units as last known. */
export const collectBounties = (target: Target): Effect =>
  simply(`collect the Bounties that ${target.text} had`, (state, run) => {
    holdWaiting(state, run);
    state.waiting = target.get(state, run).flatMap((handle) =>
      cardAt(state, handle)
        .now.abilities.filter((id) => abilityAt(id).keywords === KEYWORD.bounty)
        .map((id) => newRun(id, handle, run.you)),
    );
    return openWindow(state);
  });
