import type { Page } from 'playwright-core';
import { useServerProcess } from '../support/served';
import { button, chooseFromMenu, clickOnMap, dialog, link, takeCommand, told } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, PHONE, visit } from './support/visit';

const STORY_MS = 300_000;

async function expectAccessibleAtBothSizes(page: Page) {
  for (const { options } of [PHONE, DESKTOP]) {
    await page.setViewportSize(options.viewport);
    await expectAccessible(page);
  }
}

async function setUp(page: Page) {
  await link(page, 'New campaign').click();
  await page.getByRole('radio', { name: 'Hot seat' }).click();
  await button(page, /^Gauls/).click();
  await page.getByRole('radio', { name: 'Nobody' }).click();
  await page.getByRole('radio', { name: 'Veterans' }).click();
  await page.getByRole('combobox', { name: 'Goal' }).selectOption({ label: 'Conquest' });
  await button(page, 'Begin').click();
  await takeCommand(page, 'Romans');
  await chooseFromMenu(page, 'Warn of unspent gold');
}

async function research(page: Page) {
  await button(page, 'Choose an advance').click();
  await button(page, 'Research Iron working').click();
  await button(page, 'Researching Iron working').waitFor();

  await page.getByRole('radio', { name: /^Mail/ }).click();
  await page.getByText('Needs Iron working and Drill first.').waitFor();
  await page.getByRole('radio', { name: /^Drill/ }).click();
  await button(page, 'Research Drill').click();
  await dialog(page, 'Drop Iron working?').waitFor();
  await expectAccessible(page);
  await button(page, 'Drop it').click();
  await button(page, 'Researching Drill').waitFor();
  await expectAccessibleAtBothSizes(page);
  await page.getByRole('tab', { name: /rivals/ }).click();
  await page.getByText(/^You have met no rival/).waitFor();
  await expectAccessible(page);
  await button(dialog(page, 'Research'), 'Close').click();
  await told(page, /^The Romans began to research Drill/);
}

async function buildAndFight(page: Page) {
  await clickOnMap(page, 'Latium');
  await button(page, /^Build a barracks/).click();
  await button(page.getByRole('application'), /^Latium,.* barracks$/).waitFor();
  await page.getByRole('checkbox', { name: /^Legionaries/ }).check();
  await expectAccessible(page);

  await button(page, 'Disband 1 unit').click();
  await dialog(page, 'Disband 1 unit?').waitFor();
  await expectAccessible(page);
  await button(page, 'Keep').click();

  await button(page, 'Invade Cisalpina').click();
  await page.getByRole('list', { name: 'Their squads' }).waitFor();
  await expectAccessible(page);
  await button(dialog(page, 'Invade Cisalpina?'), 'Invade').click();
  await button(dialog(page, /^(?!Invade).*Cisalpina/), 'Close').click();
  await page.getByRole('heading', { name: 'Cisalpina', exact: true }).waitFor();
}

/** Whoever holds Cisalpina now has just fought for it. */
async function readServiceRecord(page: Page) {
  await button(page, /^Roll of the/)
    .first()
    .click();
  const soldiers = page.getByRole('list', { name: 'Soldiers' }).getByRole('button');
  await soldiers.first().click();
  expect(await soldiers.count()).toBe(10);
  const record = page.getByRole('list', { name: 'Service record' });
  expect(await link(record, /the battle of Cisalpina/).getAttribute('href')).toMatch(/\/battles\/1$/);
  await page.setViewportSize(PHONE.options.viewport);
  await expectAccessible(page);
  await button(dialog(page, /^Roll of the/), 'Close').click();
}

async function keepSecrets(page: Page) {
  await button(page, 'End turn').click();
  await takeCommand(page, 'Gauls');
  await button(page, 'Chronicle').click();
  await dialog(page, 'Ledger').getByText('The Romans built a barracks in Latium.').waitFor();
  expect(await dialog(page, 'Ledger').innerText()).not.toContain('Drill');
  await page.getByRole('tab', { name: 'Army' }).click();
  await button(dialog(page, 'Ledger'), /^Roll of the/)
    .first()
    .waitFor();
  await expectAccessible(page);

  await page.setViewportSize(DESKTOP.options.viewport);
  await page.goto(`${page.url().split('?')[0]}/replay`);
  await button(page, 'I play Gauls').click();
  await page.getByText('The Romans built a barracks in Latium.').waitFor();
  expect(await page.locator('body').innerText()).not.toContain('Drill');
  await page.getByRole('combobox', { name: 'View as' }).selectOption('romans');
  await button(page, 'I play Romans').click();
  await page.getByText('The Romans began to research Drill').waitFor();
}

async function lookBack(page: Page) {
  await clickOnMap(page, 'Latium');
  await page.getByText('One stood here.').waitFor();
  await expectAccessible(page);

  const [game] = page.url().split('/replay');
  await page.goto(`${game}?sheet=squad.nobody`);
  await dialog(page, 'No such squad').waitFor();
  await expectAccessible(page);

  await page.goto(`${game}/battles/1`);
  await button(page, 'I play Gauls').click();
  await button(page, /^Roll of/)
    .first()
    .click();
  await page.getByText(/as this battle left them/).waitFor();
  await expectAccessible(page);
}

describeInBrowser('a Veterans campaign', (browser) => {
  const server = useServerProcess();

  it(
    'has research that the other seat cannot see, barracks, and soldiers with a record of their battles',
    async () => {
      const { page, faults, close } = await visit(browser(), server.url);
      await setUp(page);
      await research(page);
      await buildAndFight(page);
      await readServiceRecord(page);
      await keepSecrets(page);
      await lookBack(page);
      expect(faults).toEqual([]);
      await close();
    },
    STORY_MS,
  );
});
