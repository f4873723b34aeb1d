import type { ReactElement } from 'react';
import type { Option, Prompt } from '../../../games/unlimited/contract/prompt.ts';
import { counted } from '../../../games/unlimited/contract/wording.ts';
import { logLines, logText } from '../../../games/unlimited/log.ts';
import { useByKeyboard } from '../../ui/modality.ts';
import { OUT_OF_THE_GAME } from '../glossary.ts';
import { spotOf } from '../layout.ts';
import { optionFor, type Offers } from '../play/offers.ts';
import { cardOf, choiceKey, earlyLimit } from '../play/picks.ts';
import { infoOf, infoShown, plotsOf, showingOf } from '../showing.ts';
import { isLastPhase } from '../standing.ts';
import { ENDS_TURNS, OptionButton, TableButton } from './buttons.tsx';
import { placed, useTable, type TableScope } from './context.ts';
import { asHeading, describeWait, nameOf } from './describe.ts';
import { RulesLine } from './rules-line.tsx';

const RECENT_EVENTS = 40;
/** A longer title is set smaller, and may take both lines of the bar. */
const LONG_TITLE = 70;
const MOST_BUTTONS = 4;
const MOST_LETTERS = 64;
/** The answer to suggest when players are to be put in an order. */
const USUAL_ORDER = 'Go clockwise';

/** The buttons that need a panel, being too many or too long for the bar. */
export function panelOptions(prompt: Prompt, { loose }: Offers): readonly Option[] {
  const options = loose.filter(({ choice }) => !['done', 'seat', ...ENDS_TURNS].includes(choice.kind));
  const letters = options.reduce((sum, { label }) => sum + label.length, 0);
  const fits = options.length <= MOST_BUTTONS && letters <= MOST_LETTERS;
  return fits && prompt.kind !== 'name' && options[0]?.choice.kind !== 'resolve' ? [] : options;
}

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

function wording(
  { moment, hands, offers, names, isRecord, textScale }: TableScope,
  byKeyboard: boolean,
): [title: string, hint: string] {
  const { prompt, table, picks, update, activity } = moment;
  const { grip, aim, dragging } = hands;
  if (isRecord) return [describeWait(table, names), ''];
  if (!prompt) {
    if (activity === 'sending') return ['', ''];
    if (activity === 'playing') {
      const line = logLines(moment.log.slice(-RECENT_EVENTS), names).findLast(
        ({ kind }) => kind !== 'detail',
      );
      const announced = moment.beat?.cues.some(({ kind }) => kind === 'spotlight');
      return [
        line && !announced ? logText(line) : '',
        `${byKeyboard ? 'Press Escape' : 'Click'} to skip ahead.`,
      ];
    }
    if (update.seat !== null && table.seats[update.seat]?.eliminated && !table.outcome)
      return [
        describeWait(table, names),
        `You are out of the game. ${OUT_OF_THE_GAME.meaning} Watch, or leave from the menu.`,
      ];
    const early = earlyLimit(table, update.seat) > 0 ? 'You may select yours meanwhile.' : '';
    return [describeWait(table, names), early];
  }
  if (grip && grip.spot.kind !== 'pile') {
    const { name } = infoOf(grip.spot.card);
    const verb = dragging ? 'Drop it on' : byKeyboard ? 'Press Enter on' : 'Click';
    const deploys = grip.menu.some(({ choice }) => choice.kind === 'deploy');
    const plots = deploys ? plotsOf(grip.spot.side).map(({ card }) => nameOf(card)) : [];
    if (plots.length > 0)
      return [
        name,
        `Plot: as it deploys, you may play ${[...new Set(plots)].join(', ')} from your resources.`,
      ];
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
        ? 'Play, attack or take a counter.'
        : 'Play or attack, or take a counter and sit out the rest of the phase.',
    ];
  if (offers.onTable.size === 0) return [prompt.title, 'Nothing can be played or attack now.'];
  const [how, more] = byKeyboard
    ? ['Tab goes through what you can use; Enter takes it.', 'The arrow keys reach every card.']
    : ['Drag a glowing card to play it, or a unit onto its target.', 'Click one to use an ability.'];
  return [prompt.title, textScale > 1.2 ? how : `${how} ${more}`];
}

function confirmLabel({ moment: { prompt, picks }, spots }: TableScope): string {
  if (prompt?.kind !== 'resource' || picks.length === 0) return 'Confirm';
  const spot = picks.length === 1 && picks[0] ? spotOf(spots, cardOf(picks[0])) : null;
  return `Resource ${spot?.kind === 'hand' ? nameOf(spot.card.card) : counted(picks.length, 'card')}`;
}

/** Indirect damage mostly goes to a base, which would otherwise take a click for every point. */
function RestToBase({ prompt }: { readonly prompt: Prompt }): ReactElement | null {
  const { flow, moment, spots, names } = useTable();
  const [base, another] = spots.filter((spot) => spot.kind === 'base' && optionFor(prompt, spot.handle));
  const option = base && optionFor(prompt, base.handle);
  if (prompt.kind !== 'divide' || !prompt.gather || !option || another) return null;
  const left = prompt.gather.max - prompt.gather.picked.length - moment.picks.length;
  return (
    <TableButton
      dead={!optionFor(moment.rest, base.handle)}
      onPress={() => {
        for (let point = 0; point < left; point++) flow.pick(option.choice, 1);
      }}
    >
      The rest to {base.near ? 'your' : names.length > 2 ? `${names[base.seat]}’s` : 'their'} base
    </TableButton>
  );
}

function Buttons({ prompt }: { readonly prompt: Prompt }): ReactElement {
  const scope = useTable();
  const { flow, moment, hands, offers } = scope;
  const { picks, rest, drafting } = moment;
  const elsewhere = panelOptions(prompt, offers);
  const holding = hands.heldKey !== null;
  const options = offers.loose.filter(
    (option) =>
      !holding && !elsewhere.includes(option) && (option.choice.kind !== 'done' || picks.length === 0),
  );
  const onlyWay = offers.onTable.size === 0 && offers.laidOut.every((card) => card.options.length === 0);
  const leads = ({ choice, label }: Option): boolean =>
    choice.kind === 'option'
      ? ['keep', 'yes'].includes(choice.option)
      : label === USUAL_ORDER || (onlyWay && elsewhere.length === 0 && options.length === 1);
  const complete = picks.length > 0 && (!rest || rest.options.some(({ choice }) => choice.kind === 'done'));
  return (
    <div className="table-bar-buttons">
      {(holding || drafting) && (
        <TableButton tone="quiet" onPress={hands.cancel} aria-keyshortcuts="Escape">
          Cancel <kbd aria-hidden="true">Esc</kbd>
        </TableButton>
      )}
      {options.map((option) => (
        <OptionButton
          key={choiceKey(option.choice)}
          option={option}
          tone={leads(option) ? 'primary' : 'plain'}
        />
      ))}
      <RestToBase prompt={prompt} />
      {prompt.gather && prompt.options.some(({ choice }) => choice.kind !== 'done') && (
        <TableButton
          tone="primary"
          data-choice="confirm"
          dead={!complete}
          onPress={() => flow.confirmPicks()}
        >
          {confirmLabel(scope)}
        </TableButton>
      )}
    </div>
  );
}

/** Says what is asked or awaited, and holds the answers that are not cards. */
export function PromptBar(): ReactElement {
  const scope = useTable();
  const { moment, regions, hands, textScale } = scope;
  const { x, y, width, height } = regions.bar;
  const [title, hint] = wording(scope, useByKeyboard());
  return (
    <section
      className="table-bar"
      data-control="bar"
      aria-label="Your decision"
      data-asked={!!moment.prompt || undefined}
      data-grows={textScale > 1 || undefined}
      style={
        textScale > 1
          ? { left: x, bottom: regions.size.height - y - height, width, minHeight: height }
          : placed(regions.bar)
      }
    >
      <div
        className="table-bar-words"
        role="status"
        aria-live={moment.activity === 'playing' ? 'off' : 'polite'}
      >
        <strong data-long={title.length > LONG_TITLE || undefined}>
          <RulesLine text={asHeading(title)} />
        </strong>
        <span data-refusal={!!hands.refusal || undefined}>{hands.refusal ?? hint}</span>
      </div>
      {moment.prompt && <Buttons key={moment.step} prompt={moment.prompt} />}
    </section>
  );
}
