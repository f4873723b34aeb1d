import type { ReactElement } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId, CardRef } from '../../../games/unlimited/contract/basics.ts';
import type { SideView } from '../../../games/unlimited/contract/table.ts';
import { counted } from '../../../games/unlimited/contract/wording.ts';
import { shade, toneOf } from '../faces/palette.ts';
import type { Spot } from '../layout.ts';
import type { LaidOut } from '../play/offers.ts';
import { cardOf } from '../play/picks.ts';
import { CREDIT, plotsOf } from '../showing.ts';
import { TableButton } from './buttons.tsx';
import { attending, useTable } from './context.ts';
import { pileCount, pileTitle } from './describe.ts';
import { Panel, Tray } from './panel.tsx';

type PileSpot = Extract<Spot, { kind: 'pile' }>;

function DeckList({ list }: { readonly list: NonNullable<SideView['deckList']> }): ReactElement {
  const { attend } = useTable();
  const rows = list
    .map((row) => ({ ...row, info: cardInfo(row.card) }))
    .sort((a, b) => (a.info.cost ?? 0) - (b.info.cost ?? 0) || a.info.name.localeCompare(b.info.name));
  return (
    <>
      <h3>Your list, with the copies that you have not seen yet</h3>
      <ul className="table-deck-list">
        {rows.map(({ card, info, copies, unseen }) => (
          <li
            key={card}
            tabIndex={0}
            data-spent={unseen === 0 || undefined}
            style={{ borderColor: shade(toneOf(info), 50) }}
            {...attending(attend, { card })}
          >
            <span className="table-cost">{info.cost}</span>
            <span>{info.name}</span>
            <b>
              {unseen} of {copies}
            </b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What the viewer knows of a pile, with any card in it that can be played. */
export function PileBrowser({
  spot,
  onClose,
}: {
  readonly spot: PileSpot;
  readonly onClose: () => void;
}): ReactElement {
  const { moment, names } = useTable();
  const { pile, side } = spot;
  const known = ({ card, handle }: CardRef, caption: string | null): LaidOut => {
    const options =
      moment.prompt?.options.filter(({ choice }) => choice.kind !== 'resolve' && cardOf(choice) === handle) ??
      [];
    return { card, handle, caption, options };
  };
  const recalled = (card: CardId, caption: string): LaidOut => ({ card, caption, handle: null, options: [] });
  const [plots, credits] = [plotsOf(side), side.tokens?.filter(({ card }) => card === CREDIT) ?? []];
  const cards = {
    discard: side.discard.toReversed().map((card) => known(card, null)),
    resources: [
      ...side.resources.flatMap(({ known: card, exhausted }) => {
        const plot = card && plots.includes(card) ? ' · Plot' : '';
        return card ? [known(card, `${exhausted ? 'Exhausted' : 'Ready'}${plot}`)] : [];
      }),
      ...credits.slice(0, 1).map((credit) => known(credit, counted(credits.length, 'Credit'))),
    ],
    hand: [
      ...side.hand.known.map((card) => known(card, 'In hand')),
      ...side.remembered.map((card) => recalled(card, 'In hand, or resourced')),
    ],
    deck: [
      ...side.deck.top.map((card, index) =>
        known(card, index === 0 ? 'On top' : `Number ${index + 1} from the top`),
      ),
      ...side.deck.bottom.map((card) => recalled(card, 'At the bottom')),
    ],
  }[pile].sort((a, b) => b.options.length - a.options.length);
  const list = pile === 'deck' ? side.deckList : null;
  return (
    <Panel
      title={`${pileTitle(pile, names[spot.seat])} · ${pileCount(pile, side)}`}
      corner={
        <TableButton autoFocus tone="quiet" onPress={onClose}>
          Close <kbd aria-hidden="true">Esc</kbd>
        </TableButton>
      }
    >
      {list && <DeckList list={list} />}
      {cards.length > 0 && <Tray cards={cards} />}
      {!list && cards.length === 0 && (
        <p>{pile === 'discard' ? 'Nothing has been discarded.' : 'You have seen none of these cards.'}</p>
      )}
    </Panel>
  );
}
