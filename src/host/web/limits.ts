/** What one socket may cost the host. docs/lan.md states them. */
export const LIMITS = {
  messageBytes: 128 * 1024,
  messagesPerSecond: 50,
  /** How many may come at once after a quiet spell. */
  messageBurst: 200,
  connections: 128,
  connectionsPerAddress: 48,
  helloMs: 5_000,
  backlogBytes: 4 * 1024 * 1024,
  beatMs: 2_000,
  silenceMs: 6_000,
  /** Wrong codes from one address before it has to wait. The wait then doubles with each. */
  freeGuesses: 3,
  firstWaitMs: 1_000,
  longestWaitMs: 60_000,
  spectators: 16,
  /** After this long away, a guest's seat in a lobby may go to a newcomer. */
  awayMs: 10 * 60_000,
};
export type Limits = Readonly<typeof LIMITS>;
