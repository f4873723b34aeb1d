import type { ReactElement, ReactNode } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import { CardFace } from '../card-face.tsx';
import { allText } from '../glossary.ts';
import { costNow, whyNot, type LaidOut } from '../play/offers.ts';
import { choiceKey, timesPicked } from '../play/picks.ts';
import { isSideways, showingOf } from '../showing.ts';
import { OptionButton, Stepper } from './buttons.tsx';
import { attending, placed, useTable } from './context.ts';
import { asHeading, nameOf } from './describe.ts';
import { RulesLine } from './rules-line.tsx';

/** The part of the field's width that a panel's margins take. */
const MARGINS = 62;
const TRAY_GAP = 12;
const MOST_IN_A_ROW = 8;

interface PanelProps {
  readonly title: string;
  /** A button for the top right corner. */
  readonly corner: ReactNode;
  readonly children: ReactNode;
}

/** A pane over the field. The hand and the bar stay within reach. */
export function Panel({ title, corner, children }: PanelProps): ReactElement {
  const { regions } = useTable();
  return (
    <div className="table-veil" style={placed(regions.field)}>
      <section className="table-panel" aria-label={title}>
        <header>
          <h2>
            <RulesLine text={asHeading(title)} />
          </h2>
          {corner}
        </header>
        <div className="table-panel-body">{children}</div>
      </section>
    </div>
  );
}

function TrayCard({ laid, width }: { readonly laid: LaidOut; readonly width: number }): ReactElement {
  const { moment, hands, images, attend } = useTable();
  const { card, handle, options, caption } = laid;
  const { prompt, picks } = moment;
  const pick = options.find(({ choice }) => choice.kind === 'card');
  const why = whyNot(prompt, handle);
  const order = picks.findIndex((each) => timesPicked([each], handle) > 0) + 1;
  const showing = handle === null ? { id: card, back: false } : showingOf(moment.table, { handle, card });
  const sideways = isSideways(showing);
  return (
    <li data-offered={options.length > 0 || undefined} style={{ width: sideways ? width * 1.4 : width }}>
      <button
        type="button"
        className="table-tray-card"
        data-choice={pick && 'card'}
        aria-label={[pick?.label ?? nameOf(card), caption, why].filter(Boolean).join(', ')}
        aria-description={allText(cardInfo(card)).join(' ')}
        aria-pressed={pick && prompt?.gather ? order > 0 : undefined}
        onClick={({ detail }) => pick && (detail < 2 || prompt?.gather) && hands.choose(pick)}
        {...attending(attend, { card, option: pick })}
      >
        <CardFace
          id={card}
          width={sideways ? width * 1.4 : width}
          images={images}
          deployed={showing.back}
          cost={pick?.cost ?? (options.length > 0 ? costNow(prompt, handle) : undefined)}
        />
        {order > 0 && prompt?.kind !== 'divide' && (
          <span className="table-tick">{picks.length > 1 ? order : '✓'}</span>
        )}
      </button>
      {pick && prompt?.kind === 'divide' && <Stepper option={pick} name={nameOf(card)} />}
      {options.map(
        (option) =>
          option !== pick && (
            <OptionButton
              key={choiceKey(option.choice)}
              option={option}
              tone="primary"
              label={option.label.replace(` ${nameOf(card)}`, '')}
            />
          ),
      )}
      {(why ?? caption) && <small>{why ?? caption}</small>}
    </li>
  );
}

/** Cards side by side, each with what can be done with it. */
export function Tray({
  cards,
  choosing = false,
}: {
  readonly cards: readonly LaidOut[];
  readonly choosing?: boolean;
}): ReactElement {
  const { field } = useTable().regions;
  // One row while the cards stay readable; after that, even rows.
  const columns =
    cards.length <= MOST_IN_A_ROW ? cards.length : Math.min(MOST_IN_A_ROW, Math.ceil(cards.length / 2));
  const widest = cards.length > MOST_IN_A_ROW ? 124 : 180;
  const width = Math.min(widest, Math.floor((field.width - MARGINS) / columns) - TRAY_GAP);
  return (
    <ul
      className="table-tray"
      data-choosing={choosing || undefined}
      style={{ gap: TRAY_GAP, maxWidth: cards.length > columns ? columns * (width + TRAY_GAP) : undefined }}
    >
      {cards.map((laid, index) => (
        <TrayCard key={laid.handle ?? `${laid.card} ${index}`} laid={laid} width={width} />
      ))}
    </ul>
  );
}
