export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 card", "3 cards". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
