import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { WebSocketServer, type WebSocket } from 'ws';
import { describeError, errorCode } from '../errors.ts';
import type { Limits } from './limits.ts';
import { foreignness } from './origin.ts';
import type { Pages } from './pages.ts';
import { SocketConnection } from './socket-connection.ts';

const PORTS_TO_TRY = 20;
const LAST_PORT = 65_535;
/** Room for a browser's page loads beside its WebSocket. */
const TCP_PER_CONNECTION = 4;
/** A message up to this many times the limit is read and answered; a larger one is cut off with code 1009. */
const OVERSIZE_TO_ANSWER = 4;
const GOODBYE_MS = 500;

export interface Caller {
  readonly connection: SocketConnection;
  readonly address: string;
  readonly query: URLSearchParams;
}

export interface ListenerOptions {
  /** With none, every interface. */
  readonly address: string | undefined;
  /** If it is busy, the next is tried. */
  readonly port: number;
  readonly pages: Pages;
  /** Who answers a WebSocket, by path. */
  readonly doors: Readonly<Record<string, (caller: Caller) => void>>;
  readonly limits: Limits;
}

/** One port: the pages over HTTP, and WebSockets. */
export class Listener {
  readonly #options: ListenerOptions;
  readonly #server: Server;
  readonly #upgrader: WebSocketServer;
  readonly #callers = new Set<Caller>();
  readonly #sockets = new Map<Socket, string>();
  #port = 0;

  static async open(options: ListenerOptions): Promise<Listener> {
    const listener = new Listener(options);
    await listener.#listen();
    return listener;
  }

  private constructor(options: ListenerOptions) {
    this.#options = options;
    const { helloMs, messageBytes, connections } = options.limits;
    const answer = getRequestListener(options.pages, { overrideGlobalObjects: false });
    const times = { headersTimeout: helloMs, requestTimeout: helloMs, connectionsCheckingInterval: 1_000 };
    this.#server = createServer(times, (request, response) => {
      const refusal = foreignness(request.headers);
      if (refusal === null) void answer(request, response);
      else response.writeHead(403, { 'Content-Type': 'text/plain' }).end(refusal);
    });
    this.#server.maxConnections = connections * TCP_PER_CONNECTION;
    this.#server.timeout = 6 * helloMs;
    this.#server.on('connection', (socket) => this.#count(socket));
    this.#server.on('upgrade', (request, socket, head) => this.#upgrade(request, socket, head));
    this.#upgrader = new WebSocketServer({ noServer: true, maxPayload: messageBytes * OVERSIZE_TO_ANSWER });
  }

  get port(): number {
    return this.#port;
  }

  /** The port is free at once. What has been sent gets a moment to arrive. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    for (const { connection } of this.#callers) connection.close();
    const impatience = setTimeout(() => this.#sockets.forEach((_, socket) => socket.destroy()), GOODBYE_MS);
    await closed;
    clearTimeout(impatience);
  }

  async #listen(): Promise<void> {
    const { address, port: first } = this.#options;
    const last = Math.min(LAST_PORT, first + PORTS_TO_TRY - 1);
    for (let port = first; port <= last; port++) {
      try {
        await once(this.#server.listen({ host: address, port }), 'listening');
        this.#port = (this.#server.address() as AddressInfo).port;
        // A connection that cannot be accepted, for want of file handles say, must not end the games.
        this.#server.on('error', () => {});
        return;
      } catch (error) {
        if (errorCode(error) === 'EADDRINUSE') continue;
        throw new Error(`Port ${port} cannot be used. ${describeError(error)}`, { cause: error });
      }
    }
    throw new Error(`Ports ${first} to ${last} are all busy.`);
  }

  #count(socket: Socket): void {
    const address = addressOf(socket);
    const others = [...this.#sockets.values()].filter((each) => each === address).length;
    if (others >= this.#options.limits.connectionsPerAddress * TCP_PER_CONNECTION)
      return void socket.destroy();
    this.#sockets.set(socket, address);
    socket.once('close', () => this.#sockets.delete(socket));
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const [path = '', query] = (request.url ?? '').split('?');
    const { doors } = this.#options;
    const isForeign = foreignness(request.headers) !== null;
    if (isForeign || !Object.hasOwn(doors, path)) {
      const status = isForeign ? '403 Forbidden' : '404 Not Found';
      socket.on('error', () => {});
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
        socket.destroy(),
      );
      return;
    }
    this.#upgrader.handleUpgrade(request, socket, head, (webSocket) => {
      const caller = this.#admit(webSocket, addressOf(request.socket), new URLSearchParams(query));
      if (caller) doors[path]!(caller);
    });
  }

  #admit(socket: WebSocket, address: string, query: URLSearchParams): Caller | null {
    const { limits } = this.#options;
    const caller = { connection: new SocketConnection(socket, limits), address, query };
    const neighbours = [...this.#callers].filter((each) => each.address === address).length;
    if (this.#callers.size >= limits.connections || neighbours >= limits.connectionsPerAddress) {
      const most = `${limits.connections} connections, and ${limits.connectionsPerAddress} from one address`;
      caller.connection.refuse({ cause: 'limit', text: `The host takes at most ${most}.` });
      return null;
    }
    this.#callers.add(caller);
    socket.once('close', () => this.#callers.delete(caller));
    return caller;
  }
}

function addressOf(socket: Socket): string {
  return (socket.remoteAddress ?? '').replace(/^::ffff:/, '');
}
