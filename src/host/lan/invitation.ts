import { randomInt } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Invitation } from '../../protocol/shapes.ts';

export const LAN_PORT = 7420;

/** No two of these are easily taken for each other. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 6;
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|virtual|vmware/i;

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

export function bareCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
}

export function isLoopback(address: string | undefined): boolean {
  return address === 'localhost' || address === '::1' || (address?.startsWith('127.') ?? false);
}

export function withPort(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** The addresses by which another machine may reach this one, the likeliest first. */
export function networkAddresses(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(({ internal, address }) => !internal && !address.startsWith('fe80:'))
    .map(({ name, family, address }) => ({
      address,
      doubt:
        (VIRTUAL_INTERFACE.test(name) ? 4 : 0) +
        (family === 'IPv6' ? 2 : address.startsWith('169.254.') ? 1 : 0),
    }))
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** The code rides in the fragment, which a browser sends to nobody. */
export function invitationTo(code: string, hosts: readonly string[], port: number): Invitation {
  const addresses = (hosts.length > 0 ? hosts : ['127.0.0.1']).map((host) => withPort(host, port));
  return { code, addresses, urls: addresses.map((address) => `http://${address}/#code=${code}`) };
}
