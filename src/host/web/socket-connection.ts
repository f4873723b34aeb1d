import type { WebSocket } from 'ws';
import type { Connection } from '../../protocol/connection.ts';
import { beatSchema, type HostMessage, type Problem } from '../../protocol/messages.ts';
import { parseJson } from '../versioned-json.ts';
import { Allowance } from './allowance.ts';
import type { Limits } from './limits.ts';

const POLICY_VIOLATION = 1008;
const GOODBYE_MS = 1_000;

/** The host's end of a WebSocket, held to the limits on size, rate, backlog and silence. */
export class SocketConnection implements Connection<HostMessage> {
  readonly #socket: WebSocket;
  readonly #limits: Limits;
  readonly #beating: NodeJS.Timeout;
  #onMessage: (message: unknown) => void = () => {};
  #onClose: () => void = () => {};
  #isOpen = true;
  #silentBeats = 0;
  readonly #allowance: Allowance;

  constructor(socket: WebSocket, limits: Limits) {
    this.#socket = socket;
    this.#limits = limits;
    this.#allowance = new Allowance(limits.messagesPerSecond, limits.messageBurst);
    this.#beating = setInterval(() => this.#beat(), limits.beatMs);
    socket.on('message', (data, isBinary) => this.#hear(data as Buffer, isBinary));
    socket.on('error', () => this.close());
    socket.on('close', () => this.close());
  }

  send(message: HostMessage): void {
    if (!this.#isOpen) return;
    const { backlogBytes } = this.#limits;
    if (this.#socket.bufferedAmount <= backlogBytes) this.#socket.send(JSON.stringify(message));
    else this.refuse({ cause: 'limit', text: `More than ${backlogBytes} bytes were waiting to be sent.` });
  }

  /** A later call hands the connection on to a new reader. */
  receive(onMessage: (message: unknown) => void, onClose: () => void): void {
    this.#onMessage = onMessage;
    this.#onClose = onClose;
  }

  refuse(problem: Problem): void {
    if (!this.#isOpen) return;
    this.#socket.send(JSON.stringify({ type: 'closed', problem } satisfies HostMessage));
    this.#socket.close(POLICY_VIOLATION, problem.cause);
    this.close();
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    clearInterval(this.#beating);
    this.#socket.close();
    setTimeout(() => this.#socket.terminate(), GOODBYE_MS).unref();
    // Not at once: a send can end here, in the middle of a table's round of its members.
    queueMicrotask(() => this.#onClose());
  }

  /** Silence is counted in beats, so that a host which was itself asleep or busy blames nobody. */
  #beat(): void {
    const { beatMs, silenceMs } = this.#limits;
    if (this.#silentBeats++ * beatMs >= silenceMs) this.close();
    else this.send({ type: 'beat' });
  }

  #hear(data: Buffer, isBinary: boolean): void {
    if (!this.#isOpen) return;
    this.#silentBeats = 0;
    const { messageBytes, messagesPerSecond } = this.#limits;
    if (data.length > messageBytes) {
      return this.refuse({ cause: 'limit', text: `A message was larger than ${messageBytes} bytes.` });
    }
    if (!this.#allowance.spend(1)) {
      return this.refuse({ cause: 'limit', text: `More than ${messagesPerSecond} messages a second came.` });
    }
    const message = isBinary ? undefined : parseJson(data.toString());
    if (message === undefined) this.refuse({ cause: 'request', text: 'A message was not JSON text.' });
    else if (!beatSchema.safeParse(message).success) this.#onMessage(message);
  }
}
