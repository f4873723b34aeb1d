import { useMemo, useState, type ReactElement } from 'react';
import { allCards, cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { Option, Prompt } from '../../../games/unlimited/contract/prompt.ts';
import { shade, toneOf } from '../faces/palette.ts';
import { spotOf } from '../layout.ts';
import { panelOptions } from '../play/offers.ts';
import { choiceKey } from '../play/picks.ts';
import { infoOf, infoShown, showingOf } from '../showing.ts';
import { OptionButton, TableButton } from './buttons.tsx';
import { attending, placed, useTable } from './context.ts';
import { Panel, Tray } from './panel.tsx';

const MOST_NAMES = 24;

/** Lets "padme" find Padmé, and "r2 d2" find R2-D2. */
const bare = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');

interface Entry {
  readonly option: Option;
  readonly name: string;
  readonly key: string;
}

const entriesOf = (options: readonly Option[]): Entry[] =>
  options
    .flatMap((option) =>
      option.choice.kind === 'name'
        ? [{ option, name: option.choice.name, key: bare(option.choice.name) }]
        : [],
    )
    .sort((a, b) => (a.key < b.key ? -1 : 1));

function NamePicker({ options }: { readonly options: readonly Option[] }): ReactElement {
  const { hands, moment, attend } = useTable();
  const [typed, setTyped] = useState('');
  const seen = new Set(
    moment.table.seats
      .filter((_, seat) => seat !== moment.update.seat)
      .flatMap((side) =>
        [...side.hand.known, ...side.discard, ...side.ground, ...side.space]
          .map(({ card }) => card)
          .concat(side.remembered),
      )
      .map((card) => cardInfo(card).name),
  );
  const entries = useMemo(() => entriesOf(options), [options]);
  const wanted = bare(typed);
  const rank = ({ name, key }: Entry): number =>
    key === wanted ? 0 : seen.has(name) ? 1 : key.startsWith(wanted) ? 2 : 3;
  const matches = entries.filter(({ key }) => key.includes(wanted)).sort((a, b) => rank(a) - rank(b));
  return (
    <form
      className="table-names"
      onSubmit={(event) => {
        event.preventDefault();
        if (wanted && matches[0]) hands.choose(matches[0].option);
      }}
    >
      <input
        autoFocus
        type="search"
        aria-label="Card name"
        placeholder="Type part of a name"
        maxLength={80}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div>
        {matches.slice(0, MOST_NAMES).map(({ option, name }, index) => (
          <TableButton
            key={name}
            tone={wanted && index === 0 ? 'primary' : 'plain'}
            data-choice="name"
            onPress={() => hands.choose(option)}
            {...attending(attend, { card: allCards().find((card) => card.name === name)?.id })}
          >
            {name}
            {seen.has(name) && <span className="table-count">seen</span>}
          </TableButton>
        ))}
      </div>
      <small role="status">
        {matches.length === 0 && 'No card has that name.'}
        {matches.length > MOST_NAMES && `${matches.length - MOST_NAMES} more. Type to narrow them down.`}
      </small>
    </form>
  );
}

function OptionList({ options }: { readonly options: readonly Option[] }): ReactElement {
  const { attend, spots, moment } = useTable();
  const short = options.every(({ label }) => label.length < 16);
  return (
    <ul className="table-options" data-short={short || undefined}>
      {options.map((option) => {
        const { source, choice } = option;
        const about = choice.kind === 'resolve' && choice.about !== undefined ? [choice.about] : [];
        const cause = about[0] === source?.handle ? null : spotOf(spots, about[0]);
        const other = cause && cause.kind !== 'pile' ? infoOf(cause.card).name : null;
        return (
          <li key={choiceKey(choice)}>
            {source && (
              <span
                className="table-source"
                style={{ borderColor: shade(toneOf(cardInfo(source.card)), 50) }}
                {...attending(attend, { card: source.card, handles: [source.handle, ...about] })}
              >
                {infoShown(showingOf(moment.table, source)).name}
                {other && <small>for {other}</small>}
              </span>
            )}
            <OptionButton option={option} />
          </li>
        );
      })}
    </ul>
  );
}

/** The cards and longer answers of a prompt. It folds away to show the board. */
export function PromptPanel({ prompt }: { readonly prompt: Prompt }): ReactElement | null {
  const { offers, regions } = useTable();
  const options = panelOptions(prompt, offers);
  const { laidOut, onTable } = offers;
  // Where cards on the table are candidates too, the panel must not start by hiding them.
  const [folded, setFolded] = useState(onTable.size > 0 && prompt.shown.length === 0);
  if (options.length === 0 && laidOut.length === 0) return null;
  if (folded)
    return (
      <div className="table-folded" style={placed(regions.field)}>
        <TableButton
          autoFocus={onTable.size === 0}
          tone="primary"
          aria-expanded={false}
          onPress={() => setFolded(false)}
        >
          {onTable.size > 0 ? 'Show the other choices' : 'Show the choices'}
        </TableButton>
      </div>
    );
  return (
    <Panel
      title={prompt.title}
      corner={
        <TableButton tone="quiet" aria-expanded onPress={() => setFolded(true)}>
          See the board
        </TableButton>
      }
    >
      {laidOut.length > 0 && (
        <Tray cards={laidOut} choosing={laidOut.some((card) => card.options.length > 0)} />
      )}
      {options.length > 0 &&
        (prompt.kind === 'name' ? <NamePicker options={prompt.options} /> : <OptionList options={options} />)}
    </Panel>
  );
}
