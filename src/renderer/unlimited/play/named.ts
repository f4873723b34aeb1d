import type { Prompt } from '../../../games/unlimited/contract/prompt.ts';
import type { Player, TableUpdate } from '../../../protocol/table.ts';
import type { TableLink } from '../table-props.ts';

/** The rules know no names, and call a seat "Player 2". */
const withNames = (text: string, players: readonly Player[]): string =>
  text.replace(/\bPlayer ([1-4])\b/g, (words, number: string) => players[Number(number) - 1]?.name ?? words);

function named(prompt: Prompt, players: readonly Player[]): Prompt {
  return {
    ...prompt,
    title: withNames(prompt.title, players),
    options: prompt.options.map((option) => ({ ...option, label: withNames(option.label, players) })),
    blocked: prompt.blocked.map((each) => ({ ...each, why: withNames(each.why, players) })),
  };
}

export interface NamingLink extends TableLink {
  /** The update that a renamed one was made from. */
  originOf(update: TableUpdate): TableUpdate;
}

/** The same link, whose prompts and hints call the players by their names. */
export function namingPlayers(link: TableLink): NamingLink {
  const origins = new WeakMap<TableUpdate, TableUpdate>();
  let players: readonly Player[] = [];
  return {
    originOf: (update) => origins.get(update) ?? update,
    subscribe: (listener) =>
      link.subscribe((update) => {
        const { table, prompt } = update.scene;
        ({ players } = update);
        const renamed = { ...update, scene: { table, prompt: prompt && named(prompt, players) } };
        origins.set(renamed, update);
        listener(renamed);
      }),
    async draft(decision, choices) {
      const draft = await link.draft(decision, choices);
      return draft?.next
        ? { ...draft, next: { ...draft.next, prompt: named(draft.next.prompt, players) } }
        : draft;
    },
    choose: (decision, choices) => link.choose(decision, choices),
    undo: () => link.undo(),
    hint: async (decision) =>
      (await link.hint(decision)).map((hint) => ({ ...hint, text: withNames(hint.text, players) })),
  };
}
