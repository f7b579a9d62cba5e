import type { Page } from 'playwright-core';
import { eventually } from '../support/eventually';
import { Player } from '../support/player';
import { useServerProcess } from '../support/served';
import { button, clickOnMap, dialog, gameIdOf, link, told } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, PHONE, screensFor, tokenOf, visit } from './support/visit';

const STORY_MS = 300_000;
const WITH_MOTION = { options: { ...DESKTOP.options, reducedMotion: 'no-preference' } } as const;

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function taxEverywhereAndUndo(page: Page) {
  expect(await button(page, 'Undo').getAttribute('aria-description')).toMatch(/nothing to undo/);
  await page.getByRole('radio', { name: /^High/ }).click();
  await told(page, 'The Romans set a high tax in every province.');
  await page.getByRole('button', { name: 'Undo', disabled: false }).waitFor();
  await page.keyboard.press('Control+z');
  await told(page, 'The Romans took the field in 200 BC.');
  expect(await page.getByRole('radio', { name: /^Normal/ }).isChecked()).toBe(true);
}

/** Latium is three steps from Edetania, and infantry take two a turn. */
async function orderALongMarch(page: Page) {
  await clickOnMap(page, 'Edetania');
  await button(page, 'Select all').click();
  await button(page, 'Latium, 2 turns').click();
  await page.getByRole('heading', { name: 'Etruria' }).waitFor();
  await page.getByText('To Latium').first().waitFor();
  await button(page, /^Halt/).click();
  await told(page, /^The Romans halted .* in Etruria/);
  await button(page, 'Undo').click();
  await page.getByText('To Latium').first().waitFor();
}

/** No Roman land borders on Aquitania. */
async function aimOutOfReach(page: Page) {
  await button(page, 'Select all').click();
  await clickOnMap(page, 'Aquitania');
  await page.getByText(/^No way leads from Etruria to Aquitania/).waitFor();
  await button(page, 'Select none').waitFor();
  await clickOnMap(page, 'Aquitania');
  await page.getByRole('heading', { name: 'Aquitania' }).waitFor();
  await expectAccessible(page);
}

async function heedTheWarning(page: Page) {
  await button(page, 'End turn').click();
  await dialog(page, 'Gold lies idle').waitFor();
  await expectAccessible(page);
  await button(page, 'Recruit').click();
  await page.getByRole('heading', { name: 'Latium' }).waitFor();
}

async function endTurn(page: Page) {
  await button(page, 'End turn').click();
  if (await dialog(page, 'Gold lies idle').isVisible()) await button(page, 'End turn anyway').click();
}

describeInBrowser('a campaign against the computer', (browser) => {
  const server = useServerProcess();

  it.each(screensFor(PHONE))(
    'opens against fifteen rivals, and plays a round on a $name',
    async (screen) => {
      const { page, faults, close } = await visit(browser(), server.url, screen);
      const player = new Player(server.url, await tokenOf(page));
      await link(page, 'New campaign').click();
      await button(page, 'Begin').click();
      await button(page, 'End turn').waitFor();
      const id = gameIdOf(page);
      const { seats } = await player.game(id);
      expect(seats[0]).toMatchObject({ side: 'romans', mine: true });
      expect(seats.slice(1).map(({ name }) => name)).toEqual(Array(15).fill('normal'));

      await taxEverywhereAndUndo(page);
      await orderALongMarch(page);
      await aimOutOfReach(page);
      await heedTheWarning(page);
      await endTurn(page);
      await button(region(page, 'The rivals’ turns'), 'Skip').click();
      await region(page, 'Since your last turn')
        .getByText(/^The Romans collected/)
        .waitFor();
      await expectAccessible(page);

      const { version } = await player.game(id);
      await button(page, 'Adviser').click();
      await page.getByRole('button', { name: 'Do it', disabled: false }).waitFor();
      await expectAccessible(page);
      await button(page, 'Do it').click();
      await eventually(async () => (await player.game(id)).version > version);
      expect(faults).toEqual([]);
      await close();
    },
    STORY_MS,
  );

  it.each(screensFor(DESKTOP))(
    'is watched on a $name, without asking for the game at every move',
    async (screen) => {
      const { page, faults, close } = await visit(browser(), server.url, screen);
      await link(page, 'New campaign').click();
      await page.getByRole('radio', { name: 'None: watch' }).click();
      await button(page, 'Watch').click();
      await region(page, 'The race').waitFor();
      const asked: string[] = [];
      page.on('request', (request) => request.url().endsWith(gameIdOf(page)) && asked.push(request.url()));

      await region(page, 'The rivals’ turns')
        .getByText(/ (took|held|fought) /)
        .waitFor();
      await page.getByRole('heading', { name: /^19\d BC/ }).waitFor();
      await button(page, 'Pause').click();
      await expectAccessible(page);
      // Only joining the channel asks for it.
      expect(asked.length).toBeLessThanOrEqual(2);
      expect(faults).toEqual([]);
      await close();
    },
    STORY_MS,
  );

  it(
    'carries out the rarer orders, with motion on',
    async () => {
      const { page, faults, close } = await visit(browser(), server.url, WITH_MOTION);
      const player = new Player(server.url, await tokenOf(page));
      const { id } = await player.create([{ side: 'romans', player: 'me' }]);
      await player.command(id, { type: 'SkipYears', data: { years: 30 } }).expect(200);
      await page.goto(`${server.url}/games/${id}?province=apulia`);

      await button(page, /^Recruit Velites/).click();
      await button(page, 'Cancel training Velites').click();
      await told(page, 'The Romans stopped training Velites in Apulia.');
      await region(page, 'Training').and(page.locator(':focus')).waitFor();
      await button(page, /^Recruit Hastati/).click();
      await told(page, 'The Romans began training Hastati in Apulia.');
      await button(page, /^More Hastati/).click();
      await button(page, 'Cancel training Hastati').nth(1).waitFor();
      await button(page, 'Select all').click();
      await button(page, /^Disband \d/).click();
      await button(page, 'Disband').click();
      await told(page, /^The Romans disbanded .* in Apulia/);
      await endTurn(page);
      await button(page, /^Repeat last turn’s recruitment 2 units/).click();
      await button(page, /^Repeat/).waitFor({ state: 'detached' });
      await told(page, 'The Romans began training Hastati in Apulia.');
      await page.keyboard.press('n');
      await button(page, 'Select none').waitFor();
      await page.getByRole('main').getByRole('heading', { level: 2 }).and(page.locator(':focus')).waitFor();
      await page.keyboard.press('Escape');
      await button(page, 'Select all').waitFor();
      await page.keyboard.press('Escape');
      await region(page, 'Your lands').waitFor();

      await page.goto(`${server.url}/games/${id}?province=turdetania`);
      await button(page, 'Select all').click();
      await button(page, 'Invade Carpetania').click();
      await page.getByRole('radio', { name: 'Edetania' }).click();
      await button(page, 'Invade').click();
      await button(dialog(page, /^(?!Invade).*Carpetania/), 'Close').click();
      await page.getByRole('heading', { name: 'Carpetania' }).and(page.locator(':focus')).waitFor();
      const battle = (await player.events(id)).find(({ type }) => type === 'BattleBegan');
      expect(battle.data).toMatchObject({ province: 'carpetania', from: 'edetania' });

      await button(page, 'Ledger').click();
      await button(page, 'Province').click();
      const names = await page.getByRole('rowheader').allInnerTexts();
      expect(names[0]).toMatch(/^Apulia/i);
      expect(names).toEqual(names.toSorted());
      expect(faults).toEqual([]);
      await close();
    },
    STORY_MS,
  );
});
