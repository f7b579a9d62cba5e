import type { Page } from 'playwright-core';
import { Player, setTax } from '../support/player';
import { useServerProcess } from '../support/served';
import { button, chooseFromMenu, clickOnMap, dialog, gameIdOf, link, told } from './support/campaign-page';
import { playOnInto } from './support/play-on';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, PHONE, screensFor, tokenOf, visit } from './support/visit';

const SEATS = [
  { side: 'romans', player: 'me' },
  { side: 'parthians', player: 'me' },
];
const HIGH_TAX = 'The Romans set a high tax in Latium.';

const heading = (page: Page, name: string) => page.getByRole('heading', { level: 1, name, exact: true });
const slider = (page: Page) => page.getByRole('slider', { name: 'Moment of the game' });
const chronicleOf = (page: Page) => page.getByRole('list', { name: 'Chronicle' });

describeInBrowser('the replay', (browser) => {
  const server = useServerProcess();

  /** A campaign in 198 BC, whose first order raised a tax and whose second was undone. */
  async function twoYearsOn(screen) {
    const visitor = await visit(browser(), server.url, screen);
    const player = new Player(server.url, await tokenOf(visitor.page));
    const { id } = await player.create(SEATS);
    const taxed = (await player.command(id, setTax('high')).expect(200)).body.version;
    await player.command(id, setTax('low')).expect(200);
    await player.command(id, { type: 'Undo' }).expect(200);
    for (const { side } of [...SEATS, ...SEATS]) await player.command(id, { side }).expect(200);
    await visitor.page.goto(`${server.url}/games/${id}/replay`);
    await heading(visitor.page, '198 BC').waitFor();
    return { ...visitor, player, id, taxed };
  }

  it.each(screensFor(DESKTOP))('scrubs back, branches and plays on, on a $name', async (screen) => {
    const { page, faults, close, player, id, taxed } = await twoYearsOn(screen);
    const before = await player.game(id);
    await slider(page).click({ position: { x: 2, y: 24 } });
    await told(page, 'The campaign began.');
    await button(page, 'Step forward').click();
    await page.keyboard.press('ArrowRight');
    await told(page, HIGH_TAX);
    await page.waitForURL(`**/replay?at=${taxed}`);
    await page.reload();
    await told(page, HIGH_TAX);
    await expectAccessible(page);

    await button(page, 'Play from here').click();
    await page.getByRole('radio', { name: 'Choose seats' }).click();
    await page.getByLabel('Who plays Parthians').selectOption('easy');
    await expectAccessible(page);
    await button(page, 'Begin the branch').click();
    await playOnInto(page, '199 BC');

    const branch = await player.game(gameIdOf(page));
    expect(branch.seats[1]).toMatchObject({ kind: 'computer', name: 'easy' });
    expect(branch.view.provinces.latium.tax).toBe('high');
    expect(await player.game(id)).toEqual({ ...before, presence: expect.anything() });

    await chooseFromMenu(page, 'Branches');
    await page.getByText('Branch from 200 BC').waitFor();
    await expectAccessible(page);
    expect(faults).toEqual([]);
    await close();
  });

  it.each(screensFor(PHONE))(
    'searches the chronicle, charts the game and shows a province, on a $name',
    async (screen) => {
      const { page, faults, close } = await twoYearsOn(screen);
      if (screen === PHONE) await button(page, 'Chronicle and charts').click();
      await page.getByRole('searchbox').fill('latium tax');
      await page.getByText('2 found').waitFor();
      await button(chronicleOf(page), /low tax in Latium\. Undone$/).waitFor();
      await button(chronicleOf(page), HIGH_TAX).click();
      await heading(page, '200 BC').waitFor();
      await button(page, /^JSON of event/)
        .first()
        .click();
      await page.getByText('"level": "high"').waitFor();
      await expectAccessible(page);

      await page.getByRole('tab', { name: 'Charts' }).click();
      await page.getByRole('radio', { name: 'Gold' }).click();
      await page.getByRole('checkbox', { name: /^Parthians/ }).uncheck();
      await expectAccessible(page);

      await clickOnMap(page, 'Latium');
      await page.getByText(/^High, worth/).waitFor();
      await expectAccessible(page);
      await button(page, 'Step back').click();
      await page.getByText(/^Normal, worth/).waitFor();
      expect(faults).toEqual([]);
      await close();
    },
  );

  it('keeps the map while the server is slow, follows a game that goes on, and plays to either end', async () => {
    const { page, close, player, id, taxed } = await twoYearsOn(DESKTOP);
    await player.command(id).expect(200);
    await told(page, 'The Parthians');
    await page.getByText('Parthians to play').waitFor();

    const asked = [];
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/moments/*', async (route) => {
      asked.push(Number(route.request().url().split('/').at(-1)));
      await held;
      await route.continue();
    });
    for (const stop of ['0', '6', '5', '4', '2']) await slider(page).fill(stop);
    await told(page, HIGH_TAX);
    expect(await page.getByRole('application').isVisible()).toBe(true);

    release();
    await page.waitForResponse(`**/moments/${taxed}`);
    expect(asked).toEqual([1, taxed]);

    await page.unroute('**/moments/*');
    await page.getByLabel('Speed').selectOption('20');
    await button(page, 'Play backward').click();
    await told(page, 'The campaign began.');
    await button(page, 'Play').click();
    await heading(page, '198 BC').waitFor();
    await button(page, 'Play').waitFor();
    expect(await button(page, 'Step forward').isDisabled()).toBe(true);
    await close();
  });

  it('gives a computer’s reasons, and its seat, only once the game is over', async () => {
    const { page, faults, close } = await visit(browser(), server.url);
    const player = new Player(server.url, await tokenOf(page));
    const { id } = await player.create([{ side: 'parthians', player: 'normal' }, SEATS[0]], {
      goal: 'TREASURY',
    });
    await page.goto(`${server.url}/games/${id}/replay?at=1&as=parthians`);
    await told(page, 'The campaign began.');
    expect(await page.getByLabel('View as').count()).toBe(0);

    for (let game = await player.game(id); !game.outcome; game = await player.game(id)) {
      if (game.waitingOn.includes('romans')) await player.command(id).expect(200);
    }
    const [{ reason }] = await player.read(`/api/games/${id}/reasons`);
    await chronicleOf(page).getByText(reason).first().waitFor();
    expect(await page.getByLabel('View as').inputValue()).toBe('parthians');
    await expectAccessible(page);
    expect(faults).toEqual([]);
    await close();
  });

  it('renames and removes a save, from the tree and from the load page', async () => {
    const { page, faults, close } = await visit(browser(), server.url);
    const player = new Player(server.url, await tokenOf(page));
    const { id } = await player.create(SEATS);
    await player.post(`/api/games/${id}/saves`, { name: 'Ides' }).expect(201);
    await page.goto(`${server.url}/games/${id}/history`);
    await button(page, 'More for Ides').click();
    await page.getByRole('menuitem', { name: 'Rename' }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('<b>Nones</b>');
    await expectAccessible(page);
    await button(page, 'Rename').click();
    await button(page, 'Load <b>Nones</b>').waitFor();

    await page.goto(server.url);
    await link(page, 'Load').click();
    await button(page, 'More for <b>Nones</b>').click();
    await expectAccessible(page);
    await page.getByRole('menuitem', { name: 'Remove' }).click();
    await expectAccessible(page);
    await button(dialog(page, 'Remove the save?'), 'Remove').click();
    await page.getByText('Nothing is saved yet.').waitFor();
    expect(await player.read('/api/saves')).toEqual({ saves: [] });
    expect(faults).toEqual([]);
    await close();
  });
});
