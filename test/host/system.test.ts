import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Log, MAX_LOG_BYTES } from '../../src/host/system/log.ts';
import { readOpenedFile } from '../../src/host/system/opened-file.ts';
import { Shell } from '../../src/host/system/shell.ts';
import { AGAINST_BOT, ownerOf, refusalOf, savedText, startHost, tempFolder } from './harness.ts';

function fileWith(content: string | Buffer, name = 'a file.txt') {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

async function hostWithShell() {
  const dataFolder = tempFolder();
  const shell = new Shell(dataFolder, () => Promise.reject(new Error('No program opens it')));
  return { shell, host: await startHost({ dataFolder, shell }) };
}

const DECK =
  'Leader\n1 Darth Vader | Dark Lord of the Sith\n\nBase\n1 Command Center\n\nDeck\n3 Snowtrooper Lieutenant\n';
const ARMY = JSON.stringify({ armyFaction: 'empire', units: [{ name: 'Stormtroopers', upgrades: [] }] });

test('a file’s content tells what it is, though both games have a Darth Vader', async () => {
  const host = await startHost();
  const { gameId } = await ownerOf(host).request('newGame', AGAINST_BOT);
  const kindOf = (content: string | Buffer) => readOpenedFile(fileWith(content)).kind;
  expect(kindOf(DECK)).toBe('deck');
  expect(kindOf(Buffer.from(`\ufeff${DECK}`, 'utf16le'))).toBe('deck');
  expect(kindOf(ARMY)).toBe('army');
  expect(kindOf(readFileSync('test/cli/samples/position.json'))).toBe('position');
  expect(kindOf(savedText(host.folder, gameId))).toBe('replay');
  expect(() => kindOf(' \n')).toThrow('a file.txt cannot be opened. It is empty.');
  expect(() => kindOf('Dear diary')).toThrow(
    'It cannot be read as a deck list, an army, a position or a replay.',
  );
  expect(() => kindOf(ARMY.slice(0, -1))).toThrow(/a replay\. .*JSON/);
  expect(() => kindOf('{"armyFaction": "empire", "units": [{}]}')).toThrow(
    'units.0.name, a value is missing',
  );
  expect(() => readOpenedFile(host.folder)).toThrow('It is a folder, not a file.');
});

test('calls wait for a screen, in order, and a file that cannot be opened is named and logged', async () => {
  const { shell, host } = await hostWithShell();
  shell.call({ type: 'open', path: join(host.folder, 'gone.json') });
  shell.call({ type: 'open', path: fileWith(DECK, 'vader.txt') });
  const owner = ownerOf(host);
  const { text } = await refusalOf(owner.request('nextSystemCall', {}));
  expect(text).toBe('gone.json cannot be opened. There is no such file or folder.');
  expect(readFileSync(shell.log.file, 'utf8')).toContain(text);
  const { call } = await owner.request('nextSystemCall', {});
  expect(call).toEqual({ type: 'file', kind: 'deck', name: 'vader.txt', text: DECK });
  expect((await refusalOf(owner.request('showInSystem', { what: 'folder' }))).text).toContain(host.folder);
});

test('a call goes to a screen that is still there', async () => {
  const { shell, host } = await hostWithShell();
  const [staying, going] = [ownerOf(host), ownerOf(host)];
  const [first, second] = [staying.request('nextSystemCall', {}), staying.request('nextSystemCall', {})];
  expect(await first).toEqual({ call: null });
  going.request('nextSystemCall', {}).catch(() => {});
  await going.catchUp();
  going.close();
  await staying.catchUp();
  shell.call({ type: 'go', to: 'decks' });
  expect(await second).toEqual({ call: { type: 'go', to: 'decks' } });
});

test('the log keeps any text to one line, and itself to two files of bounded size', () => {
  const folder = tempFolder();
  const log = new Log(folder);
  log.write('deck', 'Han\n2026 start: \u001b[2J\u202e\\n');
  expect(readFileSync(log.file, 'utf8').slice(25)).toBe('deck: Han\\n2026 start: \\u001b[2J\\u202e\\\\n\n');
  for (let entry = 0; entry < 200; entry++) log.write('long', 'é'.repeat(100_000));
  const files = readdirSync(join(folder, 'logs'));
  expect(files).toEqual(['holotable.log', 'holotable.old.log']);
  for (const file of files)
    expect(statSync(join(folder, 'logs', file)).size).toBeLessThanOrEqual(MAX_LOG_BYTES);
});
