import 'pixi.js/unsafe-eval';
import { Easing, Group, Tween } from '@tweenjs/tween.js';
import { CanvasRenderer, CanvasSource, Container, Texture, Ticker, WebGLRenderer } from 'pixi.js';
import type { Size } from './geometry.ts';
import { painted, type Pen } from './paint.ts';

export type Ease = (share: number) => number;

type Renderer = WebGLRenderer | CanvasRenderer;

const RESTORED_WITHIN_MILLISECONDS = 2_000;

/** Where WebGL is missing or only emulated, a 2D canvas is much the quicker. */
function hasGpu(): boolean {
  const context = document
    .createElement('canvas')
    .getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const details = context?.getExtension('WEBGL_debug_renderer_info');
  const name: unknown = details && context?.getParameter(details.UNMASKED_RENDERER_WEBGL);
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null && !/swiftshader|llvmpipe/i.test(String(name));
}

/**
 * Given a resolution at the start, PixiJS divides the canvas's size by it and multiplies again. Where that does
 * not come out whole, it resizes the canvas, which wipes it. So the resolution is set afterwards.
 */
export function textureOf(resource: HTMLCanvasElement, density: number): Texture {
  const source = new CanvasSource({ resource, resolution: 1 });
  source.resolution = density;
  return new Texture({ source });
}

async function started(renderer: Renderer): Promise<Renderer> {
  await renderer.init({
    background: '#05080f',
    antialias: false,
    gcActive: false,
    skipExtensionImports: true,
  });
  // PixiJS would keep an animation frame running for housekeeping. We free our own textures.
  Ticker.system.stop();
  return renderer;
}

/** A PixiJS canvas that draws a frame only when something has changed or is moving. */
export class Stage {
  readonly root = new Container();
  /** Device pixels to one unit of the table. */
  density = 1;
  /** 1 is normal; at 0 every motion ends as it starts. */
  speed = 1;
  #renderer: Renderer;
  readonly #tweens = new Group();
  #frame: number | null = null;
  #destroyed = false;

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
    let patience: ReturnType<typeof setTimeout> | undefined;
    renderer.canvas.addEventListener('webglcontextlost', () => {
      if (!this.#destroyed) patience = setTimeout(() => void this.#fallBack(), RESTORED_WITHIN_MILLISECONDS);
    });
    renderer.canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(patience);
      this.redraw();
    });
  }

  static async create(): Promise<Stage> {
    return new Stage(await started(hasGpu() ? new WebGLRenderer() : new CanvasRenderer()));
  }

  /** The graphics card has gone and not come back, so a 2D canvas takes the place of its own. */
  async #fallBack(): Promise<void> {
    const fresh = await started(new CanvasRenderer());
    if (this.#destroyed) return fresh.destroy();
    const lost = this.#renderer;
    this.#renderer = fresh;
    // The list of what to draw was made for the other renderer.
    if (this.root.renderGroup) this.root.renderGroup.structureDidChange = true;
    lost.canvas.replaceWith(fresh.canvas);
    this.resize({ width: lost.screen.width, height: lost.screen.height }, this.density);
    lost.destroy();
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  resize(size: Size, density: number): void {
    this.density = density;
    this.#renderer.resize(size.width, size.height, density);
    this.redraw();
  }

  /** A texture painted with Canvas 2D at the screen's density. The caller destroys it. */
  paint(size: Size, draw: (pen: Pen) => void): Texture {
    return textureOf(painted(size, this.density, draw), this.density);
  }

  redraw(): void {
    if (this.#destroyed) return;
    this.#frame ??= requestAnimationFrame(() => {
      this.#tweens.update();
      this.#frame = null;
      this.#renderer.render(this.root);
      if (this.#tweens.getAll().length > 0) this.redraw();
    });
  }

  /** Calls `step` with a share that runs from 0 to 1, then `done`. Returns a way to stop it where it is. */
  animate(
    milliseconds: number,
    step: (share: number) => void,
    done?: () => void,
    ease: Ease = Easing.Cubic.Out,
  ): () => void {
    this.redraw();
    if (this.speed === 0) {
      step(1);
      done?.();
      return (): void => {};
    }
    const tween = new Tween({ share: 0 });
    const stop = (): void => this.#tweens.remove(tween);
    step(0);
    tween
      .to({ share: 1 }, milliseconds / this.speed)
      .easing(ease)
      .onUpdate(({ share }) => step(share))
      .onComplete(() => {
        stop();
        done?.();
      })
      .start();
    this.#tweens.add(tween);
    return stop;
  }

  finishMotion(): void {
    for (const tween of this.#tweens.getAll()) tween.end();
    this.redraw();
  }

  destroy(): void {
    this.#destroyed = true;
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#tweens.removeAll();
    this.root.destroy({ children: true, texture: true, textureSource: true });
    this.#renderer.destroy({ removeView: true });
  }
}
