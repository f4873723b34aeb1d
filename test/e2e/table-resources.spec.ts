import { expect, test } from './table-fixture.ts';
import { resources, units } from './table-page/boards.ts';

test('under v2.0, a player with a Smuggle card picks the resources that pay', async ({ setTable }) => {
  const table = await setTable({
    edition: '2.0',
    me: { hand: ['alliance-xwing'], resources: [...resources(3), ...units('repair', 'covert-strength')] },
  });
  await table.drag(table.card('Alliance X-Wing'));
  await expect(table.bar).toContainText('Choose 2 resources to exhaust');
  await table.press(table.button(/^Covert Strength/));
  await table.press(table.button(/^Repair/));
  await table.press(table.button('Confirm'));
  await expect(table.card('Player’s resources')).toHaveAttribute('aria-label', /3 of 5 ready/);
  await table.click(table.card('Player’s resources'));
  await expect(table.button(/^Repair/)).toHaveAccessibleName(/exhausted/i);
});
