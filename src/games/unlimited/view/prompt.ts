import type { Seat, Viewer } from '../../game.ts';
import { createRng, seedFromText } from '../../random.ts';
import type { Choice, Option, Prompt, PromptKind } from '../contract/prompt.ts';
import type { Scene } from '../contract/table.ts';
import { capitalised, seatName } from '../contract/wording.ts';
import type { Framing } from '../rules/ability.ts';
import { chosenCard, sameChoice } from '../rules/choices.ts';
import { decisionOf, framingOf } from '../rules/engine.ts';
import { abilityByKey, nameOf } from '../rules/registry.ts';
import { refAt, refTo } from '../rules/report.ts';
import { isMultiplayer } from '../rules/seats.ts';
import { NONE, cardAt, currentCards, topFrame, type Ask, type Card, type State } from '../rules/state.ts';
import { resolveChoice } from '../rules/window.ts';
import { previewOf } from './preview.ts';
import { sample } from './sample.ts';
import { tableView } from './table.ts';
import { view } from './view.ts';

const PREVIEWED: readonly string[] = ['attackTarget', 'cards', 'option', 'number'];

function usualLabel(state: State, question: Ask, framing: Framing, choice: Choice): string {
  const name = 'card' in choice ? nameOf(cardAt(state, choice.card)) : '';
  switch (choice.kind) {
    case 'play': {
      const way = choice.via === undefined ? null : abilityByKey(choice.via);
      return `${way?.kind === 'permission' && way.smuggle ? 'Smuggle' : 'Play'} ${name}${choice.pilot ? ' as a Pilot' : ''}`;
    }
    case 'attack':
      return `Attack with ${name}`;
    case 'deploy':
      return `Deploy ${name}${choice.pilot ? ' as a Pilot' : ''}`;
    case 'ability':
    case 'resolve':
      return abilityByKey(choice.ability).text;
    case 'initiative':
      return 'Take the initiative';
    case 'counter':
      return choice.counter === 'blast'
        ? 'Take the blast counter: 1 damage to each enemy base'
        : 'Take the plan counter: draw a card, then put one under your deck';
    case 'pass':
      return 'Pass';
    case 'card':
      return name;
    case 'seat':
      return choice.seat === question.seat
        ? 'Me'
        : isMultiplayer(state)
          ? seatName(choice.seat)
          : 'My opponent';
    case 'number':
      return String(choice.value);
    case 'name':
      return choice.name;
    case 'option':
      return capitalised(choice.option);
    case 'done':
      return question.about === 'look' || framing.gather?.picked.length || question.choices.length === 1
        ? 'Done'
        : 'Skip';
  }
}

function waitingAlike(state: State, choice: Choice): number {
  const frame = topFrame(state);
  return frame.type === 'window'
    ? frame.triggers.filter((run) => sameChoice(resolveChoice(run), choice)).length
    : 1;
}

/** The table shows units, upgrades, bases, leaders and the seat's own hand and resources. */
function needsLayingOut(card: Card, seat: Seat): boolean {
  if (card.zone === 'hand' || card.zone === 'resources') return card.controller !== seat;
  return card.zone === 'deck' || card.zone === 'discard' || card.zone === 'captured';
}

function shownCards(state: State, question: Ask, framing: Framing): Prompt['shown'] {
  const picks =
    question.about === 'cards' || question.about === 'play' ? question.choices.map(chosenCard) : [];
  const handles = [
    ...new Set([
      ...(framing.shown ?? []),
      ...(framing.gather && question.about === 'cards' ? framing.gather.picked : []),
      ...picks,
    ]),
  ];
  const cards = currentCards(
    state,
    handles.filter((handle) => handle !== NONE),
  )
    .filter((card) => card.knownTo & (1 << question.seat) && needsLayingOut(card, question.seat))
    .filter(
      (card) =>
        card.zone !== 'discard' || picks.includes(card.id) || framing.gather?.picked.includes(card.id),
    );
  // A search of the whole deck ends in a shuffle, so its order means nothing.
  return (cards.length > 10 && cards[0]?.zone === 'deck' ? cards.sort((a, b) => a.def - b.def) : cards).map(
    refTo,
  );
}

export function promptOf(state: State, question: Ask): Prompt {
  const framing = framingOf(state);
  const previewed = PREVIEWED.includes(question.about) && !framing.gather;
  const imagined = previewed
    ? sample(view(state, question.seat), [], createRng(seedFromText('preview')))
    : null;
  const options = question.choices.map((choice): Option => {
    const preview = imagined && previewOf(imagined, question.seat, choice);
    return {
      choice,
      label: framing.label?.(choice) ?? usualLabel(state, question, framing, choice),
      ...framing.price?.(choice),
      ...(choice.kind === 'resolve' && {
        source: refAt(state, choice.card),
        count: waitingAlike(state, choice),
      }),
      ...(preview && { preview }),
    };
  });
  const source =
    framing.source === undefined || framing.source === NONE ? null : cardAt(state, framing.source);
  return {
    kind: question.about as PromptKind,
    title: framing.title,
    source: source && source.knownTo & (1 << question.seat) ? refTo(source) : null,
    intent: framing.intent ?? 'neutral',
    options,
    blocked: framing.blocked ?? [],
    shown: shownCards(state, question, framing),
    gather: framing.gather ?? null,
  };
}

export function scene(state: State, viewer: Viewer): Scene {
  const decision = decisionOf(state);
  const isAsked = decision.kind === 'question' && decision.seat === viewer;
  return { table: tableView(state, viewer), prompt: isAsked ? promptOf(state, decision) : null };
}
