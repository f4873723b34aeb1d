import type { ReactElement } from 'react';
import {
  advantageCard,
  commandCard,
  keywordLabel,
  keywordsOn,
  keywordText,
  objectiveCard,
  ordersText,
  secondaryCard,
  weaponsOfCommand,
  weaponText,
} from '../../../games/legion/content/index.ts';
import type { Prompt } from '../../../games/legion/contract/table.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useAttention, useTable } from '../context.ts';
import { colourOf, emblemOf } from '../looks.ts';
import * as icon from '../icons.ts';
import { Glyph, Pips } from '../symbols.tsx';

const byPips = (a: string, b: string): number => commandCard(a).pips - commandCard(b).pips;

export function MissionCards(): ReactElement {
  const { table, players } = useTable();
  const { objective, secondary, advantages } = table.mission;
  const cards = [
    { kind: 'Objective', card: objective && objectiveCard(objective), side: undefined },
    { kind: 'Secondary objective', card: secondary && secondaryCard(secondary), side: undefined },
    ...advantages.map((id, seat) => ({
      kind: `${players[seat]?.name}’s advantage (${colourOf(table, seat)})`,
      card: id && advantageCard(id),
      side: colourOf(table, seat),
    })),
  ];
  return (
    <>
      {cards.map(({ kind, card, side }, index) => (
        <div key={index} className="lg-battle-card" data-side={side}>
          <p className="lg-kind">{kind}</p>
          <h2>{card ? card.name : 'Not yet drawn'}</h2>
          {card && <p>{card.text}</p>}
        </div>
      ))}
    </>
  );
}

export function CommandFace({ id }: { readonly id: string }): ReactElement {
  const card = commandCard(id);
  const { name, pips, text, owner } = card;
  const meanings = keywordsOn(card).map((keyword) => `${keywordLabel(keyword)}: ${keywordText(keyword)}`);
  return (
    <>
      <Pips count={pips} />
      <b>{name}</b>
      <Glyph icon={owner ? emblemOf(owner) : icon.tower} />
      <em>{ordersText(card)}</em>
      <span title={meanings.join('\n') || undefined}>
        {card.keywords.map((keyword) => `${keywordLabel(keyword)}. `)}
        {text}
        {weaponsOfCommand(card).map((weapon) => ` ${weaponText(weapon)}.`)}
      </span>
    </>
  );
}

/** The hand, laid over the battlefield. A card is selected here and played from the bar. */
export function CommandHand({ prompt }: { readonly prompt: Prompt }): ReactElement {
  const { attention } = useTable();
  const picked = useAttention('picked') ?? prompt.options[0];
  const cards = prompt.options
    .flatMap((option) => (option.choice.kind === 'card' ? [{ option, id: option.choice.card }] : []))
    .sort((a, b) => byPips(a.id, b.id));
  return (
    <details className="lg-hand" open>
      <summary>Your command cards</summary>
      <div role="group" aria-label="Command cards">
        {cards.map(({ option, id }) => (
          <button
            key={id}
            type="button"
            className="lg-command"
            aria-pressed={option === picked}
            onClick={() => attention.change({ picked: option })}
          >
            <CommandFace id={id} />
          </button>
        ))}
      </div>
    </details>
  );
}

/** The mission, and every command card that the viewer may see. */
export function CardsDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { table, players } = useTable();
  const piles = table.sides
    .flatMap(({ hand, chosen, inPlay, discard }, seat) =>
      Object.entries({
        'in play': inPlay,
        'face down': chosen?.card ? [chosen.card] : [],
        hand: hand?.toSorted(byPips) ?? [],
        discarded: discard,
      })
        .filter(([, cards]) => cards.length > 0)
        .map(([pile, cards]) => ({
          title: `${players[seat]?.name}: ${pile}`,
          cards,
          open: pile === 'in play',
        })),
    )
    .sort((a, b) => Number(b.open) - Number(a.open));
  return (
    <Dialog title="Mission and command cards" size="large" onClose={onClose}>
      <div className="lg-all-cards" tabIndex={0} role="group" aria-label="Cards">
        <div className="lg-battle-cards">
          <MissionCards />
        </div>
        {table.sides.map(
          ({ boxes }, seat) =>
            boxes.length > 0 && (
              <p key={seat}>
                {players[seat]?.name} has scored the secondary objective’s boxes: {boxes.join(', ')}.
              </p>
            ),
        )}
        {piles.map(({ title, cards }, index) => (
          <div key={index}>
            <h3 className="ui-label">{title}</h3>
            <div className="lg-pile">
              {cards.map((id) => (
                <div key={id} className="lg-command">
                  <CommandFace id={id} />
                </div>
              ))}
            </div>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
