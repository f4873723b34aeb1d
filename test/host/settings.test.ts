import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/protocol/settings.ts';
import { ownerOf, refusalOf, startHost, tempFolder } from './harness.ts';

const SAMPLE = readFileSync(join(import.meta.dirname, 'samples', 'config-1.json'), 'utf8');

async function hostWith(content: string | Buffer) {
  const dataFolder = tempFolder();
  const file = join(dataFolder, 'config.json');
  writeFileSync(file, content);
  const owner = ownerOf(await startHost({ dataFolder }));
  const { settings } = await owner.heard('settings');
  await owner.request('listGames', {});
  return { dataFolder, owner, settings, stored: () => readFileSync(file, 'utf8') };
}

describe('settings', () => {
  it.each([
    ['as written', SAMPLE],
    ['with a byte order mark and CRLF', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ])('of format 1 are read %s', async (_, content) => {
    const { settings, owner } = await hostWith(content);
    expect(settings).toEqual({ playerName: 'Padmé', animationSpeed: 2, volume: 0.25, imageFolder: null });
    expect(owner.notices()).toEqual([]);
  });

  it('reach every screen, and outlast the host', async () => {
    const host = await startHost();
    const [owner, other] = [ownerOf(host), ownerOf(host)];
    await owner.request('changeSettings', { volume: 0 });
    await refusalOf(owner.request('changeSettings', { volume: 11 }));
    expect((await other.heard('settings')).settings).toEqual({ ...DEFAULT_SETTINGS, volume: 0 });
    await host.close();
    const later = ownerOf(await startHost({ dataFolder: host.folder }));
    expect((await later.heard('settings')).settings).toEqual({ ...DEFAULT_SETTINGS, volume: 0 });
  });

  it('keep what a later version wrote, and name a value that is not valid', async () => {
    const { owner, settings, stored } = await hostWith(
      '{"formatVersion":7,"volume":"loud","playerName":"Rey","x":1}',
    );
    expect(settings).toEqual({ ...DEFAULT_SETTINGS, playerName: 'Rey' });
    expect(owner.notices()).toMatchObject([{ kind: 'settings', text: expect.stringContaining('volume') }]);
    await owner.request('changeSettings', { volume: 1 });
    expect(JSON.parse(stored())).toMatchObject({ formatVersion: 7, x: 1, volume: 1, playerName: 'Rey' });
  });

  it.each(['{"playerName": "Re', '', '[]', 'null'])(
    'that are damaged (%j) are named and kept',
    async (content) => {
      const { dataFolder, owner, settings, stored } = await hostWith(content);
      expect(settings).toEqual(DEFAULT_SETTINGS);
      expect(owner.notices()[0]!.text).toContain('config.json cannot be read');
      expect(stored()).toBe(content);
      await owner.request('changeSettings', { playerName: 'Finn' });
      expect(JSON.parse(stored()).playerName).toBe('Finn');
      const kept = readdirSync(dataFolder).find((name) => name.includes('damaged'))!;
      expect(readFileSync(join(dataFolder, kept), 'utf8')).toBe(content);
    },
  );
});

describe('the data folder', () => {
  it('is refused while another process holds it', async () => {
    const dataFolder = tempFolder();
    const lock = join(dataFolder, 'host.lock');
    writeFileSync(lock, String(process.ppid));
    await expect(startHost({ dataFolder })).rejects.toThrow(`already running (process ${process.ppid})`);
  });
});

describe('pages', () => {
  async function site() {
    const root = tempFolder();
    const pageFolder = join(root, 'pages');
    mkdirSync(join(pageFolder, 'assets'), { recursive: true });
    writeFileSync(join(pageFolder, 'index.html'), '<title>Holotable</title>');
    writeFileSync(join(pageFolder, 'assets', 'app-1.js'), 'start()');
    writeFileSync(join(root, 'private.txt'), 'private');
    const host = await startHost({ pageFolder });
    return { root, host, get: (path: string) => host.page(new Request(`app://holotable${path}`)) };
  }

  it('are served with their types and a policy that allows no foreign script', async () => {
    const { get } = await site();
    const page = await get('/');
    expect(await page.text()).toBe('<title>Holotable</title>');
    expect(page.headers.get('content-security-policy')).toMatch(
      /^default-src 'self';.*frame-ancestors 'none'/,
    );
    expect((await get('/assets/app-1.js')).headers.get('content-type')).toMatch(/^text\/javascript/);
  });

  it.each([
    '/../private.txt',
    '/%2e%2e%2fprivate.txt',
    '/assets/..%5c..%5cprivate.txt',
    '/assets',
    '/%00',
    '/%',
  ])('do not include %s', async (path) => expect((await (await site()).get(path)).status).toBe(404));

  it('include the player’s card images, by set code or id, at addresses that cannot be guessed', async () => {
    const { root, host, get } = await site();
    for (const name of ['sor-5.PNG', 'wampa.jpg', 'holiday.jpg', 'SOR_010.txt'])
      writeFileSync(join(root, name), name);
    const owner = ownerOf(host);
    await owner.request('changeSettings', { imageFolder: root });
    const { images } = await owner.heard('settings');
    expect(Object.keys(images)).toEqual(['luke-skywalker#faithful-friend', 'wampa']);
    expect(await (await get(`/${images.wampa}`)).text()).toBe('wampa.jpg');
    expect((await get('/card-images/wampa.jpg')).status).toBe(404);

    await owner.request('changeSettings', { imageFolder: join(root, 'missing') });
    expect(owner.notices().at(-1)!.text).toMatch(/missing cannot be read/);
    expect((await get(`/${images.wampa}`)).status).toBe(404);
  });
});
