import { scratchEmbedded } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { register, resign } from '../support/league';
import type { Player } from '../support/player';
import { useServer } from '../support/test-server';
import { button, dialog, link } from './support/campaign-page';
import { field, tableBar } from './support/online-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, screensFor, visit } from './support/visit';

describeInBrowser('a tournament in a browser', (browser) => {
  const server = useServer(scratchEmbedded);

  async function resignIn(player: Player, path: string, round: number) {
    const { gameId } = await eventually(async () => {
      const { boards } = await player.read(path);
      return boards.find((board) => board.round === round && board.gameId);
    });
    await resign(player, gameId);
  }

  it.each(screensFor(PHONE))('is organised, followed live and won, on a $name', async (screen) => {
    const [ada, bruno, clara] = await Promise.all(
      ['Ada', 'Bruno', '<b>Clara</b>'].map(async (name) => register(await server.join(name))),
    );
    const { page, faults, close } = await visit(browser(), server.url, screen);
    await page.evaluate((token) => {
      localStorage.setItem('annales.token', token);
      localStorage.setItem('annales.username', 'ada');
    }, ada.token);
    await page.goto(`${server.url}/tournaments`);
    await link(page, 'Organise a tournament').click();
    await field(page, 'Name of the tournament').fill('The Saturnalia Cup');
    await page.getByLabel('Game').selectOption('Territorium: duels');
    await expectAccessible(page);
    await button(page, 'Open the sign-up').click();
    await page.getByText('1 of 8 places taken').waitFor();

    const path = `/api${new URL(page.url()).pathname}`;
    for (const rival of [bruno, clara]) await rival.put(`${path}/entry`, {}).expect(204);
    await page.getByText('<b>Clara</b>').waitFor();
    await expectAccessible(page);
    await button(page, 'Start now').click();
    await button(dialog(page, 'Start now?'), 'Start').click();
    await page.getByText('You are through, and wait for your rivals.').waitFor();
    await expectAccessible(page);

    await resignIn(bruno, path, 1);
    await link(page, 'Play your board').click();
    await link(tableBar(page), 'Bracket').waitFor();
    await resignIn(clara, path, 2);
    const ending = dialog(page, 'Victory');
    await ending.getByText('This game took your rating to').waitFor();
    await link(ending, 'Back to the tournament').click();
    await page.getByText('You have won the tournament.').waitFor();
    await link(page, 'Tournaments').click();
    await page.getByRole('region', { name: 'Finished' }).getByText('The Saturnalia Cup').first().waitFor();
    await expectAccessible(page);
    expect(faults).toEqual([]);
    await close();
  });
});
