export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) console.log(lines.map(oneLine).join('\n'));
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function warn(text: string): void {
  console.error(`holotable: ${oneLine(text)}`);
}

/** Keeps text from files and arguments from breaking a line or steering the terminal. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trimEnd();
}
