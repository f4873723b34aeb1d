import { connect } from 'node:net';
import { WebSocket } from 'ws';
import { Refusal } from '../../protocol/messages.ts';
import { MAX_REPLAY_BYTES } from '../../protocol/replays.ts';
import { GUEST_PATH, type Socket } from '../../protocol/socket-link.ts';
import { errorCode } from '../errors.ts';
import type { Address } from './address.ts';
import { withPort } from './invitation.ts';

/** The largest message is a game's record, whose quotation marks are escaped in it. */
const MAX_MESSAGE_BYTES = 2 * MAX_REPLAY_BYTES;

/** Opens sockets to one host, and can say why the last one failed. */
export class Dialler {
  readonly #address: Address;
  #reached = false;
  #failure = '';

  constructor(address: Address) {
    this.#address = address;
  }

  readonly open = (): Socket => {
    const { host, port } = this.#address;
    this.#reached = false;
    this.#failure = '';
    // A URL cannot hold every address (fe80::1%en0), and the host would not know every name for itself.
    return new WebSocket(`ws://holotable${GUEST_PATH}`, {
      maxPayload: MAX_MESSAGE_BYTES,
      perMessageDeflate: false,
      createConnection: () =>
        connect({ host, port, noDelay: true })
          .once('connect', () => (this.#reached = true))
          .on('error', (error) => (this.#failure = errorCode(error))),
    });
  };

  get refusal(): Refusal {
    return diagnose(this.#address, this.#reached, this.#failure);
  }
}

/** `failure` is the system's error code, or empty if nothing answered in time. */
export function diagnose({ host, port }: Address, reached: boolean, failure: string): Refusal {
  const where = withPort(host, port);
  const toCheck = 'Check the address on the host’s screen';
  if (reached)
    return new Refusal('address', `What answers at ${where} is not a Holotable table. ${toCheck}.`);
  switch (failure) {
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new Refusal('address', `No machine named ${host} was found. ${toCheck}, and type its numbers.`);
    case 'ECONNREFUSED':
      return new Refusal('address', `No table is open at ${where}. ${toCheck}, the port too.`);
    case 'ENETUNREACH':
    case 'EADDRNOTAVAIL':
    case 'EINVAL':
      return new Refusal('address', `${host} is not on a network that this machine is on. ${toCheck}.`);
    case 'EHOSTUNREACH':
    case 'EHOSTDOWN':
      return new Refusal(
        'address',
        `${host} cannot be reached. ${toCheck}; if it is right, check the firewall.`,
      );
    default:
      return new Refusal(
        'firewall',
        `${where} does not answer. A firewall is probably in the way: let Holotable through on the host’s ` +
          'machine. Guest Wi-Fi often keeps machines apart, too.',
      );
  }
}
