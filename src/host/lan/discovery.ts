import { randomBytes } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import { isIPv4 } from 'node:net';
import { hostname } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import { Bonjour, type Browser, type Service } from 'bonjour-service';
import { z } from 'zod';
import { RULES_VERSION } from '../../games/unlimited/contract/version.ts';
import { PROTOCOL_VERSION, type NearbyTable } from '../../protocol/lan.ts';
import { plainText } from '../plain-text.ts';
import { isLoopback, networkAddresses, withPort } from './invitation.ts';

const SERVICE_TYPE = 'holotable';
const ASK_MS = 2_000;
/** A host that is killed says no goodbye, so a table drops off the list when it stops answering. */
const FORGET_MS = 3.5 * ASK_MS;
const GOODBYE_MS = 300;
const MAX_TABLES = 50;
const MAX_NAME = 60;
const VERSIONS = { protocol: String(PROTOCOL_VERSION), rules: String(RULES_VERSION) };

const foundSchema = z.object({
  name: z.string(),
  port: z.int().min(1).max(65_535),
  referer: z.object({ address: z.ipv4() }),
  txt: z.object({ name: z.string(), protocol: z.string(), rules: z.string() }),
});

interface Advert {
  /** The hosting player's; with null, the machine's. */
  readonly name: string | null;
  readonly port: number;
}

/** Tells the network of this machine's tables, and finds others', by mDNS. The join code is never in it. */
export class Discovery {
  readonly #address: string | undefined;
  readonly #instance = `holotable-${randomBytes(4).toString('hex')}`;
  #advertisers: Bonjour[] = [];
  #advertised = '';
  #goodbyes: Promise<unknown> = Promise.resolve();

  /** With an address, only that interface is used; with a loopback one, none is. */
  constructor(address: string | undefined) {
    this.#address = address;
  }

  advertise(advert: Advert | null): void {
    const interfaces = this.#interfaces();
    const wanted = JSON.stringify([advert, interfaces]);
    if (wanted === this.#advertised) return;
    this.#advertised = wanted;
    this.#goodbyes = Promise.all([this.#goodbyes, ...this.#advertisers.splice(0).map(sayGoodbye)]);
    if (!advert) return;
    const txt = { ...VERSIONS, name: advert.name ?? hostname().slice(0, MAX_NAME) };
    const service = {
      name: this.#instance,
      host: `${this.#instance}.local`,
      type: SERVICE_TYPE,
      port: advert.port,
    };
    this.#advertisers = interfaces.map(openOn);
    for (const bonjour of this.#advertisers) bonjour.publish({ ...service, txt, probe: false });
  }

  /** Reports the list now and whenever it changes. Returns a stop. */
  search(report: (tables: NearbyTable[]) => void): () => void {
    const found = new Map<string, { table: NearbyTable; at: number }>();
    const searchers = new Map<string, { bonjour: Bonjour; browser?: Browser }>();
    let reported: NearbyTable[] | null = null;

    const reportChanges = (): void => {
      const tables = [...found.values()].map(({ table }) => table);
      if (!isDeepStrictEqual(tables, reported)) report(tables);
      reported = tables;
    };
    const onFound = (service: Service): void => {
      const table = tableOf(service);
      if (!table || (!found.has(service.name) && found.size >= MAX_TABLES)) return;
      found.set(service.name, { table, at: Date.now() });
      reportChanges();
    };
    const ask = (): void => {
      for (const [name, { at }] of found) if (Date.now() - at > FORGET_MS) found.delete(name);
      reportChanges();
      for (const address of this.#interfaces()) {
        const searcher = searchers.get(address) ?? { bonjour: openOn(address) };
        searchers.set(address, searcher);
        searcher.browser?.stop();
        searcher.browser = searcher.bonjour.find({ type: SERVICE_TYPE }, onFound);
      }
    };

    ask();
    const asking = setInterval(ask, ASK_MS);
    return () => {
      clearInterval(asking);
      for (const { bonjour } of searchers.values()) bonjour.destroy();
    };
  }

  async close(): Promise<void> {
    this.advertise(null);
    await this.#goodbyes;
  }

  #interfaces(): string[] {
    if (isLoopback(this.#address)) return [];
    return (this.#address === undefined ? networkAddresses() : [this.#address]).filter((each) =>
      isIPv4(each),
    );
  }
}

/** One socket for each interface: a network with no router has no default one to send from. */
function openOn(address: string): Bonjour {
  // Where mDNS fails, a typed address still works. The library passes on neither its socket's options nor errors.
  const ignore = (): void => {};
  const bonjour = new Bonjour({ interface: address, bind: '0.0.0.0' } as object, ignore);
  (bonjour as unknown as { server: { mdns: EventEmitter } }).server.mdns.on('error', ignore);
  return bonjour;
}

async function sayGoodbye(bonjour: Bonjour): Promise<void> {
  await new Promise((resolve) => {
    bonjour.unpublishAll(resolve);
    setTimeout(resolve, GOODBYE_MS).unref();
  });
  bonjour.destroy();
}

function tableOf(service: Service): NearbyTable | null {
  const found = foundSchema.safeParse(service).data;
  if (!found) return null;
  return {
    name: plainText(found.txt.name).slice(0, MAX_NAME),
    address: withPort(found.referer.address, found.port),
    compatible: found.txt.protocol === VERSIONS.protocol && found.txt.rules === VERSIONS.rules,
  };
}
