import { scratchEmbedded } from '../../libs/event-store/src/testing/scratch';
import { beat, order, register, sitDown } from '../support/league';
import { useServer } from '../support/test-server';
import { button, dialog, link } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, screensFor, visit } from './support/visit';

describeInBrowser('the league in a browser', (browser) => {
  const server = useServer(scratchEmbedded);

  it.each(screensFor(PHONE))(
    'shows a result on the leaderboard, in a profile and at the table, on a $name',
    async (screen) => {
      const rival = `<b>Ben</b> ${screen.name}`;
      const [ada, ben] = [await register(await server.join('Ada')), await register(await server.join(rival))];
      const game = await beat(ben, ada);

      const { page, faults, close } = await visit(browser(), server.url, screen);
      await page.evaluate((token) => localStorage.setItem('annales.token', token), ada.token);
      await page.reload();
      await link(page, 'League').click();
      const board = page.getByRole('table', { name: 'Diplomacy leaderboard' });
      const own = board.getByRole('row', { name: 'Ada (you)' });
      await own.waitFor();
      expect((await own.getByRole('cell').allTextContents()).slice(1)).toEqual(['1484', '1', '0', '–']);
      await expectAccessible(page);

      await page.getByRole('radio', { name: 'Win rate' }).click();
      await page.getByText('Nobody has finished 5 rated games yet.').waitFor();
      await page.goBack();
      await link(board, rival).click();
      const played = page.getByRole('listitem').filter({ hasText: 'Won as France' });
      await played.getByText('+16 1516').waitFor();
      await page.locator('.recharts-line-curve').waitFor();
      await expectAccessible(page);
      expect(await link(played, 'Replay').getAttribute('href')).toContain(game);

      await link(page, 'Tournaments').click();
      await page.getByText('Nobody has organised a tournament yet.').waitFor();

      await page.goto(`${server.url}/games/${game}`);
      await button(page, 'See the board').click();
      await page.getByText('This game took your rating to 1484 (−16)').waitFor();
      await button(page, 'Players').click();
      await dialog(page, 'Players').getByText('+16 1516').waitFor();
      await expectAccessible(page);

      const rematch = await sitDown([ada, ben]);
      await page.goto(`${server.url}/games/${rematch}`);
      await order(ben, rematch, 'Leave');
      await button(page, 'Claim the win').click();
      await dialog(page, 'Victory').getByText('This game took your rating to').waitFor();
      await expectAccessible(page);
      expect(faults).toEqual([]);
      await close();
    },
  );
});
