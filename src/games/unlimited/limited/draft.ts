import type { Seat } from '../../game.ts';
import type { Rng } from '../../random.ts';
import { findCard } from '../catalogue.ts';
import type { CardId } from '../contract/basics.ts';
import { fullName } from '../decks/codes.ts';
import { openPacks } from './boosters.ts';
import {
  DRAFT_PACKS,
  DRAFT_PICKS,
  DraftError,
  MAX_DRAFT_SEATS,
  MIN_DRAFT_SEATS,
  PACK_CARDS,
  boosterDraftSchema,
  type BoosterDraft,
  type BoosterSet,
  type DraftStep,
  type DraftView,
  type LoggedPick,
  type Pool,
} from './contract.ts';

// All seats pick at once, in any order, and the cards are passed when the last of them has picked (10.3.2a).

export function startDraft(set: BoosterSet, seats: number, rng: Rng): BoosterDraft {
  if (!Number.isInteger(seats) || seats < MIN_DRAFT_SEATS || seats > MAX_DRAFT_SEATS)
    throw new DraftError(`A draft has ${MIN_DRAFT_SEATS} to ${MAX_DRAFT_SEATS} seats, not ${seats}.`);
  const packs = Array.from({ length: seats }, () => openPacks(set, DRAFT_PACKS, rng));
  return { set, packs, picks: packs.map(() => []) };
}

function stepAt(number: number): DraftStep {
  if (number < DRAFT_PACKS) return { number, round: 0, pick: number + 1, of: DRAFT_PACKS, passing: 'right' };
  const round = 1 + Math.floor((number - DRAFT_PACKS) / PACK_CARDS);
  const pick = 1 + ((number - DRAFT_PACKS) % PACK_CARDS);
  return { number, round, pick, of: PACK_CARDS, passing: round % 2 === 1 ? 'left' : 'right' };
}

/** The pick that the table is making; null once the draft is over. */
export function currentStep({ picks }: BoosterDraft): DraftStep | null {
  const number = Math.min(...picks.map(({ length }) => length));
  return number < DRAFT_PICKS ? stepAt(number) : null;
}

/** The seats that have yet to make that pick. None only when the draft is over. */
export function seatsToPick(draft: BoosterDraft): Seat[] {
  const step = currentStep(draft);
  return draft.picks.flatMap(({ length }, seat) => (length === step?.number ? [seat] : []));
}

/** The cards that reach a seat at a step: what their first holder opened, less each pick on their way. */
function groupAt({ packs, picks }: BoosterDraft, seat: Seat, step: DraftStep): CardId[] {
  const seats = packs.length;
  const holder = (ago: number): Seat => (seat + ago * (step.passing === 'left' ? seats - 1 : 1)) % seats;
  const opened = packs[holder(step.pick - 1)]!;
  const group = step.round === 0 ? opened.map(({ leader }) => leader) : [...opened[step.round - 1]!.cards];
  for (let ago = step.pick - 1; ago > 0; ago--)
    group.splice(group.indexOf(picks[holder(ago)]![step.number - ago]!), 1);
  return group;
}

function picksOf({ picks }: BoosterDraft, seat: Seat): readonly CardId[] {
  if (!picks[seat]) throw new DraftError(`The draft has no seat ${seat + 1}.`);
  return picks[seat];
}

/** What the seat picks from now. Empty while it waits for the others, and once the draft is over. */
export function offeredTo(draft: BoosterDraft, seat: Seat): CardId[] {
  const step = currentStep(draft);
  return picksOf(draft, seat).length === step?.number ? groupAt(draft, seat, step) : [];
}

/** The draft after this pick; the one given is not changed. Throws `DraftError` if the pick is not on offer. */
export function pickCard(draft: BoosterDraft, seat: Seat, card: CardId): BoosterDraft {
  const offered = offeredTo(draft, seat);
  if (currentStep(draft) === null) throw new DraftError('The draft is over.');
  if (offered.length === 0) throw new DraftError('This pick is made, and other seats are still picking.');
  if (!offered.includes(card)) {
    const info = findCard(card);
    throw new DraftError(`${info ? fullName(info) : 'That card'} is not among the cards to pick from.`);
  }
  return { ...draft, picks: draft.picks.with(seat, [...picksOf(draft, seat), card]) };
}

/** The only code that decides what of a draft is secret (10.3.2b to d). */
export function draftView(draft: BoosterDraft, viewer: Seat | 'spectator'): DraftView {
  const step = currentStep(draft);
  const seat = viewer === 'spectator' ? null : viewer;
  return {
    set: draft.set,
    seat,
    step,
    offered: seat === null ? [] : offeredTo(draft, seat),
    picks: seat === null ? [] : picksOf(draft, seat),
    seats: draft.picks.map((picks, each) => ({
      picking: picks.length === step?.number,
      leaders: picks.slice(0, DRAFT_PACKS),
      leadersOffered: step?.round === 0 ? offeredTo(draft, each) : [],
    })),
  };
}

/** Each pick that the seat has made, with what it passed. It holds nothing that the seat has not seen. */
export function pickLog(draft: BoosterDraft, seat: Seat): LoggedPick[] {
  return picksOf(draft, seat).map((card, number) => {
    const step = stepAt(number);
    return { ...step, card, from: groupAt(draft, seat, step) };
  });
}

export function draftedPool(draft: BoosterDraft, seat: Seat): Pool {
  return { set: draft.set, cards: picksOf(draft, seat) };
}

/** A draft from a file. Every pick is made again, so one that could not have happened throws `DraftError`. */
export function restoreDraft(data: unknown): BoosterDraft {
  const damaged = (why: string): DraftError => new DraftError(`The saved draft is damaged. ${why}`);
  const read = boosterDraftSchema.safeParse(data);
  if (!read.success) {
    const { path, message } = read.error.issues[0]!;
    throw damaged(`${path.length > 0 ? `${path.join('.')}: ` : ''}${message}.`);
  }
  const { set, packs, picks } = read.data;
  if (picks.length !== packs.length)
    throw damaged(`It has packs for ${packs.length} seats and picks for ${picks.length}.`);
  const opened = packs.flat().flatMap(({ leader, base, cards }) => [leader, base, ...cards]);
  const unknown = opened.find((id) => !findCard(id));
  if (unknown !== undefined) throw damaged(`Holotable does not know ${JSON.stringify(unknown)}.`);
  let draft: BoosterDraft = { set, packs, picks: packs.map(() => []) };
  for (let number = 0; number < DRAFT_PICKS; number++) {
    picks.forEach((made, seat) => {
      if (number >= made.length) return;
      if (!offeredTo(draft, seat).includes(made[number]!))
        throw damaged(`Pick ${number + 1} of seat ${seat + 1} was not on offer.`);
      draft = pickCard(draft, seat, made[number]!);
    });
  }
  return draft;
}
