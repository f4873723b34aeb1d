import { useActorRef, useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { Choice, Option, Prompt } from '../../../games/unlimited/contract/prompt.ts';
import { centreOf, contains, type Point } from '../../table/geometry.ts';
import { spotAt, type Regions, type Spot } from '../layout.ts';
import type { Moment, TableFlow } from './flow.ts';
import { gripOn, isAiming, isBoarding, optionFor, whyNot, type Grip, type Offers } from './offers.ts';
import { earlyLimit, sameChoice } from './picks.ts';
import { pointerChart, type Press } from './pointer-chart.ts';

export type PointerActor = ActorRefFrom<typeof pointerChart>;

interface Surroundings {
  readonly flow: TableFlow;
  readonly moment: Moment;
  readonly regions: Regions;
  readonly spots: readonly Spot[];
  readonly offers: Offers;
  readonly onBrowse: (key: string | null) => void;
}

/** What the player holds, and all that they can do with the table. */
export interface Hands {
  readonly pointer: PointerActor;
  readonly grip: Grip | null;
  readonly heldKey: string | null;
  readonly dragging: boolean;
  /** The prompt for a target: the held card's, or the one being asked. */
  readonly aim: Prompt | null;
  /** Why the last try came to nothing. */
  readonly refusal: string | null;
  press(point: Point, touch: boolean): void;
  release(point: Point): void;
  /** A click from the keyboard or a screen reader. */
  activate(spot: Spot): void;
  choose(option: Option): void;
  /** Lets go of the held card; failing that, drops the picks and the draft. */
  cancel(): void;
}

const NO_PILOTING = 'It cannot be played as a Pilot now. Put it elsewhere on the field to play it as a unit.';

export function useHands({ flow, moment, regions, spots, offers, onBrowse }: Surroundings): Hands {
  const { prompt, step, warning, picks } = moment;
  const pointer = useActorRef(pointerChart);
  const heldKey = useSelector(pointer, ({ context }) => context.held);
  const dragging = useSelector(pointer, (state) => state.matches('dragging'));
  const [peeked, setPeeked] = useState<{ choice: Choice; prompt: Prompt } | null>(null);
  const [refused, setRefused] = useState<{ step: number; why: string | null } | null>(null);
  const spotNamed = (key: string | null): Spot | undefined => spots.find((spot) => spot.key === key);
  const grip = gripOn(spotNamed(heldKey), prompt, offers);
  const refuse = (why: string | null): void => setRefused({ step, why });

  useEffect(() => pointer.send({ type: warning === null ? 'reset' : 'warn' }), [pointer, step, warning]);

  const aimed = grip?.lands === 'enemy' || grip?.lands === 'unit' ? grip.main?.choice : grip?.pilot?.choice;
  useEffect(() => {
    if (!aimed) return;
    let wanted = true;
    void flow.peek(aimed).then((draft) => {
      const next = draft?.next?.prompt;
      if (wanted && isAiming(next)) setPeeked({ choice: aimed, prompt: next });
    });
    return (): void => void (wanted = false);
  }, [flow, aimed]);

  function choose({ choice }: Option): void {
    pointer.send({ type: 'reset' });
    refuse(null);
    if (!prompt?.gather || choice.kind === 'done') return flow.answer([choice]);
    const takesBack = prompt.kind !== 'divide' && picks.some((each) => sameChoice(each, choice));
    flow.pick(choice, takesBack ? -1 : 1);
  }

  function receives(held: Grip, spot: Spot | undefined, point: Point): boolean {
    if (held.lands === 'field') return contains(regions.field, point);
    if (held.lands === 'unit') return spot?.kind === 'unit';
    const attackable = spot?.kind === 'unit' || spot?.kind === 'base';
    return held.lands === 'enemy' && attackable && spot.seat !== held.spot.seat;
  }

  const onTapped = useEffectEvent((key: string | null): void => {
    const spot = spotNamed(key);
    onBrowse(spot?.kind === 'pile' ? key : null);
    if (!spot || spot.kind === 'pile') return;
    const [option] = offers.onTable.get(spot.key) ?? [];
    if (option) choose(option);
    else if (!prompt && spot.kind === 'hand') flow.pickEarly(spot.card.handle);
    else refuse(whyNot(prompt, spot.handle));
  });

  const onDropped = useEffectEvent((held: string, key: string | null, point: Point): void => {
    const [source, target] = [spotNamed(held), spotNamed(key)];
    const dropped = gripOn(source, prompt, offers);
    if (!dropped) {
      if (!source || target?.kind === 'hand' || !(target || contains(regions.field, point))) return;
      return onTapped(held);
    }
    if (!receives(dropped, target, point)) return;
    const boards = dropped.lands === 'field' && isBoarding(dropped, target);
    if (boards && !dropped.pilot) return refuse(NO_PILOTING);
    const way = boards ? dropped.pilot : dropped.main;
    const lead = way ? [way.choice] : [];
    if (dropped.lands === 'field' && !boards) return flow.answer(lead);
    flow.answer(async () => {
      const next = lead[0] ? (await flow.peek(lead[0]))?.next?.prompt : prompt;
      // Another question comes before the target, which is then asked for again.
      if (!isAiming(next)) return lead;
      const option = optionFor(next, target?.handle ?? null);
      if (!option) refuse(whyNot(next, target?.handle ?? null) ?? 'That is not a legal target.');
      return option ? [...lead, option.choice] : [];
    });
  });

  useEffect(() => {
    const subscriptions = [
      pointer.on('tapped', ({ key }) => onTapped(key)),
      pointer.on('dropped', ({ held, key, point }) => onDropped(held, key, point)),
    ];
    return (): void => subscriptions.forEach((each) => each.unsubscribe());
  }, [pointer]);

  function pressOn(spot: Spot | undefined, point: Point, touch: boolean): void {
    const holds = gripOn(spot, prompt, offers) !== null;
    const pickable = prompt
      ? offers.onTable.has(spot?.key ?? '')
      : earlyLimit(moment.table, moment.update.seat) > 0;
    const press: Press = {
      key: spot?.key ?? null,
      point,
      grip: holds ? 'hold' : pickable && spot?.kind === 'hand' ? 'drag' : null,
      // A click on another usable card selects that one, rather than playing this one onto it.
      receives:
        grip !== null &&
        receives(grip, spot, point) &&
        !(holds && grip.lands === 'field' && !(grip.pilot && isBoarding(grip, spot))),
      touch,
    };
    // Said at once, since a card that cannot be used never starts a drag.
    refuse(grip === null && !holds ? whyNot(prompt, spot?.handle ?? null) : null);
    if (holds) onBrowse(null);
    pointer.send({ type: 'press', press });
  }

  return {
    pointer,
    grip,
    heldKey,
    dragging,
    aim: aimed && peeked?.choice === aimed ? peeked.prompt : isAiming(prompt) ? prompt : null,
    refusal: refused?.step === step ? refused.why : null,
    choose,
    press: (point, touch) => pressOn(spotAt(spots, point) ?? undefined, point, touch),
    release: (point) => pointer.send({ type: 'release', point, key: spotAt(spots, point)?.key ?? null }),
    activate(spot): void {
      const point = centreOf(spot.box);
      pressOn(spot, point, false);
      pointer.send({ type: 'release', point, key: spot.key });
    },
    cancel(): void {
      refuse(null);
      pointer.send({ type: 'reset' });
      if (heldKey === null && (moment.drafting || picks.length > 0 || warning !== null)) flow.cancel();
    },
  };
}
