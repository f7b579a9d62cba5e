import { BOARDS, Geography } from '@annales/diplomacy';
import type { Page } from 'playwright-core';
import { FLAWS, narrowSea, spoiltBy } from '../support/own-map';
import { Player } from '../support/player';
import { useServer } from '../support/test-server';
import { button, chooseFromMenu, dialog, gameIdOf, link } from './support/campaign-page';
import { card, dated, expectOnMap, openLeaf, order, pressReady, typeOrders } from './support/diplomacy-page';
import { expectAccessibleDialog, field, openChat, say } from './support/online-page';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, PHONE, screensFor, tokenOf, visit } from './support/visit';

const READY = { type: 'SetReady', data: { ready: true } };

async function upload(page: Page, map: object) {
  const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(map)) };
  await page.locator('input[type=file]').setInputFiles(file);
}

describeInBrowser('Diplomacy’s maps in a browser', (browser) => {
  const server = useServer();

  it.each(screensFor(PHONE))(
    'seats ten in antiquity, who talk and play a season, on a $name',
    async (screen) => {
      const { page, faults, close } = await visit(browser(), server.url, screen);
      await link(page, 'Diplomacy').click();
      await page.getByRole('combobox', { name: 'Map' }).selectOption('antiquity');
      await page.getByRole('checkbox', { name: /^Spying/ }).check();
      await link(page, 'Private game').click();
      await page.getByRole('radio', { name: 'Choose powers' }).click();
      await field(page, 'Your name').fill('Ada');
      await expectAccessible(page);
      const created = page.waitForResponse(
        (response) => response.url().endsWith('/api/games') && response.status() === 201,
      );
      await button(page, 'Invite').click();
      const game = await (await created).json();
      await page.getByText('9 seats open').waitFor();
      await page.getByText('This game allows spying.').waitFor();
      await page.getByRole('img', { name: `Map of ${BOARDS.antiquity.name}` }).waitFor();

      const [own, ...rivals] = BOARDS.antiquity.powers;
      await expectAccessibleDialog(page, 'Give to…', rivals[0].name);
      await expectAccessibleDialog(page, 'Settings', 'Settings');
      const players = await Promise.all(rivals.map(({ adjective }) => server.join(`The ${adjective}`)));
      for (const [index, player] of players.entries()) await player.sit(game, rivals[index].id);
      await dated(page, 'Spring 200 BC');
      const tallies = page.getByRole('list', { name: 'Supply centres' }).getByRole('listitem');
      expect(await tallies.count()).toBe(10);
      await expectAccessible(page);

      await openChat(page);
      await page.getByRole('tab', { name: `The ${rivals.at(-1).adjective}` }).click();
      await say(page, 'Peace, for this year');
      await button(page, 'Close the chat').click();

      const { units } = BOARDS.antiquity;
      const geography = Geography.of(BOARDS.antiquity);
      const mine = units.filter(({ power }) => power === own.id);
      const army = mine.find(({ kind }) => kind === 'army');
      const goal = geography.stepsOf(army).find((to) => units.every(({ at }) => at !== to));
      await order(page, geography.nameOf(army.at), 'Move', geography.nameOf(goal));
      await pressReady(page, `1 of ${mine.length}`);
      for (const [index, player] of players.entries())
        await player.command(game.id, { side: rivals[index].id, ...READY }).expect(200);
      await card(page, 'Results of Spring 200 BC').getByText('1 unit moved').waitFor();
      const { view } = await players[0].game(game.id);
      expect(view.position.units).toContainEqual({ ...army, at: goal });
      await close();
      expect(faults).toEqual([]);
    },
  );

  it.each(screensFor(DESKTOP))(
    'lists a map file’s faults, then plays and replays it, on a $name',
    async (screen) => {
      const { page, faults, close } = await visit(browser(), server.url, screen);
      await page.goto(`${server.url}/diplomacy/new`);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Download to edit').click(),
      ]);
      await page.locator('input[type=file]').setInputFiles(await download.path());
      await page.getByRole('option', { name: 'Europe: 7 powers, your own' }).waitFor({ state: 'attached' });

      await upload(page, spoiltBy(FLAWS));
      await page.getByText('mine.json has 4 faults').waitFor();
      for (const { fault } of FLAWS) await page.getByRole('listitem').getByText(fault).waitFor();
      await expectAccessible(page);

      const map = narrowSea();
      map.powers[0].name = '<b>Angles</b>';
      await upload(page, map);
      await page.getByRole('img', { name: 'Map of The Narrow Sea' }).waitFor();
      await page.getByRole('combobox', { name: 'Players' }).selectOption('2');
      await page.getByRole('radio', { name: 'Choose powers' }).click();
      await page.getByRole('combobox', { name: 'Normandy' }).selectOption('easy');
      await button(page, 'Begin').click();
      await dated(page, 'Spring 1066');
      await page.getByRole('heading', { name: '<b>Angles</b>', level: 1 }).waitFor();
      await typeOrders(page, 'Wessex - Mercia');
      await pressReady(page, '1 of 2');
      await dated(page, 'Autumn 1066');
      await expectOnMap(page, 'Mercia, army of <b>Angles</b>');
      await (await openLeaf(page, 'Board')).getByText('Mercia').waitFor();
      await expectAccessible(page);
      await chooseFromMenu(page, 'How to play');
      await dialog(page, 'How to play').getByText('The Narrow Sea has').waitFor();
      await expectAccessible(page);

      await page.goto(`${server.url}/games/${gameIdOf(page)}/replay`);
      await page.getByRole('application', { name: 'Map of The Narrow Sea' }).waitFor();
      await button(page, 'Menu').click();
      await page.getByRole('menuitem', { name: 'Try in the sandbox' }).click();
      await page.getByRole('heading', { name: 'Sandbox' }).waitFor();
      await page.getByRole('application', { name: 'Map of The Narrow Sea' }).waitFor();
      await close();
      expect(faults).toEqual([]);
    },
  );

  it('proclaims a game that everyone has left', async () => {
    const { page, close } = await visit(browser(), server.url, PHONE);
    const player = new Player(server.url, await tokenOf(page));
    const { id } = await player.create(
      [{ player: 'me' }, { player: 'me' }],
      { map: 'aegean' },
      { game: 'diplomacy' },
    );
    for (const { side } of (await player.game(id)).seats)
      await player.command(id, { side, type: 'Leave' }).expect(200);
    await page.goto(`${server.url}/games/${id}`);
    await dialog(page, 'Abandoned').waitFor();
    await expectAccessible(page);
    await close();
  });
});
