/**
 * A line between a screen and a host, over Electron IPC or a WebSocket. Messages are plain JSON values, and
 * whoever receives one checks it against a schema.
 */
export interface Connection<Outgoing> {
  send(message: Outgoing): void;
  /** Called once, by whoever reads this end. */
  receive(onMessage: (message: unknown) => void, onClose: () => void): void;
  close(): void;
}
