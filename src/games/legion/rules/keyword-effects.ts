import { keywordsNamed, keywordValue, type ActionCost } from '../content/keywords.ts';
import { choose, gain } from '../content/phrases.ts';
import type { Keyword, KeywordName } from '../content/types.ts';
import type { Moment, Op, Procedure, Token, Units } from '../contract/effects.ts';
import type { Triggered } from './frames.ts';

// The keywords that act at a moment or are an action, in the words that cards use.

const procedure = (name: Procedure, n: number = 0): Op => ({ op: 'procedure', name, n });
const on = (moment: Moment, ...ops: Op[]): Triggered => ({ on: moment, do: ops });
const allies = (within: number): Units => ({ side: 'ally', within });
const orderOne = (kinds: readonly Units[], within: number): Op => ({
  op: 'pick',
  units: { ...allies(within), anyOf: kinds },
  do: [{ op: 'order' }],
});
const oneToken = (tokens: readonly Token[], n: number): Op => ({
  op: 'oneOf',
  options: tokens.map((token) => [gain(token, n)]),
});
const PRESS_ON: readonly Op[] = [gain('suppression'), { op: 'act', action: 'move' }];
const LIVING_TROOPERS: Units = { breeds: ['livingTrooper'] };

interface Holder {
  /** The keyword's numbers, added up. */
  readonly x: number;
  /** The kinds of unit that its instances name. */
  readonly kinds: readonly Units[];
  readonly keywords: readonly Keyword[];
  readonly longCoordinate: boolean;
}

const TRIGGERS: { readonly [Name in KeywordName]?: (holder: Holder) => Triggered | Triggered[] } = {
  agile: ({ x }) => on('moved', gain('dodge', x)),
  tactical: ({ x }) => on('moved', gain('aim', x)),
  defend: ({ x }) => on('ordered', gain('dodge', x)),
  target: ({ x }) => on('ordered', gain('aim', x)),
  fireSupport: () => on('ordered', gain('standby')),
  disciplined: ({ x }) => on('ordered', { op: 'remove', token: 'suppression', n: x }),
  coordinate: ({ kinds, longCoordinate }) => on('ordered', orderOne(kinds, longCoordinate ? 2 : 1)),
  direct: ({ kinds }) => on('issueOrders', orderOne(kinds, 2)),
  entourage: ({ kinds }) => on('issueOrders', orderOne(kinds, 2)),
  reliable: ({ x }) => on('activationPhaseStart', gain('surge', x)),
  ready: ({ x }) => on('tookStandby', gain('aim', x)),
  recharge: ({ x }) => on('recovered', { op: 'recharge', n: x }),
  generator: ({ x }) => on('endPhaseEnd', { op: 'recharge', n: x }),
  masterOfTheForce: ({ x }) => on('activationEnd', { op: 'ready', cards: 'force', n: x }),
  completeTheMission: () => on('setup', procedure('missionToken')),
  inspire: ({ x }) =>
    on('activationEnd', {
      op: 'pick',
      units: { ...allies(2), not: 'self' },
      n: x,
      again: true,
      do: [{ op: 'remove', token: 'suppression' }],
    }),
  demoralize: ({ x }) =>
    on('rallied', {
      op: 'pick',
      units: { side: 'enemy', within: 2 },
      n: x,
      again: true,
      do: [gain('suppression')],
    }),
  independent: ({ keywords }) =>
    keywordsNamed(keywords, 'independent').map(({ tokens, x }) => ({
      ...on('activationPhaseStart', oneToken(tokens, x)),
      if: { self: { noOrder: true } },
    })),
  retinue: ({ kinds }) => ({
    ...on('activationPhaseStart', oneToken(['aim', 'dodge'], 1)),
    if: { any: { ...allies(2), not: 'self', anyOf: kinds } },
  }),
  dauntless: () => ({
    ...on('actionsStart', ...PRESS_ON),
    if: { self: { ...LIVING_TROOPERS, shaken: true } },
    ask: 'may',
  }),
  compel: ({ kinds }) => ({
    ...on('actionsStart', ...PRESS_ON),
    it: { ...allies(2), not: 'self', lacks: 'dauntless', shaken: true, anyOf: kinds },
    if: { it: LIVING_TROOPERS },
    ask: 'may',
    oncePerActivation: true,
  }),
  ruthless: () => ({
    ...on('activationStart', { op: 'wound' }, { op: 'act', action: 'any' }),
    it: {
      ...allies(2),
      not: 'self',
      inSight: true,
      ranks: ['corps'],
      breeds: ['trooper'],
      faceUpOrder: true,
    },
    ask: 'may',
  }),
  incognito: () => ({
    ...on('activationStart', { op: 'tag', tag: 'unmasked' }),
    if: { self: { untagged: 'unmasked' } },
    question: 'give up Incognito?',
    ask: 'may',
  }),
  infiltrate: () => ({
    ...on('activationStart', procedure('infiltrate')),
    if: { self: { deployed: false } },
  }),
  scout: ({ x }) => ({ ...on('actionsStart', procedure('scout', x)), if: { self: { deployed: false } } }),
  scoutingParty: ({ x, keywords }) =>
    on('setup', {
      op: 'pick',
      units: { side: 'ally', breeds: ['trooper'], kin: true, lacks: 'scout' },
      n: x,
      do: [{ op: 'grant', keywords: [{ name: 'scout', x: keywordValue(keywords, 'scout') }], until: 'game' }],
    }),
  reinforcements: () => ({ ...on('endPhaseStart', { op: 'move', speed: 1 }), if: { round: 1 } }),
  transport: () => [
    on('setup', {
      op: 'pick',
      units: { side: 'ally', ranks: ['corps', 'specialForces'], breeds: ['trooper'], lacks: 'noTransport' },
      do: [procedure('choosePassenger')],
    }),
    { ...on('issueOrders', procedure('orderPassenger')), if: { round: 1 }, ask: 'routine' },
  ],
  wheelMode: () => ({
    ...on(
      'activationStart',
      { op: 'tag', tag: 'wheeling' },
      { op: 'grant', traits: ['speedThree'], until: 'activation' },
      {
        op: 'grant',
        keywords: [
          { name: 'ai', actions: ['move'] },
          { name: 'cover', x: 2 },
        ],
        until: 'round',
      },
    ),
    ask: 'may',
  }),
};

export const kindsNamed = (keywords: readonly Keyword[], name: KeywordName): Units[] =>
  keywords.flatMap((keyword) => {
    if (keyword.name !== name || !('units' in keyword)) return [];
    return keyword.units.length > 0 ? keyword.units : [{}];
  });

/** What all of a unit's instances of one keyword do at their moments. */
export function keywordTriggers(
  name: KeywordName,
  keywords: readonly Keyword[],
  longCoordinate: boolean,
): Triggered[] {
  const holder = {
    x: keywordValue(keywords, name),
    kinds: kindsNamed(keywords, name),
    keywords,
    longCoordinate,
  };
  return [TRIGGERS[name]?.(holder) ?? []].flat();
}

export type ActionKeyword = Extract<Keyword, { readonly action: ActionCost }>;

const share = (token: Token, n: number): Op => ({ op: 'pick', units: allies(2), n, do: [gain(token)] });
const onOne = (units: Units, op: Op): Op => choose(1, units, op);

export function keywordAction(keyword: ActionKeyword): Op {
  switch (keyword.name) {
    case 'bolster':
      return share('surge', keyword.x);
    case 'spotter':
      return share('aim', keyword.x);
    case 'takeCover':
      return share('dodge', keyword.x);
    case 'observe':
      return onOne({ side: 'enemy', within: 3, inSight: true }, gain('observation', keyword.x));
    case 'guidance':
      return onOne({ ...allies(2), not: 'self', anyOf: keyword.units }, { op: 'act', action: 'notAttack' });
    case 'repair':
      return onOne(
        { ...allies(1), inSight: true, breeds: ['droid', 'vehicle'] },
        procedure('repair', keyword.x),
      );
    case 'treat':
      return onOne({ ...allies(1), inSight: true, ...LIVING_TROOPERS }, procedure('treat', keyword.x));
    case 'jump':
    case 'selfDestruct':
      return procedure(keyword.name, keyword.x);
  }
}
