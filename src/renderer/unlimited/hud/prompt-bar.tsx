import type { ReactElement } from 'react';
import type { Option, Prompt } from '../../../games/unlimited/contract/prompt.ts';
import { counted } from '../../../games/unlimited/contract/wording.ts';
import { useByKeyboard } from '../../ui/modality.ts';
import { spotOf } from '../layout.ts';
import { optionFor, panelOptions } from '../play/offers.ts';
import { cardOf, choiceKey } from '../play/picks.ts';
import { LONG_TITLE, barWords } from './bar-words.ts';
import { OptionButton, TableButton } from './buttons.tsx';
import { placed, useTable, type TableScope } from './context.ts';
import { asHeading, nameOf } from './describe.ts';
import { RulesLine } from './rules-line.tsx';

/** The answer to suggest when players are to be put in an order. */
const USUAL_ORDER = 'Go clockwise';

function confirmLabel({ moment: { prompt, picks }, spots }: TableScope): string {
  if (prompt?.kind !== 'resource') return 'Confirm';
  if (picks.length === 0) return 'Resource';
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
  const [title, hint] = barWords(scope, useByKeyboard());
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
