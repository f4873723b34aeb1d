import { isIPv6 } from 'node:net';
import { Refusal } from '../../protocol/messages.ts';
import { LAN_PORT } from './invitation.ts';

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Reads an address as people type or paste it. `code` is empty unless it is a whole invitation. */
export function readAddress(typed: string): Address & { readonly code: string } {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/^[\s<"'“‘]+|[\s>"'”’.,]+$/g, '');
  const [, authority = '', rest = ''] = /^(?:[a-z]+:\/\/)?([^/?#]*)(.*)$/is.exec(text) ?? [];
  const code = /[#?&]code=([\w-]{1,40})/i.exec(rest)?.[1] ?? '';
  if (isIPv6(authority)) return { host: authority, port: LAN_PORT, code };

  const [, bracketed, name, port = LAN_PORT] =
    /^(?:\[(.+)\]|([\p{L}\d_.-]+))(?:\s*:\s*(\d+))?$/u.exec(authority) ?? [];
  const host = bracketed !== undefined && isIPv6(bracketed) ? bracketed : name && plainName(name);
  if (!host) {
    const start = text === '' ? 'The address is missing.' : `"${text}" is not an address.`;
    throw new Refusal(
      'address',
      `${start} Type the one on the host’s screen, such as 192.168.1.5:${LAN_PORT}.`,
    );
  }
  if (Number(port) < 1 || Number(port) > 65_535) throw new Refusal('address', `There is no port ${port}.`);
  return { host, port: Number(port), code };
}

/** The system would read 192.168.1 as 192.168.0.1, and 010 as 8, so numbers are checked here. */
function plainName(name: string): string | null {
  if (!/^[\d.]+$/.test(name)) return name.toLowerCase();
  const parts = name.split('.');
  const isValid = parts.length === 4 && parts.every((part) => part !== '' && Number(part) <= 255);
  return isValid ? parts.map(Number).join('.') : null;
}
