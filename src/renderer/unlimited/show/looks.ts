import { cardInfo } from '../../../games/unlimited/catalogue.ts';
import type { Handle } from '../../../games/unlimited/contract/basics.ts';
import type { Prompt } from '../../../games/unlimited/contract/prompt.ts';
import type { Pen } from '../../table/paint.ts';
import type { PieceLook } from '../../table/pieces.ts';
import { drawFace, drawNarrow, drawSpine } from '../faces/full-face.ts';
import { COLOURS } from '../faces/palette.ts';
import { pictureOf } from '../faces/pictures.ts';
import { drawPile, pileFace } from '../faces/piles.ts';
import { drawSmallBase, drawSmallLeader, drawSmallUnit, isSmall } from '../faces/small-tiles.ts';
import { drawBase, drawLeader, drawUnit, drawVacancy } from '../faces/tiles.ts';
import type { Spot } from '../layout.ts';
import type { Moment } from '../play/flow.ts';
import { costNow, optionFor, pilotCostNow, NO_OFFERS, type Offers } from '../play/offers.ts';
import { timesPicked } from '../play/picks.ts';
import { FORCE, tokensOf } from '../showing.ts';

/** All that bears on how the cards look, besides the cards themselves. */
export interface Lighting {
  readonly moment: Pick<Moment, 'prompt' | 'rest' | 'picks'>;
  readonly offers: Offers;
  readonly aim: Prompt | null;
  readonly heldKey: string | null;
  readonly hoveredKey: string | null;
  /** The cards of the log entry under the pointer. */
  readonly mentioned: readonly Handle[];
  readonly images: Readonly<Record<string, string>>;
}

/** As in a record of a game, where nothing is asked or held. */
export const plainLighting = (images: Lighting['images']): Lighting => ({
  moment: { prompt: null, rest: null, picks: [] },
  offers: NO_OFFERS,
  aim: null,
  heldKey: null,
  hoveredKey: null,
  mentioned: [],
  images,
});

const LIFT = 22;

export function colourOf(prompt: Prompt): string {
  if (prompt.kind === 'attackTarget' || prompt.intent === 'harm') return COLOURS.red;
  return prompt.intent === 'help' || prompt.kind === 'attachTarget' ? COLOURS.green : COLOURS.cyan;
}

function haloOf(
  spot: Spot,
  { moment, offers, aim, heldKey, hoveredKey, mentioned }: Lighting,
): string | null {
  const { prompt, rest, picks } = moment;
  if (spot.handle !== null && mentioned.includes(spot.handle)) return '#fff';
  if (spot.key === heldKey || timesPicked(picks, spot.handle) > 0) return COLOURS.amber;
  const asking = aim ?? (prompt?.gather ? rest : prompt);
  if (asking && optionFor(asking, spot.handle)) return spot.key === hoveredKey ? '#fff' : colourOf(asking);
  if (spot.handle !== null && prompt?.source?.handle === spot.handle) return COLOURS.violet;
  if (offers.holders.has(spot.key) && !offers.onTable.has(spot.key))
    return prompt?.kind === 'action' ? COLOURS.violet : prompt && colourOf(prompt);
  return !aim && !prompt?.gather && heldKey === null && offers.onTable.has(spot.key) ? COLOURS.green : null;
}

function isDimmed(spot: Spot, { moment: { prompt }, offers, aim, heldKey }: Lighting): boolean {
  if (!prompt || spot.kind === 'pile' || spot.key === heldKey || spot.handle === prompt.source?.handle)
    return false;
  if (aim) return !optionFor(aim, spot.handle);
  if (offers.onTable.has(spot.key)) return false;
  if (prompt.kind === 'action') return spot.kind === 'hand';
  return prompt.kind !== 'resource' && offers.onTable.size > 0;
}

/** The facts that decide a spot's face, and how to paint it. */
function faceOf(spot: Spot, { moment, images }: Lighting, lifted: boolean): [unknown, (pen: Pen) => void] {
  const { side, frame } = spot;
  if (spot.kind === 'pile') {
    const face = pileFace(spot.pile, side);
    return [face, (pen): void => drawPile(pen, face, frame)];
  }
  const id = (spot.kind === 'unit' && spot.card.copyOf) || spot.card.card;
  const picture =
    spot.kind === 'leader'
      ? pictureOf(images, id, spot.card.flipped)
      : (spot.kind === 'unit' && pictureOf(images, id, true)) || pictureOf(images, id);
  const facts = [spot.kind, isSmall(spot), { ...spot.card, handle: null }, picture?.src];
  if (spot.kind === 'unit') {
    const draw = isSmall(spot) ? drawSmallUnit : drawUnit;
    return [facts, (pen): void => draw(pen, spot.card, frame, picture)];
  }
  if (spot.kind === 'leader') {
    if (spot.card.deployed) return [facts, (pen): void => drawVacancy(pen, spot.card, frame, isSmall(spot))];
    const draw = isSmall(spot) ? drawSmallLeader : drawLeader;
    return [facts, (pen): void => draw(pen, spot.card, frame, picture)];
  }
  if (spot.kind === 'base') {
    const player = [side.effects.length, tokensOf(side, FORCE)];
    const draw = isSmall(spot) ? drawSmallBase : drawBase;
    return [[facts, player], (pen): void => draw(pen, side, frame, picture)];
  }
  const card = cardInfo(spot.card.card);
  const cost = costNow(moment.prompt, spot.handle) ?? card.cost ?? undefined;
  const pilotCost = pilotCostNow(moment.prompt, spot.handle);
  const face = { card, cost, pilotCost, picture };
  const spine = spot.shape === 'spine' && !lifted;
  if (spot.shape === 'narrow')
    return [[facts, cost, pilotCost, 'narrow'], (pen): void => drawNarrow(pen, face, frame)];
  return [
    [facts, cost, pilotCost, spine && spot.box.height],
    (pen): void => {
      drawFace(pen, face, frame.width);
      if (spine) drawSpine(pen, face, frame, spot.box.height);
    },
  ];
}

const isLifted = (spot: Spot, { moment, heldKey }: Pick<Lighting, 'moment' | 'heldKey'>): boolean =>
  spot.kind === 'hand' && (spot.key === heldKey || timesPicked(moment.picks, spot.handle) > 0);

export function looksOf(spots: readonly Spot[], lighting: Lighting): PieceLook[] {
  return spots.map((spot, index) => {
    const fronted =
      spot.kind === 'hand' && (spot.key === lighting.heldKey || spot.key === lighting.hoveredKey);
    const lift = isLifted(spot, lighting)
      ? Math.min(LIFT, spot.frame.height - spot.box.height + 6) / 2
      : fronted
        ? 6
        : 0;
    const [facts, paint] = faceOf(spot, lighting, fronted);
    return {
      key: spot.key,
      box: { ...spot.frame, y: spot.frame.y - Math.round(lift) },
      angle: fronted ? 0 : spot.angle,
      layer: index + (fronted ? 200 : spot.kind === 'hand' ? 100 : 0),
      signature: JSON.stringify(facts),
      paint,
      halo: haloOf(spot, lighting),
      dimmed: isDimmed(spot, lighting),
    };
  });
}
