import { isIP } from 'node:net';
import { LAN_PORT } from './lan/invitation.ts';

export interface Environment {
  /** The one address at which LAN tables listen. With none, they listen on every interface. */
  readonly lanAddress: string | undefined;
  readonly lanPort: number;
  /** Deals the games on this machine from this text rather than at random. */
  readonly seed: string | undefined;
}

export function readEnvironment(env: NodeJS.ProcessEnv): Environment {
  const address = env.HOLOTABLE_LAN_ADDRESS?.trim() || undefined;
  if (address !== undefined && !isIP(address)) {
    throw new Error(`HOLOTABLE_LAN_ADDRESS must be an IP address of this machine, and is "${address}".`);
  }
  const port = env.HOLOTABLE_LAN_PORT?.trim() || String(LAN_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`HOLOTABLE_LAN_PORT must be a whole number from 0 to 65535, and is "${port}".`);
  }
  return {
    lanAddress: address === '0.0.0.0' || address === '::' ? undefined : address,
    lanPort: Number(port),
    seed: env.HOLOTABLE_SEED || undefined,
  };
}
