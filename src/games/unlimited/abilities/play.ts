import type { Permission, Step } from '../rules/ability.ts';
import { DONE, ask, sameChoice } from '../rules/choices.ts';
import { rulesOf } from '../rules/editions.ts';
import { startPlay } from '../rules/play.ts';
import { allIconsOf } from '../rules/bits.ts';
import { fundsOf } from '../rules/payment.ts';
import { definitionOf } from '../rules/registry.ts';
import { ALL_ICONS, lessText } from './play-rules.ts';
import {
  asPilot,
  canPlay,
  newPlay,
  permissionsFor,
  playChoice,
  quote,
  whyUnplayable,
} from '../rules/pricing.ts';
import {
  NONE,
  NOTHING,
  currentCards,
  type Favours,
  type Play,
  type Run,
  type State,
} from '../rules/state.ts';
import { holdWaiting, openWindow } from '../rules/triggers.ts';
import { routine } from './actions.ts';
import { searchParts } from './cards.ts';
import { forEach, inOrder, may, repeat } from './flow.ts';
import { NO_LIMIT } from './pick.ts';
import { listed, oneOf, sentence, sentences } from './grammar.ts';
import { forPhase } from './lasting.ts';
import { chosen, isPicked, it } from './targets.ts';
import {
  always,
  cardsOf,
  valueOf,
  worded,
  type Amount,
  type Effect,
  type Form,
  type Subject,
  type Modifier,
  type Target,
} from './words.ts';

interface PlayTerms {
  readonly discount?: Amount;
  readonly free?: boolean;
  readonly ready?: boolean;
  readonly smuggle?: boolean;
  readonly via?: Permission;
  /** Which aspect penalties are ignored: all, or one that is not for Heroism or Villainy. */
  readonly waive?: 'all' | 'one';
  readonly exploit?: number;
  /** The units that an upgrade may go on. */
  readonly on?: Subject;
  /** How a unit with Piloting may be played, where the kind of card does not say. */
  readonly as?: Form;
  /** What the unit has for this phase, from the moment that it enters play. */
  readonly with?: Modifier;
  /** What happens to `it` as it enters play, before any state check. It cannot ask anything. */
  readonly bonus?: Effect;
  /** The play cannot be declined, as the action would then do nothing at all. */
  readonly required?: boolean;
}

function termsText(what: string, terms: PlayTerms): string {
  const { discount, waive } = terms;
  const price = terms.free ? ' for free' : discount ? ` for ${lessText(discount)}` : '';
  const waiver =
    waive === 'one'
      ? ', ignoring 1 aspect penalty for [Vigilance], [Command], [Aggression] or [Cunning]'
      : waive
        ? ', with no aspect penalty'
        : '';
  const extras = [
    terms.exploit ? `gains Exploit ${terms.exploit} for this phase` : '',
    terms.ready ? 'enters play ready' : '',
    terms.with ? `${terms.with.text} for this phase` : '',
  ];
  return sentences([
    `play ${what}${terms.smuggle ? ' using Smuggle' : ''}${terms.on ? ` on ${oneOf(terms.on)}` : ''}${price}${waiver}`,
    listed(extras) && `it ${listed(extras)}`,
    terms.bonus?.text ?? '',
  ]);
}

const COLOURS = ALL_ICONS & ~allIconsOf('heroism') & ~allIconsOf('villainy');

function offers(state: State, run: Run, target: Target, terms: PlayTerms): Play[] {
  const form = terms.as ?? target.form;
  const favours: Favours = {
    waives: terms.waive === 'all' ? ALL_ICONS : 0,
    waivesOne: terms.waive === 'one' ? COLOURS : 0,
    exploit: terms.exploit ?? 0,
    keywords: terms.with?.change.gains.reduce((bits, { keywords }) => bits | keywords, 0) ?? 0,
    hosts: terms.on ? cardsOf(terms.on)(state, run) : null,
  };
  return currentCards(state, target.pool(state, run)).flatMap((card) => {
    const discount = valueOf(terms.discount ?? 0, state, run, card);
    const ways = terms.smuggle
      ? permissionsFor(state, card, run.you).filter((way) => way.smuggle)
      : [{ id: terms.via?.id ?? NONE }];
    return ways.flatMap(({ id }) => {
      const usual = newPlay(card.id, run.you, id, discount, terms.free, false, favours);
      const piloting = form === 'unit' ? null : asPilot(state, usual);
      const isBarred = form === 'upgrade' && definitionOf(card).type === 'unit';
      return [...(isBarred ? [] : [usual]), ...(piloting ? [piloting] : [])];
    });
  });
}

/** `it` becomes the card in play. What the play triggers waits until the ability is over. */
export function play(target: Target, terms: PlayTerms = {}): Effect {
  const text = termsText(target.text, terms);
  const extras = [terms.with && forPhase(it, terms.with), terms.bonus].filter((extra) => extra !== undefined);
  const rider = extras.length > 0 ? routine(inOrder(...extras)) : null;
  const candidates = (state: State, run: Run): Play[] => offers(state, run, target, terms);
  const playable = (state: State, run: Run): Play[] =>
    candidates(state, run).filter((each) => canPlay(state, each, fundsOf(state, run.you)));
  const isSecret = (state: State, run: Run): boolean =>
    !terms.required && (terms.smuggle || (target.secret?.(state, run) ?? false));

  const begin = (state: State, run: Run, picked: Play | undefined): true => {
    run.it = NOTHING;
    run.did = false;
    if (picked && rulesOf(state).playsNest) holdWaiting(state, run);
    if (picked) startPlay(state, picked, { ready: terms.ready ?? false, rider });
    return true;
  };
  const step = (mayDecline: boolean): Step => ({
    uses: [rider, terms.via].flatMap((ability) => ability ?? []),
    run(state, run) {
      const plays = playable(state, run);
      const secret = isSecret(state, run) || (plays.length === 0 && (target.veiled?.(state, run) ?? false));
      const onDeck = mayDecline && currentCards(state, target.pool(state, run))[0]?.zone === 'deck';
      if (!secret && !onDeck && (plays.length === 0 || !(mayDecline || isPicked(target) || plays.length > 1)))
        return void begin(state, run, plays[0]);
      return ask(run.you, 'play', [...plays.map(playChoice), ...(secret || mayDecline ? [DONE] : [])]);
    },
    answer: (state, run, choice) =>
      begin(
        state,
        run,
        playable(state, run).find((each) => sameChoice(playChoice(each), choice)),
      ),
    frame(state, run) {
      const plays = playable(state, run);
      return {
        title: sentence(mayDecline ? `you may ${text}` : text),
        intent: 'help',
        blocked: candidates(state, run)
          .filter(({ card }) => !plays.some((each) => each.card === card))
          .map((each) => ({ handle: each.card, why: whyUnplayable(state, each) })),
        price(choice) {
          const picked = plays.find((each) => sameChoice(playChoice(each), choice));
          return picked && quote(state, picked);
        },
      };
    },
    declinable: () => step(true),
  });
  return {
    text,
    steps: [step(false)],
    possible: (state, run) => playable(state, run).length > 0,
    strict: true,
  };
}

const holdStep: Step = { run: (state, run) => holdWaiting(state, run) };
const windowStep: Step = { run: (state) => void openWindow(state) };

/** Plays the cards in the order picked. What each play triggers resolves before the next (7.1.7). */
export function playEach(target: Target, terms: PlayTerms): Effect {
  const one = play(chosen, { as: target.form, ...terms });
  return worded(
    termsText(target.text, terms),
    forEach(target, { ...one, steps: [holdStep, ...one.steps, windowStep] }),
  );
}

/** Plays one card after another until the player stops. What each play triggers resolves before the next. */
export function playOneByOne(target: Target, terms: PlayTerms, most = NO_LIMIT): Effect {
  const one = may(play(target, terms));
  return worded(
    `${one.text}, ${most === NO_LIMIT ? 'as many times as you like' : `up to ${most} times`}`,
    repeat(most, { ...one, steps: [holdStep, ...one.steps, windowStep] }),
  );
}

export function searchAndPlay(depth: number, wanted: Target, given: PlayTerms): Effect {
  const terms = { as: wanted.form, ...given };
  const { find, putAway } = searchParts(depth, wanted);
  const playing = wanted.single ? play(it, terms) : playEach(worded('each of them', it), terms);
  return {
    text: `${find.text} and ${playing.text}`,
    steps: [...find.steps, putAway, ...playing.steps],
    possible: always,
  };
}
