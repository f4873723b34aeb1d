import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

/** Names that nobody can register, so that no web site can point one of its own at this machine. */
const LOCAL_NAME = /^[\w-]+$|^[\w.-]+\.(local|localhost|localdomain|lan|home|home\.arpa|internal)$/;

/** Why a request may have come from another site's page; null if it cannot have. */
export function foreignness({ host = '', origin }: IncomingHttpHeaders): string | null {
  const name = /^(?:\[(.+)\]|([^:]+?)\.?)(?::\d+)?$/.exec(host.toLowerCase());
  const bare = name?.[1] ?? name?.[2] ?? '';
  if (!isIP(bare) && !LOCAL_NAME.test(bare) && bare !== hostname().toLowerCase()) {
    return 'Open Holotable by the address that its host shows.';
  }
  if (origin !== undefined && origin.toLowerCase() !== `http://${host.toLowerCase()}`) {
    return 'Other sites may not use Holotable.';
  }
  return null;
}
