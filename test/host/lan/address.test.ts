import type { NetworkInterfaceInfo } from 'node:os';
import { describe, expect, it } from 'vitest';
import { readAddress } from '../../../src/host/lan/address.ts';
import { diagnose } from '../../../src/host/lan/dialler.ts';
import { invitationTo, networkAddresses } from '../../../src/host/lan/invitation.ts';

describe('a typed address', () => {
  it.each([
    ['192.168.1.5', '192.168.1.5', 7420, ''],
    [' 192.168.1.5 : 7421\n', '192.168.1.5', 7421, ''],
    ['192.168.001.010', '192.168.1.10', 7420, ''],
    ['１９２.168.1.5：80', '192.168.1.5', 80, ''],
    ['Leias-MacBook.local.', 'leias-macbook.local', 7420, ''],
    ['falcon:9000', 'falcon', 9000, ''],
    ['fd00::5', 'fd00::5', 7420, ''],
    ['fe80::1%en0', 'fe80::1%en0', 7420, ''],
    ['[fd00::5]:7422', 'fd00::5', 7422, ''],
    ['HTTP://[fd00::5]:7422/#code=K7M2QX', 'fd00::5', 7422, 'K7M2QX'],
    ['\u200b<http://10.0.0.2:7420/#code=K7M2QX>.', '10.0.0.2', 7420, 'K7M2QX'],
    ['10.0.0.2:7420/', '10.0.0.2', 7420, ''],
  ])('%j is read', (typed, host, port, code) => expect(readAddress(typed)).toEqual({ host, port, code }));

  it.each([
    ['', 'is missing'],
    ['192.168.1', 'not an address'],
    ['192.168.1.256', 'not an address'],
    ['192,168,1,5', 'not an address'],
    ['the falcon', 'not an address'],
    ['[falcon]', 'not an address'],
    ['leia@falcon', 'not an address'],
    ['falcon:0', 'no port 0'],
    ['falcon:70000', 'no port 70000'],
  ])('%j is refused', (typed, cause) => expect(() => readAddress(typed)).toThrow(cause));
});

describe('a failure to connect', () => {
  it.each([
    ['ENOTFOUND', 'address'],
    ['ECONNREFUSED', 'address'],
    ['ENETUNREACH', 'address'],
    ['ETIMEDOUT', 'firewall'],
    ['', 'firewall'],
  ])('with %j blames the %s', (code, cause) => {
    expect(diagnose({ host: 'falcon', port: 7420 }, false, code).problem.cause).toBe(cause);
  });
});

describe('an invitation', () => {
  it('puts the real network first, and leaves out addresses that no guest could use', () => {
    const at = (address: string, internal = false) =>
      ({ address, internal, family: address.includes(':') ? 'IPv6' : 'IPv4' }) as NetworkInterfaceInfo;
    const hosts = networkAddresses({
      lo: [at('127.0.0.1', true)],
      docker0: [at('172.17.0.1')],
      wlan0: [at('fe80::1'), at('fd00::5'), at('192.168.1.5')],
    });
    expect(invitationTo('K7M2QX', hosts, 7420).addresses).toEqual([
      '192.168.1.5:7420',
      '[fd00::5]:7420',
      '172.17.0.1:7420',
    ]);
  });
});
