/** A page that has loaded asks for a connection of its own on this IPC channel. */
export const OPEN_CHANNEL = 'holotable:open';
export const MESSAGE_CHANNEL = 'holotable:message';

/** All that the desktop window's page can do beyond what a web page can. It is `window.holotable`. */
export interface Bridge {
  send(message: unknown): void;
  /** Opens the connection. */
  receive(listener: (message: unknown) => void): void;
}
