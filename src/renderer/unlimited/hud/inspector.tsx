import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import type { EffectView } from '../../../games/unlimited/contract/table.ts';
import { counted } from '../../../games/unlimited/contract/wording.ts';
import { clamp, inset, type Box } from '../../table/geometry.ts';
import { CardFace } from '../card-face.tsx';
import { allText, termsFor, upgradeStats } from '../glossary.ts';
import type { Spot } from '../layout.ts';
import { costNow, isPiloting, whyNot } from '../play/offers.ts';
import { FORCE, isPilot, isSideways, tokensOf } from '../showing.ts';
import { placed, useTable, type Attention } from './context.ts';
import { nameOf, statesOf } from './describe.ts';
import { MARGIN, placeBeside, placeCentred } from './inspector-place.ts';
import { boxWithin } from './landmarks.ts';
import { usePointed } from './pointing.tsx';
import { RulesLine } from './rules-line.tsx';

interface Inspected {
  readonly card: CardId;
  readonly spot: Spot | null;
  /** The inspector lies beside this. Without one it lies over the side bar, clear of a panel's choices. */
  readonly anchor: Box | null;
  /** It lies under the anchor, as under an open hand, whose other cards it would hide. */
  readonly below?: boolean;
}

/** At the usual size of text. A leader shows both its sides, one above the other. */
const FACE = { upright: 260, sideways: 310, height: 364, leaderHeight: 592 };

interface NoteProps {
  readonly title: string;
  readonly tone?: 'why' | 'effect' | 'held' | 'state';
  readonly children?: ReactNode;
}

function Note({ title, tone, children }: NoteProps): ReactElement {
  return (
    <li data-tone={tone}>
      <b>{title}</b>
      {children}
    </li>
  );
}

function Effects({ effects }: { readonly effects: readonly EffectView[] }): ReactNode {
  return effects.map(({ text, source, ends }, index) => (
    <Note key={index} tone="effect" title={nameOf(source)}>
      <RulesLine text={text} /> <i>{ends}</i>
    </Note>
  ));
}

function UpgradeNote({ card, copies }: { readonly card: CardId; readonly copies: number }): ReactElement {
  const info = cardInfo(card);
  const stats = info.upgradePower || info.upgradeHp ? ` ${upgradeStats(info)}` : '';
  const lead = isPilot(card) ? 'Pilot: ' : copies > 1 ? `${copies} × ` : '';
  const lines = isPilot(card) ? info.pilotLines.filter((line) => !line.startsWith('Piloting')) : info.lines;
  return (
    <Note tone="held" title={`${lead}${info.name}${stats}`}>
      <RulesLine text={lines.join(' ')} />
    </Note>
  );
}

function StateNotes({ spot }: { readonly spot: Spot }): ReactNode {
  if (spot.kind === 'hand' || spot.kind === 'pile') return null;
  const spent = spot.kind !== 'unit' && spot.card.epicUsed && <Note tone="state" title="Epic Action spent" />;
  if (spot.kind === 'leader') return spent;
  const { hp, damage, captured, effects } = spot.card;
  const unit = spot.kind === 'unit' ? spot.card : null;
  const upgrades = unit?.upgrades.map(({ card }) => card) ?? [];
  const health = `${Math.max(0, hp - damage)} of ${hp} HP`;
  return (
    <>
      <Note
        tone="state"
        title={unit ? `${unit.power} power · ${health} · ${unit.exhausted ? 'exhausted' : 'ready'}` : health}
      />
      {spent}
      {spot.kind === 'base' && !!spot.card.uses && (
        <Note tone="state" title={`Used ${counted(spot.card.uses, 'time')} this game`} />
      )}
      {spot.kind === 'base' && tokensOf(spot.side, FORCE) > 0 && (
        <Note tone="held" title="The Force is with this player">
          They keep the token until they use the Force.
        </Note>
      )}
      {[...new Set(upgrades)].map((card) => (
        <UpgradeNote key={card} card={card} copies={upgrades.filter((each) => each === card).length} />
      ))}
      {captured.length > 0 && (
        <Note tone="held" title="Captives">
          {captured.map(({ card }) => nameOf(card)).join(', ')}
        </Note>
      )}
      <Effects effects={unit ? effects : [...effects, ...spot.side.effects]} />
      {unit &&
        statesOf(unit).map(({ name, meaning }) => (
          <Note key={name} tone="state" title={name}>
            {meaning}
          </Note>
        ))}
    </>
  );
}

/** A card shown large, with all that bears on it and its terms explained. It never takes the pointer. */
function CloseUp({ card, spot, anchor, below }: Inspected): ReactElement {
  const { moment, offers, regions, images, textScale } = useTable();
  const element = useRef<HTMLDivElement>(null);
  const id = (spot?.kind === 'unit' && spot.card.copyOf) || card;
  const info = cardInfo(id);
  const flipped = spot?.kind === 'leader' && !!spot.card.flipped;
  const offered = spot?.kind === 'hand' ? (offers.onTable.get(spot.key) ?? []) : [];
  const plays = offered.filter(({ choice }) => choice.kind === 'play');
  const why = spot && whyNot(moment.prompt, spot.handle);
  const held = spot?.kind === 'unit' ? spot.card.keywords : [];

  const { size, bar, sidebar } = regions;
  const above = spot?.kind === 'hand';
  const headroom = (above ? bar.y : size.height) - 2 * MARGIN;
  const scale = clamp(headroom / (info.type === 'leader' ? FACE.leaderHeight : FACE.height), 1, textScale);
  const widthOf = (sideways: boolean): number =>
    anchor ? Math.round((sideways ? FACE.sideways : FACE.upright) * scale) : sidebar.width - 16;

  useLayoutEffect(() => {
    if (!element.current || !anchor) return;
    const { offsetHeight: height, children, style, dataset } = element.current;
    const [face = 0, notes = 0] = [...children].map(({ clientWidth }) => clientWidth);
    const { x, notesOn, gap } = (above || below ? placeCentred : placeBeside)(
      anchor,
      { face, notes },
      sidebar.x,
    );
    const level = anchor.y + (anchor.height - height) / 2;
    const y = above ? bar.y - height - 6 : below ? anchor.y + anchor.height + 6 : level;
    dataset.notes = notesOn;
    style.columnGap = `${gap}px`;
    style.left = `${x}px`;
    style.top = `${clamp(y, MARGIN, size.height - height - MARGIN)}px`;
  });

  return (
    <div
      ref={element}
      className="table-inspector"
      data-testid="inspector"
      aria-hidden="true"
      {...(!anchor && { 'data-side': 'aside', style: placed(inset(sidebar, 8)) })}
    >
      <div className="table-inspector-faces">
        <CardFace
          id={id}
          deployed={flipped}
          width={widthOf(isSideways({ id, back: false }))}
          images={images}
          cost={spot?.kind === 'hand' ? costNow(moment.prompt, spot.handle) : undefined}
        />
        {info.type === 'leader' && (
          <CardFace id={id} width={widthOf(!!info.otherFace)} images={images} deployed={!flipped} />
        )}
      </div>
      <ul>
        {why && (
          <Note tone="why" title="Not now">
            {why}
          </Note>
        )}
        {plays.map(
          (play, index) =>
            (!!play.costNotes?.length || plays.some(isPiloting)) && (
              <Note
                key={index}
                tone="state"
                title={`Costs ${play.cost} ${isPiloting(play) ? 'as a Pilot' : 'now'}`}
              >
                {play.costNotes?.join(', ')}
                {plays.every(isPiloting) && <i> It cannot be played as a unit now.</i>}
              </Note>
            ),
        )}
        {spot && <StateNotes spot={spot} />}
        {termsFor(allText(info), held).map(({ name, meaning }) => (
          <Note key={name} title={name}>
            {meaning}
          </Note>
        ))}
      </ul>
    </div>
  );
}

/** Enlarges the card that is attended to off the canvas, or else the one that is pointed at. */
export function Inspector({ attention }: { readonly attention: Attention | null }): ReactElement | null {
  const { moment, regions } = useTable();
  const { hovered, targeting } = usePointed();
  if (attention?.card) {
    const { card, element } = attention;
    const hand = element.closest<HTMLElement>('.table-open-hand');
    const anchor = element.closest('.table-tray') ? null : boxWithin(hand ?? element, regions.size.width);
    return <CloseUp key={`${card} ${!anchor}`} card={card} spot={null} anchor={anchor} below={!!hand} />;
  }
  if (!hovered || hovered.kind === 'pile' || targeting || moment.activity === 'playing') return null;
  return <CloseUp key={hovered.card.card} card={hovered.card.card} spot={hovered} anchor={hovered.frame} />;
}
