import type { About, Choice } from '../../../games/legion/contract/choice.ts';
import type { Option, Prompt } from '../../../games/legion/contract/table.ts';

// Which answers to a question stand in the bar, and which in a tray.

type Entry = Option | Prompt['refused'][number];

const ACTION_ORDER = ['move', 'attack', 'aim', 'dodge', 'recover', 'standby'];
const ALWAYS_IN_BAR: readonly Choice['kind'][] = ['yes', 'done', 'draw', 'pass', 'action'];
/** These have the attack tray or the hand of cards. */
const SHOWN_ELSEWHERE: readonly About[] = ['attack', 'split', 'command'];
const NEVER_LISTED: readonly About[] = [...SHOWN_ELSEWHERE, 'action', 'reroll'];
const ROOM_IN_LETTERS = 84;

export const standsInBar = ({ choice }: Option): boolean => ALWAYS_IN_BAR.includes(choice.kind);

/** Whether the options are spots on the table, or too many for the bar. */
export function listsInTray({ about, options }: Prompt): boolean {
  if (NEVER_LISTED.includes(about)) return false;
  const letters = options.reduce((sum, { label }) => sum + label.length + 5, 0);
  const spots = about === 'move' || about === 'place' || options[0]!.choice.kind === 'marker';
  return (spots || letters > ROOM_IN_LETTERS) && !options.every(standsInBar);
}

/** An action or a number keeps its place whether or not it is the default, so that the hand learns where it is. */
function placeOf({ choice }: Entry): number {
  if (choice.kind === 'count') return choice.n;
  if (choice.kind !== 'action') return ACTION_ORDER.length + 1;
  return ACTION_ORDER.includes(choice.action) ? ACTION_ORDER.indexOf(choice.action) : ACTION_ORDER.length;
}

/** `usual` is the default, or what the player has selected in its place. */
export function barEntries(prompt: Prompt, usual: Option): Entry[] {
  const { about, options, refused } = prompt;
  const brief = usual !== options[0] || SHOWN_ELSEWHERE.includes(about) || listsInTray(prompt);
  const shown = brief
    ? [usual, ...options.filter((option) => option !== usual && standsInBar(option))]
    : options;
  return [...shown, ...(about === 'action' ? refused : [])].sort((a, b) => placeOf(a) - placeOf(b));
}
