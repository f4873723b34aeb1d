import type { Choice } from '../../../games/legion/contract/choice.ts';
import type { Draft, Prompt, Scene } from '../../../games/legion/contract/table.ts';
import type { Drafted } from '../link.ts';
import { Store } from '../store.ts';

/** A question that is open, or would be after `first`: so a leader is dragged without pressing Move. */
export interface Offer {
  readonly first: readonly Choice[];
  readonly prompt: Prompt;
}

/** The draft after some choices. */
export interface Step extends Draft {
  /** All of them, from the start of the decision. */
  readonly choices: readonly Choice[];
  readonly move: Offer | null;
  readonly shot: Offer | null;
}

export interface TurnState {
  /** The first is the host's own question. There are none while the player is not asked. */
  readonly steps: readonly Step[];
  /** How often the steps have changed. */
  readonly changes: number;
  /** The host has yet to answer. */
  readonly busy: boolean;
  /** Why the last thing tried was not allowed. */
  readonly problem: string | null;
}

export interface Line {
  draft(choices: readonly Choice[]): Promise<Drafted>;
  /** `seen` is the draft that the player has on the screen. */
  commit(choices: readonly Choice[], seen: Draft): void;
}

const POSITIONAL: readonly Choice['kind'][] = ['move', 'steer', 'place', 'arrange'];

/** Whether a finished draft waits, so that a position can be adjusted or the odds be read first. */
function needsConfirming(draft: Draft, last: Choice, asked: Prompt | null): boolean {
  if (asked?.about === 'split' && last.kind === 'done') return false;
  return POSITIONAL.includes(last.kind) || last.kind === 'attack' || draft.attack !== null;
}

/** The player's answer to one decision of the host's, as it is built up and taken back. */
export class Turn extends Store<TurnState> {
  #line: Line | null = null;

  constructor() {
    super({ steps: [], changes: 0, busy: false, problem: null });
  }

  close(): void {
    this.#line = null;
    this.#show([]);
  }

  async open({ table, prompt }: Scene, line: Line): Promise<void> {
    this.#line = line;
    this.#show([]);
    const step = await stepOf(line, [], { table, prompt, events: [], stop: null, attack: null, pools: [] });
    if (this.#line === line) this.#show([step]);
  }

  /** With `amends`, the choice stands in for the last one made. */
  async take(choices: readonly Choice[], amends: boolean = false): Promise<void> {
    const line = this.#line;
    const { steps, busy } = this.get();
    const last = steps.at(-1);
    if (!line || !last || busy) return;
    this.set({ busy: true });
    const all = this.#joined(last, choices, amends);
    const tried = await line.draft(all);
    if (this.#line !== line) return;
    if ('refused' in tried) return this.set({ busy: false, problem: tried.refused });
    const step = await stepOf(line, all, tried.draft);
    if (this.#line !== line) return;
    if (step.stop && !needsConfirming(step, all.at(-1)!, last.prompt)) return this.#commit(step, last);
    this.#show([...(amends ? steps.slice(0, -1) : steps), step]);
  }

  /** What the choices would lead to. Nothing changes. */
  async peek(choices: readonly Choice[], amends: boolean = false): Promise<Drafted | null> {
    const last = this.get().steps.at(-1);
    return last && this.#line ? this.#line.draft(this.#joined(last, choices, amends)) : null;
  }

  takeBack(): void {
    const { steps, busy } = this.get();
    if (!busy && steps.length > 1) this.#show(steps.slice(0, -1));
  }

  confirm(): void {
    const { steps, busy } = this.get();
    const last = steps.at(-1);
    if (!busy && last?.stop) this.#commit(last, last);
  }

  complain(problem: string): void {
    this.set({ problem });
  }

  #show(steps: readonly Step[]): void {
    this.set({ steps, changes: this.get().changes + 1, busy: false, problem: null });
  }

  #joined({ choices: made }: Step, choices: readonly Choice[], amends: boolean): Choice[] {
    return [...(amends ? made.slice(0, -1) : made), ...choices];
  }

  #commit({ choices }: Step, seen: Step): void {
    this.set({ busy: true, problem: null });
    this.#line?.commit(choices, seen);
  }
}

async function stepOf(line: Line, choices: readonly Choice[], draft: Draft): Promise<Step> {
  const { prompt } = draft;
  const offer = async (action: 'move' | 'attack'): Promise<Offer | null> => {
    if (!prompt) return null;
    if (prompt.about === action || (action === 'attack' && prompt.about === 'split'))
      return { first: [], prompt };
    const opener = prompt.options.find(({ choice }) => choice.kind === 'action' && choice.action === action);
    const tried = opener && (await line.draft([...choices, opener.choice]));
    const next = tried && 'draft' in tried ? tried.draft.prompt : null;
    return opener && next?.about === action ? { first: [opener.choice], prompt: next } : null;
  };
  const [move, shot] = await Promise.all([offer('move'), offer('attack')]);
  return { ...draft, choices, move, shot };
}
