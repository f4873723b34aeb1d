import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { CardId } from '../../../games/unlimited/contract/basics.ts';
import type { EffectView } from '../../../games/unlimited/contract/table.ts';
import { clamp, type Box } from '../../table/geometry.ts';
import { CardFace } from '../card-face.tsx';
import { BADGE_TERMS, termsFor } from '../glossary.ts';
import type { Spot } from '../layout.ts';
import { costNow, whyNot } from '../play/offers.ts';
import { useTable } from './context.ts';
import { nameOf } from './describe.ts';
import { RulesLine } from './rules-line.tsx';

export interface Inspected {
  readonly card: CardId;
  readonly spot: Spot | null;
  /** The inspector lies beside this. */
  readonly anchor: Box;
}

const MARGIN = 10;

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
      {[...new Set(upgrades)].map((card) => {
        const { name, upgradePower, upgradeHp, lines } = cardInfo(card);
        const copies = upgrades.filter((each) => each === card).length;
        const stats =
          upgradePower || upgradeHp ? ` +${upgradePower}/+${upgradeHp}`.replaceAll('+-', '−') : '';
        return (
          <Note key={card} tone="held" title={`${copies > 1 ? `${copies} × ` : ''}${name}${stats}`}>
            <RulesLine text={lines.join(' ')} />
          </Note>
        );
      })}
      {captured.length > 0 && (
        <Note tone="held" title="Captives">
          {captured.map(({ card }) => nameOf(card)).join(', ')}
        </Note>
      )}
      <Effects effects={unit ? effects : [...effects, ...spot.side.effects]} />
      {unit?.badges.map((badge) => (
        <Note key={badge} tone="why" title={BADGE_TERMS[badge].name}>
          {BADGE_TERMS[badge].meaning}
        </Note>
      ))}
    </>
  );
}

/** A card shown large, with all that bears on it and its terms explained. It never takes the pointer. */
export function Inspector({ card, spot, anchor }: Inspected): ReactElement {
  const { moment, offers, regions, images } = useTable();
  const element = useRef<HTMLDivElement>(null);
  const info = cardInfo(card);
  const play =
    spot?.kind === 'hand'
      ? offers.onTable.get(spot.key)?.find(({ choice }) => choice.kind === 'play')
      : undefined;
  const why = spot && whyNot(moment.prompt, spot.handle);
  const held = spot?.kind === 'unit' ? spot.card.keywords : [];

  useLayoutEffect(() => {
    if (!element.current) return;
    const { offsetWidth: width, offsetHeight: height, style, dataset } = element.current;
    const { size } = regions;
    const above = spot?.kind === 'hand';
    const leftward = !above && anchor.x + anchor.width + width + 2 * MARGIN > size.width;
    const beside = leftward ? anchor.x - width - MARGIN : anchor.x + anchor.width + MARGIN;
    const x = above ? anchor.x + anchor.width / 2 - 130 : beside;
    const y = above ? regions.bar.y - height - 6 : anchor.y + (anchor.height - height) / 2;
    dataset.side = above ? 'above' : leftward ? 'left' : 'right';
    style.left = `${clamp(x, MARGIN, size.width - width - MARGIN)}px`;
    style.top = `${clamp(y, MARGIN, size.height - height - MARGIN)}px`;
  });

  return (
    <div ref={element} className="table-inspector" data-testid="inspector" aria-hidden="true">
      <div className="table-inspector-faces">
        <CardFace
          id={card}
          width={info.type === 'base' || info.type === 'leader' ? 310 : 260}
          images={images}
          cost={spot?.kind === 'hand' ? costNow(moment.prompt, spot.handle) : undefined}
        />
        {info.type === 'leader' && <CardFace id={card} width={240} images={images} deployed />}
      </div>
      <ul>
        {why && (
          <Note tone="why" title="Not now">
            {why}
          </Note>
        )}
        {!!play?.costNotes?.length && (
          <Note tone="state" title={`Costs ${play.cost} now`}>
            {play.costNotes.join(', ')}
          </Note>
        )}
        {spot && <StateNotes spot={spot} />}
        {termsFor([...info.lines, ...info.deployedLines], held).map(({ name, meaning }) => (
          <Note key={name} title={name}>
            {meaning}
          </Note>
        ))}
      </ul>
    </div>
  );
}
