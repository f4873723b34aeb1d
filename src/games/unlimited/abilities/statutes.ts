import { common, type Reading, type Statute, type Topic } from '../rules/ability.ts';
import { HOOK } from '../rules/bits.ts';
import { NONE, cardAt } from '../rules/state.ts';
import { inResources, sentence } from './grammar.ts';
import { lasts } from './lasting.ts';
import { actOn, self } from './targets.ts';
import { always, isAmong, type Effect, type Kind, type Subject, type Target } from './words.ts';

// Abilities that change a rule of the game. `Topic` says what each rule tells them.

const statute = (text: string, topic: Topic, applies: Reading<boolean>, value = 1): Statute => ({
  kind: 'statute',
  ...common(sentence(text), HOOK.statute),
  topic,
  value,
  applies,
});

const forYou: Reading<boolean> = (_, run) => run.player === run.you;
const about =
  (subject: Subject): Reading<boolean> =>
  (state, run) => {
    const [card = NONE] = run.it;
    return card !== NONE && isAmong(subject, state, run, cardAt(state, card));
  };
const yoursAbout =
  (subject: Subject): Reading<boolean> =>
  (state, run) =>
    forYou(state, run) && about(subject)(state, run);

export const youPayHalf = statute(
  'while paying a cost, you pay half as many resources, rounded up',
  'halvesPayments',
  forYou,
);
export const mayExhaustToPay = (kind: Kind): Statute =>
  statute(
    `you may exhaust ${kind.name(true)} as if they were resources to pay costs`,
    'paysWithUnit',
    yoursAbout(kind),
  );
export const providesItsIcons = statute(
  'while you pay costs, this unit’s aspect icons count as yours',
  'providesIcons',
  yoursAbout(self),
);
export const paysOneResource: Statute = {
  ...statute(`while paying, you may defeat this token to pay ${inResources(1)} less`, 'isMoney', always),
  hooks: 0,
};

export const yourIndirectDamageGains = (more: number): Statute =>
  statute(
    `whenever you deal indirect damage to an opponent, deal ${more} more`,
    'addsIndirect',
    forYou,
    more,
  );
export const youAssignYourIndirect = statute(
  'you split all indirect damage that you deal to opponents',
  'assignsIndirect',
  forYou,
);
export const youAssignItsIndirect = statute(
  'you split all indirect damage that this unit deals',
  'assignsIndirect',
  yoursAbout(self),
);
export const unpreventableFrom = (kind: Kind): Statute =>
  statute(`damage from ${kind.name(true)} can’t be prevented`, 'unpreventable', about(kind));

export const takesExtraPilot = statute('this unit has room for 1 more Pilot', 'extraPilot', about(self));
export const enterReady = (kind: Kind): Statute =>
  statute(`each ${kind.name(false)} enters play ready`, 'entersReady', yoursAbout(kind));

export const openingHandChange = (cards: number): Statute =>
  statute(
    `your starting hand has ${Math.abs(cards)} ${cards < 0 ? 'fewer' : 'more'} card${Math.abs(cards) > 1 ? 's' : ''}`,
    'openingHand',
    forYou,
    cards,
  );
export const noMulligan = statute('you can’t mulligan', 'noMulligan', forYou);
export const youSeeTopCard = statute('you always see the top card of your deck', 'seesTopCard', forYou);
export const youSearchTwiceAsDeep = statute(
  'when you search the top cards of your deck, search twice as many',
  'doublesSearch',
  forYou,
);
export const mayDieToDoubleTokens = statute(
  'as you create tokens, you may defeat this unit to create twice as many',
  'doublesTokens',
  forYou,
);
export const extraRegroupPhase = statute(
  'each round has one more regroup phase after its first',
  'extraRegroup',
  always,
);

const EXTRA_ACTION = 'take another action after this one';
export const takeExtraAction = lasts(EXTRA_ACTION, statute(EXTRA_ACTION, 'extraAction', forYou), 'phase');

export function cannotAttackYou(target: Target): Effect {
  const text = `${target.text} can’t attack your base or your units this phase`;
  const applies: Reading<boolean> = (state, run) =>
    forYou(state, run) && run.held.includes(run.it[0] ?? NONE);
  const ban = lasts(text, statute(text, 'sparesPlayer', applies), 'phase');
  const hold = actOn(text, target, 'harm', (_, run, cards) => void (run.held = cards.map(({ id }) => id)));
  return { ...hold, steps: [...hold.steps, ...ban.steps] };
}
