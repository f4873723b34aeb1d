import type { Connection } from './connection.ts';
import { REQUESTS, Refusal, hostMessageSchema } from './messages.ts';
import type { HostMessage, Params, RequestType, Result, ScreenMessage } from './messages.ts';

/** What the host says without being asked. */
export type HostNews = Exclude<HostMessage, { type: 'reply' | 'refused' | 'beat' }>;

interface Waiting {
  resolve(result: unknown): void;
  reject(refusal: Refusal): void;
}

/** A screen's end of a connection: it checks each message, and pairs requests with their replies. */
export class HostClient {
  readonly #connection: Connection<ScreenMessage>;
  readonly #onNews: (news: HostNews) => void;
  readonly #waiting = new Map<number, Waiting>();
  #lastId = 0;
  #online = true;

  constructor(connection: Connection<ScreenMessage>, onNews: (news: HostNews) => void) {
    this.#connection = connection;
    this.#onNews = onNews;
    connection.receive(
      (message) => this.#receive(message),
      () => this.#goOffline(),
    );
  }

  /** Rejects with a `Refusal`, whose cause is `offline` if the link is down or drops before the reply. */
  async request<Type extends RequestType>(type: Type, params: Params<Type>): Promise<Result<Type>> {
    if (!this.#online) throw offline();
    const id = ++this.#lastId;
    const result = await new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#connection.send({ id, type, params });
    });
    return REQUESTS[type].result.parse(result) as Result<Type>;
  }

  close(): void {
    this.#connection.close();
    this.#goOffline();
  }

  #receive(data: unknown): void {
    const parsed = hostMessageSchema.safeParse(data);
    if (!parsed.success) {
      this.close();
      const text = 'The host sent a message that this version of Holotable cannot read.';
      this.#onNews({ type: 'closed', problem: { cause: 'version', text } });
      return;
    }
    const message = parsed.data;
    if (message.type === 'reply' || message.type === 'refused') {
      const waiting = this.#waiting.get(message.id);
      this.#waiting.delete(message.id);
      if (message.type === 'reply') waiting?.resolve(message.result);
      else waiting?.reject(new Refusal(message.problem.cause, message.problem.text));
    } else if (message.type !== 'beat') {
      this.#onNews(message);
    }
  }

  #goOffline(): void {
    this.#online = false;
    for (const waiting of this.#waiting.values()) waiting.reject(offline());
    this.#waiting.clear();
  }
}

export function offline(): Refusal {
  return new Refusal('offline', 'There is no connection to the host at the moment.');
}
