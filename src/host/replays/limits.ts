import { MAX_REPLAY_BYTES } from '../../protocol/replays.ts';

/** On a file from elsewhere, and so on what is handed out. docs/replays.md states them. */
export const REPLAY_LIMITS = { lines: 20_000, headerLength: 64 * 1024, unpackedBytes: 256 * 1024 * 1024 };

export const overLimit = (limit: number, what: string): Error =>
  new Error(`It has more than the limit of ${limit.toLocaleString('en')} ${what}.`);

export function checkSize(bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES)
    throw new Error(`It is larger than the limit of ${MAX_REPLAY_BYTES / 1024 / 1024} MB.`);
}

export function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    if (lines.push(line) > REPLAY_LIMITS.lines) throw overLimit(REPLAY_LIMITS.lines, 'lines');
  }
  return lines;
}

export function checkHeader(line = ''): void {
  if (line.length > REPLAY_LIMITS.headerLength)
    throw overLimit(REPLAY_LIMITS.headerLength, 'characters about its players');
}
