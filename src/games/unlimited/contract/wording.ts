export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const articleFor = (name: string): string => (/^\[?(?!uni)([aeiou]|x-)/i.test(name) ? 'an' : 'a');

/** "1 card", "3 cards". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** What prompts call one of several opponents. Screens put the player's name in its place. */
export const seatName = (seat: number): string => `Player ${seat + 1}`;
