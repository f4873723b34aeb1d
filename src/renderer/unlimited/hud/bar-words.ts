import type { Prompt } from '../../../games/unlimited/contract/prompt.ts';
import { logLines, logText } from '../../../games/unlimited/log.ts';
import type { Grip } from '../play/offers.ts';
import { earlyLimit } from '../play/picks.ts';
import type { Hands } from '../play/use-hands.ts';
import { infoOf, infoShown, plotsOf, showingOf } from '../showing.ts';
import { isLastPhase } from '../standing.ts';
import type { TableScope } from './context.ts';
import { describeWait, nameOf } from './describe.ts';

type Words = [title: string, hint: string];

const RECENT_EVENTS = 40;
/** A longer title is set smaller, and may take both lines of the bar. */
export const LONG_TITLE = 70;

function gatherHint({ kind, gather, options }: Prompt, picks: number): string {
  if (!gather) return '';
  const made = gather.picked.length + picks;
  if (kind === 'divide') return `${made} of ${gather.max} assigned. Use + and − on the cards.`;
  if (gather.max === 1)
    return made === 0 ? 'Select a card, then confirm.' : 'Confirm, or select another card.';
  const most = Math.min(
    gather.max,
    gather.picked.length + options.filter(({ choice }) => choice.kind !== 'done').length,
  );
  return `${made} of ${gather.min === gather.max ? '' : 'up to '}${most} selected.`;
}

function whileWaiting({ moment, names }: TableScope, byKeyboard: boolean): Words {
  const { table, update, activity } = moment;
  if (activity === 'sending') return ['', ''];
  if (activity === 'playing') {
    const line = logLines(moment.log.slice(-RECENT_EVENTS), names).findLast(({ kind }) => kind !== 'detail');
    const announced = moment.beat?.cues.some(({ kind }) => kind === 'spotlight');
    return [
      line && !announced ? logText(line) : '',
      `${byKeyboard ? 'Press Escape' : 'Click'} to skip ahead.`,
    ];
  }
  if (update.seat !== null && table.seats[update.seat]?.eliminated && !table.outcome)
    return [describeWait(table, names), 'You are out of the game. Watch, or leave from the menu.'];
  const early = earlyLimit(table, update.seat) > 0 ? 'You may select yours meanwhile.' : '';
  return [describeWait(table, names), early];
}

function whileHolding(grip: Grip, { aim, dragging }: Hands, byKeyboard: boolean): Words {
  const { name } = infoOf(grip.spot.card);
  const verb = dragging ? 'Drop it on' : byKeyboard ? 'Press Enter on' : 'Click';
  const deploys = grip.menu.some(({ choice }) => choice.kind === 'deploy');
  const plots = deploys ? plotsOf(grip.spot.side).map(({ card }) => nameOf(card)) : [];
  if (plots.length > 0)
    return [name, `Plot: as it deploys, you may play ${[...new Set(plots)].join(', ')} from your resources.`];
  if (grip.lands === null) return [name, 'Choose what it does.'];
  if (grip.pilot && !dragging) return [name, 'Choose a button, or click a lit Vehicle.'];
  if (grip.pilot)
    return [
      `Play ${name} as a unit or as a Pilot`,
      `Drop it on a lit Vehicle to pilot it for ${grip.pilot.cost}, or elsewhere on the field to play the unit for ${grip.main?.cost}.`,
    ];
  if (grip.lands === 'field')
    return [
      grip.main?.label ?? name,
      dragging
        ? 'Drop it on the field.'
        : byKeyboard
          ? 'Press Enter again.'
          : 'Click the field, or the button over the card.',
    ];
  return [
    aim?.title ?? grip.main?.label ?? name,
    `${verb} a lit ${grip.lands === 'unit' ? 'unit' : 'target'}.`,
  ];
}

/** What the bar says: what is asked or awaited, and under it how to answer. */
export function barWords(scope: TableScope, byKeyboard: boolean): Words {
  const { moment, hands, offers, names, isRecord, textScale } = scope;
  const { prompt, table, picks } = moment;
  if (isRecord) return [describeWait(table, names), ''];
  if (prompt && moment.limit?.title !== undefined) return [moment.limit.title, moment.limit.hint ?? ''];
  if (!prompt) return whileWaiting(scope, byKeyboard);
  if (hands.grip) return whileHolding(hands.grip, hands, byKeyboard);
  if (moment.limit?.hint !== undefined && picks.length === 0) return [prompt.title, moment.limit.hint];
  if (prompt.kind !== 'look' && prompt.options.every(({ choice }) => choice.kind === 'done'))
    return [prompt.title, 'No card qualifies.'];
  if (table.seats.length > 2 && prompt.options.some(({ choice }) => choice.kind === 'seat')) {
    const how = prompt.gather ? 'Click players on the table, then confirm.' : 'Click a player on the table.';
    return [prompt.title, prompt.title.length > LONG_TITLE ? '' : how];
  }
  if (prompt.gather) return [prompt.title, gatherHint(prompt, picks.length)];
  const crowded = prompt.title.length > LONG_TITLE && offers.loose.length > 2;
  if (prompt.kind !== 'action') {
    const source = prompt.source && !crowded ? infoShown(showingOf(table, prompt.source)).name : '';
    return [prompt.title, prompt.title.includes(source) ? '' : source];
  }
  const mayPass = prompt.options.some(({ choice }) => choice.kind === 'pass');
  if (mayPass && table.passed)
    return [prompt.title, `If you pass now, the ${isLastPhase(table) ? 'game' : 'action phase'} ends.`];
  if (!mayPass && table.counters)
    return [
      prompt.title,
      textScale > 1.2
        ? 'Play, attack, or:'
        : 'Play or attack, or take a counter and sit out the rest of the phase.',
    ];
  if (offers.onTable.size === 0) return [prompt.title, 'Nothing can be played or attack now.'];
  const [how, more] = byKeyboard
    ? ['Tab goes through what you can use; Enter takes it.', 'The arrow keys reach every card.']
    : ['Drag a glowing card to play it, or a unit onto its target.', 'Click one to use an ability.'];
  return [prompt.title, textScale > 1.2 ? how : `${how} ${more}`];
}
