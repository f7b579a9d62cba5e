import type { Page } from 'playwright-core';
import { useServer } from '../support/test-server';
import { button, chooseFromMenu, clickOnMap, link, told } from './support/campaign-page';
import { dated, expectOnMap, openLeaf, order, pressReady } from './support/diplomacy-page';
import { field } from './support/online-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, visit } from './support/visit';

const STORY_MS = 240_000;

async function studyInSandbox(page: Page) {
  await link(page, 'Sandbox').click();
  await openLeaf(page, 'Set up');
  await button(page, 'Empty board').click();
  await expectAccessible(page);
  await button(page, 'Place on the map').click();
  await page.getByRole('radio', { name: 'France' }).click();
  await page.getByRole('radio', { name: 'Fleet' }).click();
  await clickOnMap(page, 'Paris');
  await page.getByRole('alert').getByText('No fleet can stand in Paris.').waitFor();
  await clickOnMap(page, 'Portugal');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await order(page, 'Portugal', 'Move', 'Spain');
  await expectAccessible(page);
  await button(page, 'Spain (south coast)').click();
  await button(page, 'Orders 1/1').waitFor();
  await button(page, 'Adjudicate').click();
  await dated(page, 'Autumn 1901');
  await chooseFromMenu(page, 'Share by link');
  const shared = await field(page, 'Link').inputValue();
  await expectAccessible(page);
  return shared;
}

describeInBrowser('The Diplomacy sandbox', (browser) => {
  const server = useServer();

  it(
    'shares a study, plays on from it, and imports that game again',
    async () => {
      const author = await visit(browser(), server.url, PHONE);
      const shared = await studyInSandbox(author.page);
      await author.close();

      const { page, faults } = await visit(browser(), server.url);
      await page.goto(shared.slice(0, -12));
      await page.getByText('it is damaged, or was cut short').waitFor();
      await expectAccessible(page);
      await page.goto(shared);
      await button(page, 'Step back').click();
      await button(page, 'Fleet Portugal to Spain (south coast)').waitFor();
      await expectAccessible(page);

      await chooseFromMenu(page, 'Play from here');
      await page.getByRole('combobox', { name: 'France' }).selectOption('me');
      await page.getByText('One screen keeps no secrets').waitFor();
      await button(page, 'Begin').click();
      await page.getByRole('combobox', { name: 'The power in hand' }).waitFor();
      await dated(page, 'Spring 1901');
      await expectAccessible(page);
      await order(page, 'Portugal', 'Move', 'Mid-Atlantic Ocean');
      await pressReady(page, '1 of 1');
      await dated(page, 'Autumn 1901');

      await chooseFromMenu(page, 'Export or verify');
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Export as JSON').click(),
      ]);
      await page.goto(`${server.url}/import`);
      await page
        .locator('input[type=file]')
        .first()
        .setInputFiles(await download.path());
      await link(page, 'Watch the replay').click();
      await page.getByRole('tabpanel').getByText('Spring 1901: 1 unit moved.').click();
      await told(page, 'Spring 1901: 1 unit moved.');
      await expectOnMap(page, 'Mid-Atlantic Ocean, fleet of France');
      await expectAccessible(page);
      expect([...author.faults, ...faults]).toEqual([]);
    },
    STORY_MS,
  );
});
