import { Sprite } from 'pixi.js';
import type { Handle } from '../../../games/unlimited/contract/basics.ts';
import type { Place } from '../../../games/unlimited/contract/events.ts';
import { Arrow } from '../../table/arrow.ts';
import { floatText } from '../../table/floating-text.ts';
import { centreOf, type Point } from '../../table/geometry.ts';
import { Pieces, type Journey, type PieceLook } from '../../table/pieces.ts';
import { ripple } from '../../table/ripple.ts';
import { Stage } from '../../table/stage.ts';
import { drawBackdrop } from '../faces/backdrop.ts';
import { COLOURS } from '../faces/palette.ts';
import { keyOf, PILES, spotOf, type Regions, type Spot } from '../layout.ts';
import { LUNGE_MILLISECONDS, type Beat, type Cue, type Trip } from './beats.ts';

const TONES = { harm: COLOURS.red, help: COLOURS.green, shield: COLOURS.cyan } as const;

/** The canvas: the backdrop, the cards, the arrow and whatever flies over them. */
export class Board {
  readonly stage: Stage;
  readonly arrow: Arrow;
  /** For an attack on two units. */
  readonly secondArrow: Arrow;
  readonly #pieces: Pieces;
  readonly #backdrop = new Sprite();
  #regions: Regions | null = null;
  #spots: readonly Spot[] = [];
  #beat: Beat | null = null;
  #carried: string | null = null;

  private constructor(stage: Stage) {
    this.stage = stage;
    this.#pieces = new Pieces(stage);
    this.arrow = new Arrow(stage);
    this.secondArrow = new Arrow(stage);
    stage.root.addChild(this.#backdrop, this.#pieces.layer, this.secondArrow.layer, this.arrow.layer);
  }

  static async create(): Promise<Board> {
    return new Board(await Stage.create());
  }

  setOut(regions: Regions, density: number): void {
    const old = this.#regions && this.#backdrop.texture;
    this.#regions = regions;
    this.stage.resize(regions.size, density);
    this.#backdrop.texture = this.stage.paint(regions.size, (pen) => drawBackdrop(pen, regions));
    old?.destroy(true);
  }

  /** Brings the cards to their places. A beat's trips and cues are played the first time that it is given. */
  show(spots: readonly Spot[], looks: readonly PieceLook[], beat: Beat | null): void {
    const fresh = beat === this.#beat ? null : beat;
    const known = [...spots, ...this.#spots];
    this.#beat = beat;
    this.#spots = spots;
    this.#pieces.arrange(looks, fresh?.trips.map((trip) => this.#journey(trip, known)) ?? []);
    for (const cue of fresh?.cues ?? []) this.#perform(cue, known);
  }

  /** Paints faces ahead of time. Says whether there is room for more. */
  prepare(looks: readonly PieceLook[]): boolean {
    return this.#pieces.prepare(looks);
  }

  carry(key: string, point: Point): void {
    if (key !== this.#carried) this.putDown();
    this.#carried = key;
    this.#pieces.carry(key, point);
  }

  putDown(): void {
    if (this.#carried !== null) this.#pieces.release(this.#carried);
    this.#carried = null;
  }

  #journey({ from, to }: Trip, spots: readonly Spot[]): Journey {
    return {
      keys: [from.handle, to.handle].flatMap((handle) => (handle === null ? [] : [keyOf(handle)])),
      from: this.#pointOf(from, spots),
      to: this.#pointOf(to, spots),
      flips: (from.zone === 'leader') !== (to.zone === 'leader'),
    };
  }

  #pointOf({ zone, seat, host }: Place, spots: readonly Spot[]): Point | null {
    const name = [...PILES, 'leader' as const].find((each) => each === zone);
    const area = name ? this.#regions?.quarters[seat]?.[name] : spotOf(spots, host?.handle)?.frame;
    return area ? centreOf(area) : null;
  }

  #perform(cue: Cue, spots: readonly Spot[]): void {
    const frameOf = (handle: Handle): Spot['frame'] | undefined => spotOf(spots, handle)?.frame;
    if (cue.kind === 'lunge') {
      const target = frameOf(cue.defender);
      if (target) this.#pieces.lunge(keyOf(cue.attacker), centreOf(target), LUNGE_MILLISECONDS);
    }
    if (cue.kind !== 'float' && cue.kind !== 'pulse') return;
    const frame = frameOf(cue.on);
    if (!frame) return;
    if (cue.kind === 'pulse') return ripple(this.stage, frame, COLOURS.violet);
    ripple(this.stage, frame, TONES[cue.tone]);
    floatText(
      this.stage,
      cue.text,
      { x: centreOf(frame).x, y: frame.y + frame.height * 0.3 },
      TONES[cue.tone],
    );
    if (cue.tone === 'harm') this.#pieces.shake(keyOf(cue.on));
  }
}
