import type { Page } from '@playwright/test';

export interface Instruments {
  /** Passes the emulated GPU off as a real one, so that the table draws with WebGL. */
  webgl: boolean;
  /** Draws a sixteenth of the pixels, as is always done for WebGL. The layout is the same. */
  isBlurred?: boolean;
}

declare global {
  interface Window {
    gauges: {
      frames: number;
      textures(): number;
      contexts(): number;
      canvases(): number;
      leakCanvases(): void;
    };
  }
}

function install({ webgl }: Instruments) {
  const gl = WebGL2RenderingContext.prototype;
  const { getParameter, createTexture, deleteTexture } = gl;
  const UNMASKED_RENDERER = 0x9246;
  if (webgl)
    gl.getParameter = function (which) {
      return which === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, which);
    };

  const held = new WeakMap<WebGL2RenderingContext, Set<WebGLTexture | null>>();
  const contexts: WeakRef<WebGL2RenderingContext>[] = [];
  const live = () => contexts.flatMap((ref) => ref.deref() ?? []).filter((each) => !each.isContextLost());
  gl.createTexture = function () {
    if (!held.has(this)) contexts.push(new WeakRef(this));
    const texture = createTexture.call(this);
    held.set(this, (held.get(this) ?? new Set()).add(texture));
    return texture;
  };
  gl.deleteTexture = function (texture) {
    held.get(this)?.delete(texture);
    deleteTexture.call(this, texture);
  };

  let canvases: WeakRef<Element>[] = [];
  const leaked: unknown[] = [];
  const create = document.createElement.bind(document);
  document.createElement = (tag: string, options?: ElementCreationOptions) => {
    const element = create(tag, options);
    if (tag === 'canvas') canvases.push(new WeakRef(element));
    return element;
  };

  const [ask, later] = [requestAnimationFrame, setTimeout];
  window.requestAnimationFrame = (draw) => (window.gauges.frames++, ask(draw));
  // Pass and the result's buttons are dead for half a second, which would be most of a game's time.
  window.setTimeout = ((run: () => void, wait?: number) =>
    later(run, wait === 500 ? 0 : wait)) as typeof later;
  window.gauges = {
    frames: 0,
    textures: () => live().reduce((sum, context) => sum + held.get(context)!.size, 0),
    contexts: () => live().length,
    canvases: () => (canvases = canvases.filter((ref) => ref.deref())).length,
    leakCanvases: () => void leaked.push(canvases.map((ref) => ref.deref())),
  };
}

export async function instrument(page: Page, options: Instruments) {
  // tsx wraps the functions that it compiles in a call to this.
  await page.addInitScript('window.__name = (named) => named');
  await page.addInitScript(install, options);
}

/** What the page holds once its garbage is collected. Every canvas is a card's face, or could be. */
export async function holdings(page: Page) {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const counts = await page.evaluate(() => {
    const { textures, contexts, canvases } = window.gauges;
    return { textures: textures(), contexts: contexts(), canvases: canvases() };
  });
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { ...counts, nodes, listeners: jsEventListeners, megabytes: usedSize / 2 ** 20 };
}

interface TraceEvent {
  name: string;
  tid: number;
  pid: number;
  ts: number;
  dur?: number;
  /** Its thread's CPU time, in microseconds. */
  tdur?: number;
}

const SCRIPTS = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript'];

/** The CPU milliseconds of script that led up to each frame that the page drew, that frame's own included. */
export async function scriptPerFrame(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const frames = events.filter(({ name }) => name === 'FireAnimationFrame').sort((a, b) => a.ts - b.ts);
  const spent = frames.map(() => 0);
  let countedTo = 0;
  for (const { name, pid, tid, ts, dur = 0, tdur = 0 } of events.sort((a, b) => a.ts - b.ts)) {
    if (!SCRIPTS.includes(name) || pid !== frames[0]?.pid || tid !== frames[0].tid || ts < countedTo)
      continue;
    countedTo = ts + dur;
    const frame = frames.findIndex((each) => ts < each.ts + (each.dur ?? 0));
    if (frame >= 0) spent[frame]! += tdur / 1000;
  }
  return spent;
}
