import { useState, type ReactElement } from 'react';
import type { AnyDeck } from '../../../games/unlimited/decks/deck.ts';
import { deckStats, type DeckStats } from '../../../games/unlimited/decks/stats.ts';
import { Button } from '../../ui/button.tsx';
import { count, percent } from '../wording.ts';
import { SampleHand } from './sample-hand.tsx';
import './figures.css';

const KINDS = ['units', 'events', 'upgrades'] as const;

const chanceOf = (share: number): string => (share > 0.99 && share < 1 ? '>99%' : percent(share));

export function Curve({
  curve,
  height,
}: {
  readonly curve: DeckStats['curve'];
  readonly height: number;
}): ReactElement {
  const columns = curve.map((column, index) => ({
    ...column,
    label: index === curve.length - 1 ? `${column.cost}+` : String(column.cost),
    cards: column.units + column.events + column.upgrades,
  }));
  const tallest = Math.max(6, ...columns.map(({ cards }) => cards));
  const spoken = columns.filter(({ cards }) => cards > 0).map(({ cards, label }) => `${cards} at ${label}`);

  return (
    <div className="ui-curve" role="img" aria-label={`Cost curve: ${spoken.join(', ') || 'no cards'}`}>
      {columns.map((column) => (
        <div key={column.cost}>
          <div style={{ height: `calc(${height}px + 1.0625rem)` }}>
            {KINDS.map((kind) => (
              <i key={kind} data-kind={kind} style={{ height: (column[kind] / tallest) * height }} />
            ))}
            {column.cards > 0 && <b>{column.cards}</b>}
          </div>
          {column.label}
        </div>
      ))}
    </div>
  );
}

/** A deck's curve, its arenas and its opening. */
export function Figures({ deck }: { readonly deck: AnyDeck }): ReactElement {
  const [isDealing, setIsDealing] = useState(false);
  const { size, curve, averageCost, penalised, ground, space, events, upgrades, firstRound } =
    deckStats(deck);
  const tallies = { units: ground + space, events, upgrades };

  return (
    <div className="ui-figures">
      <section aria-label="Costs">
        <div className="ui-spread">
          <h3 className="ui-label">Cost curve</h3>
          <span className="ui-hint">Average {averageCost.toFixed(1)}</span>
        </div>
        <Curve curve={curve} height={64} />
        <p className="ui-key ui-hint">
          {KINDS.map((kind) => (
            <span key={kind} data-kind={kind}>
              {count(tallies[kind], kind.slice(0, -1))}
            </span>
          ))}
        </p>
        <p className="ui-hint">
          {penalised > 0
            ? `Counts the aspect penalty of ${count(penalised, 'card')}.`
            : 'No card has an aspect penalty.'}
        </p>
      </section>
      <section aria-label="Arenas">
        <h3 className="ui-label">Arenas</h3>
        <div className="ui-split">
          <i data-kind="ground" style={{ flexGrow: ground }} />
          <i data-kind="space" style={{ flexGrow: space }} />
        </div>
        <p className="ui-key ui-hint">
          <span data-kind="ground">{ground} ground</span> <span data-kind="space">{space} space</span>
        </p>
      </section>
      <section aria-label="First round">
        <div className="ui-spread ui-tools">
          <h3 className="ui-label">First-round play</h3>
          <Button isDisabled={size === 0} onPress={() => setIsDealing(true)}>
            Sample hand
          </Button>
        </div>
        <div className="ui-odds">
          <p className="ui-hint">
            <b>{chanceOf(firstRound.chance)}</b> in {firstRound.handSize} cards
          </p>
          <p className="ui-hint">
            <b>{chanceOf(firstRound.withMulligan)}</b> with a mulligan
          </p>
        </div>
        <p className="ui-hint">From {count(firstRound.plays, 'unit')} that two resources pay for.</p>
      </section>
      {isDealing && <SampleHand deck={deck} onClose={() => setIsDealing(false)} />}
    </div>
  );
}
