import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { IMAGE_PATH, type CardImages } from '../card-images.ts';

export type Pages = (request: Request) => Promise<Response>;

/** Plain names only, none starting with a dot, so that no address leads out of the folder. */
const PAGE_FILE = /^(\/[\w-][\w.-]*)+$/;

function contentSecurityPolicy(url: URL): string {
  // Older Safari does not count a page's own WebSocket as 'self'. A policy cannot name an IPv6 address.
  const socket = url.protocol !== 'http:' ? '' : url.hostname.startsWith('[') ? ' ws:' : ` ws://${url.host}`;
  return [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    `connect-src 'self'${socket}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built screens and the player's card images, to the desktop window and to browsers alike. */
export function createPages(pageFolder: string, images: CardImages): Pages {
  const app = new Hono();
  app.use(async (context, next) => {
    await next();
    context.header('Content-Security-Policy', contentSecurityPolicy(new URL(context.req.url)));
    context.header('X-Content-Type-Options', 'nosniff');
    context.header('Referrer-Policy', 'no-referrer');
    context.header('Cross-Origin-Resource-Policy', 'same-origin');
  });
  app.get(`/${IMAGE_PATH}/:key`, ({ req }) => respondWith(images.fileOf(req.param('key')), true));
  app.get('/', () => respondWith(join(pageFolder, 'index.html'), false));
  app.get('*', ({ req: { path } }) =>
    respondWith(PAGE_FILE.test(path) ? join(pageFolder, path) : undefined, path.startsWith('/assets/')),
  );
  return async (request) => app.fetch(request);
}

async function respondWith(file: string | undefined, neverChanges: boolean): Promise<Response> {
  const bytes = file === undefined ? null : await readFile(file).catch(() => null);
  if (file === undefined || bytes === null) return new Response('Not found.', { status: 404 });
  const headers = {
    'Content-Type': getMimeType(file.toLowerCase()) ?? 'application/octet-stream',
    'Cache-Control': neverChanges ? 'private, max-age=31536000, immutable' : 'no-cache',
  };
  return new Response(new Uint8Array(bytes), { headers });
}
