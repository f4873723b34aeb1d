import { readFileSync } from 'node:fs';
import { expectAccessible, expectInSightAtLargeText } from './accessible.ts';
import { button, choose, concede, expect, pick, test } from './app.ts';
import { SMALL_DECK, pasteDeck } from './decks.ts';
import { atRound, getReady, hostTable, joinFromApp, joinFromBrowser, openAsGuest } from './lan.ts';
import { bringShortDecks, playTogether, say } from './lan.ts';
import { TableDriver } from './table-driver.ts';

const result = (page) => page.getByRole('dialog', { name: /Victory|Defeat|Draw/ });
const verdict = (page) => result(page).getByRole('heading', { level: 2 }).textContent();
const OPPOSITE = { Victory: 'Defeat', Defeat: 'Victory', Draw: 'Draw' };

test('two apps play a whole game, through a killed guest and a killed host', async ({ launch }) => {
  test.setTimeout(400_000);
  const [host, guest] = [await launch(), await launch()];
  const { address, code } = await hostTable(host.page, 'Leia');
  await button(guest.page, /^Join a game/).click();
  await joinFromApp(guest.page, address, code.toLowerCase(), 'Han');
  await bringShortDecks(host.page, guest.page);
  await getReady(host.page, guest.page);
  await playTogether([host.page, guest.page], atRound(host.page, 1));

  await guest.kill();
  await expect(host.page.getByText('Han is not connected')).toBeVisible();
  await expectAccessible(host.page, 'lan-guest-away');
  await guest.start();
  await expect(guest.page.getByTestId('table')).toHaveAttribute('data-seat', '1');
  await expect(host.page.getByText('Han is not connected')).toBeHidden();
  await playTogether([host.page, guest.page], atRound(host.page, 2));

  await host.kill();
  const lost = guest.page.getByRole('alertdialog', { name: 'Reconnecting' });
  await expect(lost).toContainText('Your place is kept');
  await host.start();
  await expect(lost).toBeHidden();
  await expect(host.page.getByTestId('table')).toHaveAttribute('data-round', '2');

  await playTogether([host.page, guest.page]);
  expect(await verdict(guest.page)).toBe(OPPOSITE[await verdict(host.page)]);
  const verdicts = [await verdict(guest.page), await verdict(host.page)];
  await button(guest.page, 'Leave table').click();
  await expect(result(host.page)).toContainText('The other seat is empty.');
  await button(host.page, 'Close table').click();
  for (const [index, { page }] of [guest, host].entries()) {
    await button(page, /^History/).click();
    await expect(page.getByRole('listitem')).toContainText(`${verdicts[index]}Leia vs Han`);
  }
});

test('a friend with only a browser plays a whole game, and a rematch starts when both ask', async ({
  launch,
  pages,
}) => {
  test.setTimeout(400_000);
  const { page: host } = await launch();
  const { url } = await hostTable(host, 'Leia');
  const guest = await openAsGuest(pages, url, { viewport: { width: 1180, height: 740 } });
  await expectAccessible(guest, 'guest-entry');
  await joinFromBrowser(guest, 'Han');
  await bringShortDecks(host, guest);
  await getReady(host, guest);
  await playTogether([host, guest], atRound(host, 1));
  await guest.reload();
  await expect(guest.getByTestId('table')).toHaveAttribute('data-seat', '1');

  const [, guestTable] = await playTogether([host, guest]);
  expect(guestTable.counts.dragAttacks).toBeGreaterThan(0);
  expect(await verdict(guest)).toBe(OPPOSITE[await verdict(host)]);
  const download = guest.waitForEvent('download');
  await button(guest, 'Save game').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Leia');

  await button(host, 'Replay').click();
  await button(guest, 'Rematch').click();
  await expect(host.getByText('Han wants a rematch. Answer at the table.')).toBeVisible();
  await expectAccessible(host, 'lan-rematch-call');
  await button(host, 'Table').click();
  await expect(result(host)).toContainText('Han wants a rematch.');
  await expectAccessible(guest, 'lan-result');
  await button(host, 'Rematch').click();
  for (const page of [host, guest])
    await expect(page.getByTestId('table')).toHaveAttribute('data-round', '0');
});

test('the lobby checks decks, shares the rules, carries chat as text and seats a bot', async ({
  launch,
  pages,
}) => {
  const { page: host } = await launch();
  const { url } = await hostTable(host, 'Leia');
  await button(host, 'Copy link').click();
  await host.getByLabel('Message').press('ControlOrMeta+v');
  await expect(host.getByLabel('Message')).toHaveValue(url);
  await host.getByLabel('Message').clear();
  await expect(button(host, 'Ready')).toBeEnabled();
  await expectAccessible(host, 'lobby-empty');
  await expectInSightAtLargeText(host.locator('.ui-invitation'));
  const guest = await openAsGuest(pages, url);
  await joinFromBrowser(guest, '<i>Han</i>');
  await expect(host.getByRole('heading', { name: '<i>Han</i>' })).toBeVisible();

  await pick(host, 'Rules', 'Version 2.0');
  await expect(guest.getByRole('radio', { name: 'Version 2.0' })).toBeChecked();
  await expect(guest.getByRole('radio', { name: 'Current' })).toBeDisabled();
  await say(guest, '<img src=x> Hello there');
  await expect(host.getByRole('log', { name: 'Chat' })).toContainText('<i>Han</i> <img src=x> Hello there');
  await button(guest, 'Ready').click();
  await expect(
    host.getByRole('region', { name: 'Seat 2' }).getByText('Ready', { exact: true }),
  ).toBeVisible();
  await expectAccessible(host, 'lobby');

  const seat = guest.getByRole('region', { name: 'Your seat' });
  await pasteDeck(seat, SMALL_DECK);
  await expect(seat.getByRole('alert')).toContainText('50');
  await expect(button(guest, 'Ready')).toBeDisabled();
  await expectAccessible(guest, 'lobby-guest');
  await choose(host, 'Format', 'Any deck');
  await expect(button(guest, 'Ready')).toBeEnabled();
  await choose(host, 'Format', 'Open');

  await button(host, 'Free the seat').click();
  await host.getByRole('alertdialog').getByRole('button', { name: 'Free the seat' }).click();
  await expect(guest.getByRole('alert')).toContainText('seat');
  await button(host, 'Let a bot play').click();
  await pick(host.getByRole('region', { name: 'Seat 1' }), 'Person or bot', 'Greedy');
  await expect(host.getByRole('heading', { name: 'Greedy bot' })).toBeVisible();
  await expectAccessible(host, 'lobby-bot');
  await pick(host.getByRole('region', { name: 'Seat 2' }), 'Person or bot', 'Greedy');
  await expect(host.getByRole('dialog', { name: /Greedy bot wins|Draw/ })).toBeVisible({ timeout: 60_000 });
});

test('an undo needs consent, and a spectator watches and chats', async ({ launch, pages }) => {
  test.setTimeout(180_000);
  const { page: host } = await launch();
  const { url } = await hostTable(host, 'Leia');
  const [guest, watcher] = [await openAsGuest(pages, url), await openAsGuest(pages, url)];
  await joinFromBrowser(guest, 'Han');
  await joinFromBrowser(watcher, 'Chewie', 'Spectator');
  for (const page of [host, watcher]) await expect(page.getByText('Watching: Chewie')).toBeVisible();
  await expectAccessible(watcher, 'lobby-spectator');
  await pick(host, 'Who starts', 'Leia');
  await getReady(host, guest);
  await playTogether([host, guest], atRound(host, 1));
  const table = new TableDriver(host);
  await expect(host.getByTestId('table')).toHaveAttribute('data-prompt', 'action');
  const before = await table.logText();
  await table.playUntil(() => button(host, /^Undo/).isEnabled());

  await button(host, /^Undo/).click();
  await expect(host.getByText('You have asked to undo')).toBeVisible();
  const request = guest.getByRole('alertdialog', { name: 'Allow an undo?' });
  await expect(request).toContainText(/hidden cards have been seen/i);
  await expect(request.getByRole('listitem').first()).toHaveText(/^Leia (plays|passes|takes|uses)/);
  await expectAccessible(guest, 'lan-undo');
  await button(guest, 'Decline').click();
  await expect(host.getByRole('log', { name: 'Chat' })).toContainText('declined');
  expect(await table.logText()).not.toBe(before);
  await button(host, /^Undo/).click();
  await button(guest, 'Allow').click();
  await expect.poll(() => table.logText()).toBe(before);

  await say(watcher, 'Rrraaw');
  await expect(guest.getByRole('log', { name: 'Chat' })).toContainText('Chewie (watching) Rrraaw');
  await expect(watcher.getByTestId('table')).toHaveAttribute('data-state', 'waiting');
  await expectAccessible(watcher, 'lan-spectator');

  await concede(guest);
  await expect(watcher.getByRole('dialog', { name: 'Leia wins' })).toContainText('Han conceded in round 1.');
  await button(host, 'Change decks').click();
  await expect(guest.getByRole('heading', { name: 'Lobby' })).toBeVisible();
  await button(host, 'Close table').click();
  await host.getByRole('alertdialog').getByRole('button', { name: 'Close table' }).click();
  await expect(guest.getByRole('alert')).toContainText('closed');
});

test('joining says what is to blame, and takes a table from the list', async ({ launch, pages }) => {
  const [host, guest] = [await launch(), await launch({ inBrowser: true })];
  const { address, code } = await hostTable(host.page, 'Leia');
  await guest.page.close();

  // Multicast stays out of these tests, so the list that discovery would send is put on the page's socket.
  const page = await pages.open('about:blank');
  let announce;
  await page.routeWebSocket(/\/owner/, (socket) => {
    socket.connectToServer();
    announce = (tables) => socket.send(JSON.stringify({ type: 'nearby', tables }));
  });
  await page.goto(guest.url);
  await button(page, /^Join a game/).click();
  await expectAccessible(page, 'join');

  await joinFromApp(page, 'not an address!', code, 'Han');
  await expect(page.getByRole('alert')).toContainText('Check the address');
  await joinFromApp(page, address, 'WRONG', 'Han');
  await expect(page.getByRole('alert')).toContainText('Check the code');

  await page.getByLabel('Address').clear();
  announce([{ name: 'Leia’s table', address, compatible: true }]);
  await expect(button(page, /^Leia’s table/)).toBeVisible();
  await expectAccessible(page, 'join-found');
  await button(page, /^Leia’s table/).click();
  await expect(page.getByLabel('Join code')).toBeFocused();
  await page.getByLabel('Join code').fill(code);
  await page.keyboard.press('Enter');
  await expect(host.page.getByRole('heading', { name: 'Han' })).toBeVisible();
});

test('a window in the background chimes and flashes its title on its turn', async ({ launch, pages }) => {
  const { page: host } = await launch();
  const guest = await openAsGuest(pages, (await hostTable(host, 'Leia')).url);
  await joinFromBrowser(guest, 'Han');
  await pick(host, 'Who starts', 'Han');
  await button(guest, 'Ready').click();
  await guest.evaluate(() => {
    // Playwright keeps every page in focus.
    document.hasFocus = () => false;
    OscillatorNode.prototype.start = () => (window.chimed = true);
    OscillatorNode.prototype.stop = () => {};
  });
  await button(host, 'Ready').click();

  await expect(guest).toHaveTitle(/● Your turn/);
  await expect(guest).toHaveTitle(/○ Your turn/);
  expect(await guest.evaluate(() => window.chimed)).toBe(true);
  await guest.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(guest).toHaveTitle('Holotable');
});
