import type { Page } from 'playwright-core';
import { scratchEmbedded } from '../../libs/event-store/src/testing/scratch';
import { Player } from '../support/player';
import { useServerProcess } from '../support/served';
import type { ServerProcess } from '../support/server-process';
import {
  button,
  chooseFromMenu,
  clickOnMap,
  dialog,
  gameIdOf,
  link,
  takeCommand,
  told,
} from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, SCREENS, tokenOf, visit } from './support/visit';

const STORY_MS = 400_000;
const TREASURY_GOAL = 100_000;
const SAVE = 'Before the <b>Alps</b>';

/** For a page or dialog that is the same at both sizes, and has the least room on a phone. */
async function expectAccessibleOnPhone(page: Page) {
  if (page.viewportSize().width === PHONE.options.viewport.width) await expectAccessible(page);
}

async function setUp(page: Page) {
  await link(page, 'New campaign').waitFor();
  await expectAccessibleOnPhone(page);
  await link(page, 'New campaign').click();
  await page.getByRole('radio', { name: 'Hot seat' }).click();
  await button(page, /^Gauls/).click();
  await page.getByRole('radio', { name: 'Nobody' }).click();
  await page.getByRole('combobox', { name: 'Goal' }).selectOption({ label: 'Treasury' });
  await page.getByText('Each seat, and the order of play').click();
  await expectAccessibleOnPhone(page);
  await button(page, 'Begin').click();
  await dialog(page, 'Romans').waitFor();
  await expectAccessibleOnPhone(page);
}

async function playTheRomans(page: Page) {
  await takeCommand(page, 'Romans');
  await chooseFromMenu(page, 'Warn of unspent gold');
  await clickOnMap(page, 'Latium');
  await page.getByRole('radio', { name: /^High/ }).click();
  await told(page, 'The Romans set a high tax in Latium.');
  await button(page, /^Recruit Velites/).dblclick();
  await told(page, 'The Romans began training Velites in Latium.');

  await page.getByRole('checkbox', { name: /^Legionaries/ }).check();
  await expectAccessible(page);
  await clickOnMap(page, 'Etruria');
  await told(page, 'The Romans marched Legionaries from Latium to Etruria.');
  await page.getByRole('heading', { name: 'Etruria' }).waitFor();

  await button(page, 'Select all').click();
  await clickOnMap(page, 'Cisalpina');
  await dialog(page, 'Invade Cisalpina?').waitFor();
  await expectAccessibleOnPhone(page);
  await button(page, 'Invade').click();
  await button(dialog(page, /^(?!Invade).*Cisalpina/), 'Close').click();
  await button(page, 'End turn').dblclick();
}

async function playTheGauls(page: Page) {
  await dialog(page, 'Gauls').waitFor();
  await page.reload();
  await takeCommand(page, 'Gauls');
  await link(page.getByRole('main'), /Cisalpina/).waitFor();
  await expectAccessible(page);
  await button(page, 'Watch').click();
  await button(dialog(page, /Cisalpina/), 'Close').click();

  await button(page, 'Ledger').click();
  await button(dialog(page, 'Ledger'), 'Arvernia').waitFor();
  await expectAccessibleOnPhone(page);
  await button(dialog(page, 'Ledger'), 'Arvernia').click();
  await page.getByRole('radio', { name: /^Low/ }).click();
  await told(page, 'The Gauls set a low tax in Arvernia.');
  await page.goBack();
  await button(dialog(page, 'Ledger'), 'Close').click();
  await button(page, 'End turn').click();
  await takeCommand(page, 'Romans');
  await page.getByRole('main').getByText('Velites joined the Romans in Latium.').waitFor();
}

async function readTheLedger(page: Page) {
  await button(page, /gold.*a year/).click();
  await page.locator('.recharts-line').first().waitFor({ state: 'attached' });
  await expectAccessibleOnPhone(page);
  await page.getByRole('tab', { name: 'Goal' }).click();
  await page.getByRole('rowheader', { name: 'Gauls' }).waitFor();
  await expectAccessibleOnPhone(page);
  await page.getByRole('tab', { name: 'Chronicle' }).click();
  await button(page.getByRole('listitem').filter({ hasText: 'low tax' }), /^JSON/).click();
  await page.getByText('"level": "low"').waitFor();
  await expectAccessibleOnPhone(page);
  await page.keyboard.press('Escape');
}

async function saveRestartAndLoad(page: Page, server: ServerProcess) {
  await button(page, 'Menu').click();
  await page.getByRole('menu').waitFor();
  await expectAccessibleOnPhone(page);
  await page.getByRole('menu').getByText('Save').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(SAVE);
  await expectAccessibleOnPhone(page);
  await page.keyboard.press('Enter');
  await dialog(page, 'Saved').waitFor();
  await expectAccessibleOnPhone(page);
  await button(dialog(page, 'Saved'), 'Back to the game').click();

  await server.stop();
  await page.getByText('Connection lost.').waitFor();
  await server.restart();
  await page.getByText('Connection lost.').waitFor({ state: 'detached' });

  await chooseFromMenu(page, 'Main menu');
  await link(page, /^Continue/).waitFor();
  await link(page, 'Load').click();
  await page.getByText(SAVE).waitFor();
  await expectAccessibleOnPhone(page);
  await button(page, `Load ${SAVE}`).click();
  await dialog(page, 'Romans').waitFor();
}

/** Ends turns until the next one's tax will win. */
async function hoard(player: Player, id: string) {
  for (let [side, next] = ['romans', 'gauls']; ; [side, next] = [next, side]) {
    const treasuries = await player.read(`/api/games/${id}/treasuries`);
    const { gold, income } = treasuries.find(({ faction }) => faction === next);
    if (gold + income >= TREASURY_GOAL) return side === 'romans' ? ['Romans', 'Gauls'] : ['Gauls', 'Romans'];
    await player.command(id, { side }).expect(200);
  }
}

describeInBrowser('a campaign', (browser) => {
  const server = useServerProcess(scratchEmbedded);

  it.each(SCREENS)(
    'is played by two people from the main menu to a victory, on a $name',
    async (screen) => {
      const { page, faults, close } = await visit(browser(), server.url, screen);
      const player = new Player(server.url, await tokenOf(page));
      await setUp(page);
      await playTheRomans(page);
      await playTheGauls(page);
      await readTheLedger(page);
      const saved = await player.game(gameIdOf(page));
      expect(saved.phase).toBe('turn-2-romans');
      const trained = (await player.events(saved.id)).filter(({ type }) => type === 'TrainingStarted');
      expect(trained).toHaveLength(1);

      await saveRestartAndLoad(page, server.process);
      const id = gameIdOf(page);
      expect(id).not.toBe(saved.id);
      expect((await player.game(id)).view).toEqual(saved.view);

      await page.goto(`${server.url}/credits`);
      await page.getByText('NOAA ETOPO5').waitFor();
      const [loser, winner] = await hoard(player, id);
      await page.goto(`${server.url}/games/${id}`);
      await takeCommand(page, loser);
      await button(page, new RegExp(`^Beware the ${winner}`)).waitFor();
      await button(page, 'End turn').click();
      await dialog(page, 'Victory')
        .getByText(new RegExp(`The ${winner} won in .* by Treasury`))
        .waitFor();
      await page.getByText(/^Saved as/).waitFor();
      await expectAccessible(page);

      await button(page, 'Play on').click();
      await takeCommand(page, winner);
      await button(page, /^No goal/).waitFor();
      await button(page, 'End turn').click();
      await dialog(page, loser).waitFor();

      // The browser itself reports each attempt to reach the stopped server.
      expect(faults.filter((fault) => !fault.includes('WebSocket connection to'))).toEqual([]);
      await close();
    },
    STORY_MS,
  );
});
