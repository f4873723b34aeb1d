import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import { RULES_VERSION } from '../../../src/games/unlimited/contract/version.ts';
import { PROTOCOL_VERSION, type Ticket } from '../../../src/protocol/lan.ts';
import type { HostMessage } from '../../../src/protocol/messages.ts';
import { readPageAddress } from '../../../src/protocol/socket-link.ts';

export const helloWith = (ticket: Ticket) => ({
  type: 'hello',
  protocol: PROTOCOL_VERSION,
  rules: RULES_VERSION,
  ticket,
});

/** A bare socket to a host that the test started, for saying what no screen would. */
export async function wireTo(url: string, options: ClientOptions = {}) {
  const socket = new WebSocket(readPageAddress(url).socketUrl, options);
  onTestFinished(() => socket.terminate());
  const heard: HostMessage[] = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  const closed = new Promise<number>((resolve) => socket.once('close', resolve));
  socket.on('error', () => {});
  await once(socket, 'open');
  return {
    socket,
    heard,
    closed,
    say: (message: unknown) => socket.send(JSON.stringify(message)),
    /** Why the host closed it, once it has. */
    async problem() {
      await closed;
      const last = heard.at(-1);
      return last?.type === 'closed' ? last.problem : null;
    },
  };
}

export async function admittedWire(url: string, ticket: Ticket) {
  const wire = await wireTo(url);
  wire.say(helloWith(ticket));
  const isIn = () => wire.heard.some(({ type }) => type === 'chat');
  await vi.waitUntil(isIn, { timeout: 20_000, interval: 2 });
  return wire;
}
