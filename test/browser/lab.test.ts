import { readFile } from 'node:fs/promises';
import { diceFromSeed } from '@annales/engine';
import { oddsOf } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import { useServerProcess } from '../support/served';
import { button } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, screensFor, visit } from './support/visit';

const MARKUP = '<img src=x onerror=alert(1)>';

const army = (page, name) => page.getByRole('region', { name, exact: true });
const account = (page) => page.getByRole('list', { name: 'Skirmishes' }).innerText();

function openFile(page, text) {
  const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

async function fightOnce(page) {
  await button(page, 'Fight once').click();
  await button(page, 'Step').click();
  await button(page, 'Skip').click();
  await button(page, 'Continue').click();
  await page.getByText(/of 2,000 trials/).waitFor();
}

describeInBrowser('the battle lab', (browser) => {
  const server = useServerProcess();

  describe.each(screensFor(PHONE))('on a $name', (screen) => {
    let visitor;
    let page;
    beforeEach(async () => {
      visitor = await visit(browser(), server.url, screen);
      page = visitor.page;
      await page.getByRole('link', { name: 'Battle lab' }).click();
      await button(page, 'Fight once').waitFor();
    });
    afterEach(async () => {
      await visitor.close();
      expect(visitor.faults).toEqual([]);
    });

    it('fights edited armies, and shares the very same battle by link', async () => {
      const attackers = army(page, 'Attackers');
      await button(attackers, 'Add a unit').click();
      await page.getByLabel('Roster').selectOption('Gauls');
      await expectAccessible(page);
      await page.getByRole('button', { name: /^Druids/ }).click();
      await button(attackers, 'Edit').last().click();
      await attackers.getByLabel('Name').fill(MARKUP);
      await attackers.getByLabel('Soldiers').fill('777');
      await attackers.getByLabel('Phalanx').check();
      await attackers.getByLabel('Very high tax').check();
      await expectAccessible(page);
      await button(page, 'Swap sides').click();

      await fightOnce(page);
      const losses = await page.getByRole('group', { name: 'Losses of the Defenders' }).innerText();
      expect(losses).toContain(MARKUP);
      expect(losses).toContain('of 777');
      await expectAccessible(page);
      const fought = await account(page);

      await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
      await button(page, 'Share').click();
      await button(page, 'Copy').click();
      await page.getByText('Copied.').waitFor();
      await expectAccessible(page);
      const link = await page.getByLabel('Link', { exact: true }).inputValue();

      const friend = await visit(browser(), server.url, screen);
      await friend.page.goto(link);
      expect(await account(friend.page)).toBe(fought);
      expect(await army(friend.page, 'Defenders').getByLabel('Very high tax').isChecked()).toBe(true);
      await friend.close();
    });

    it('fights 10,000 times, as the rules do from the downloaded scenario and the seed', async () => {
      await button(page, 'Fight 10,000 times').click();
      const tally = await page.getByText(/^The attackers won/).innerText();
      await page.getByRole('heading', { name: 'Losses of the Defenders' }).waitFor();
      await expectAccessible(page);

      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
      const scenario = readScenario(JSON.parse(await readFile(await download.path(), 'utf8'))).value;
      const [seed] = /\d+/.exec(await page.getByText(/^Seed/).innerText());
      const odds = oddsOf(battleOf(scenario), 10_000, diceFromSeed(seed));
      expect(tally.replace(/(\d),(\d)/g, '$1$2')).toContain(
        `won ${odds.attackerWins}, the defenders ${odds.defenderWins}, and neither ${odds.draws}.`,
      );
    });

    async function fightHordes(resolver) {
      const horde = (type) => ({ units: [{ type, count: 500 }] });
      const scenario = { resolver, attacker: horde('Hastati'), defender: horde('WARBAND') };
      await openFile(page, `\uFEFF${JSON.stringify(scenario)}\r\n`);
      await page.getByRole('radio', { name: new RegExp(resolver, 'i'), checked: true }).waitFor();
      await page.getByText('500 units · 60,000 men').waitFor();
      expect(await page.getByLabel('Lost eagles').count()).toBe(resolver === 'basic' ? 2 : 0);
      await button(page, 'Fight once').click();
      await button(page, 'Step').click();
      expect(await page.getByRole('list', { name: 'Defenders' }).locator('li').count()).toBe(500);
      await page.keyboard.press('Escape');
      return account(page);
    }

    it('opens a file of 500 units a side, for the basic rules and the quick', async () => {
      expect(await fightHordes('basic')).toContain('Engagement 200');
      expect(await fightHordes('quick')).toContain("attacker's chance");
    });

    it('refuses a bad figure, file or link beside its cause, and keeps what was typed', async () => {
      const attackers = army(page, 'Attackers');
      await button(attackers, 'Edit').first().click();
      await attackers.getByLabel('Morale', { exact: true }).fill('high');
      await attackers.getByText('Morale must be a number from 0 to 1,000,000, not "high".').waitFor();
      expect(await button(page, 'Fight once').isDisabled()).toBe(true);

      await openFile(page, '{"attacker": {"units": [{"type": "hastatti"}]}}');
      await page.getByText(/^mine\.json: attacker\.units\[0\]\.type: .* the nearest is "hastati"/).waitFor();
      await page.goto(`${server.url}/rome/lab#scenario=cut`);
      await page.getByText(/^This link cannot be opened: it is damaged/).waitFor();
      expect(await attackers.getByLabel('Morale', { exact: true }).inputValue()).toBe('high');
      await expectAccessible(page);

      await attackers.getByLabel('Morale', { exact: true }).fill('higher');
      await page.waitForFunction(() => JSON.stringify(history.state).includes('higher'));
      await page.reload();
      await attackers.getByText(/not "higher"/).waitFor();

      await button(attackers, 'Edit').first().click();
      await attackers.getByLabel('Morale', { exact: true }).fill('9');
      await attackers.getByLabel('Count').first().fill('500');
      await attackers.getByText('The army holds more than the limit of 500 units a side.').waitFor();
    });
  });
});
