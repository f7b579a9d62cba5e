import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright-core';
import { HOME_HOST } from '../../tools/chromium';
import { Player } from '../support/player';
import { useServerProcess } from '../support/served';
import { button, chooseFromMenu, clickOnMap, dialog, gameIdOf, link, told } from './support/campaign-page';
import {
  endTurn,
  expectAccessibleDialog,
  field,
  heard,
  openChat,
  say,
  tableBar,
  titled,
} from './support/online-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, tokenOf, visit } from './support/visit';

const STORY_MS = 300_000;
const HOST = '<b>Livia</b>';
const GAUL = 'ברנוס';
const GREETING = '<img src=x onerror=alert(1)> χαῖρε\n你好';
const LOGIN = { Username: 'hanno', Password: 'elephants-37' };
/** The browser itself reports each attempt to reach a server that is out of reach. */
const OUT_OF_REACH = /WebSocket connection to|net::ERR_/;

async function invite(page: Page) {
  await link(page, 'New campaign').click();
  await page.getByRole('radio', { name: 'Online' }).click();
  await button(page, /^Gauls/).click();
  await page.getByRole('radio', { name: 'Nobody' }).click();
  await field(page, 'Your name').fill(HOST);
  await page.getByLabel('Turn clock').selectOption({ label: '1 day a turn' });
  await expectAccessible(page);
  await button(page, 'Invite').click();

  await button(page, 'Copy').click();
  await page.getByText('Copied.').waitFor();
  await field(page, 'Message').press('Control+V');
  const pasted = await field(page, 'Message').inputValue();
  await say(page, GREETING);
  await heard(page, 'χαῖρε');
  await expectAccessible(page);
  return pasted;
}

async function takeSeat(page: Page, invitation: string, name: string, faction: string) {
  await page.goto(invitation);
  await page.getByText(/<b>Livia<\/b>. invites you to a campaign/).waitFor();
  await field(page, 'Your name').fill(name);
  await page.getByRole('radio', { name: faction }).click();
  if (name === GAUL) await expectAccessible(page);
  await button(page, 'Take the seat').click();
}

async function orderWhileOffline(page: Page) {
  await tableBar(page).getByText('Your turn').waitFor();
  await clickOnMap(page, 'Arvernia');
  await openChat(page);
  await heard(page, 'χαῖρε');
  await page.context().setOffline(true);
  await page.getByText('Connection lost.').waitFor();
  await say(page, 'From the tunnel');
  await page.getByText('Sending…').waitFor();
  await expectAccessible(page);
  await button(page, 'Close the chat').click();
  await button(page, /^Recruit /)
    .first()
    .click();
}

async function fillLogin(page: Page, action: string, login = LOGIN) {
  const form = page.getByRole('form', { name: action });
  for (const [label, value] of Object.entries(login)) await form.getByLabel(label).fill(value);
  await button(form, action).click();
}

describeInBrowser('online play, over plain HTTP', (browser) => {
  const server = useServerProcess();
  let origin: string;
  beforeAll(async () => {
    origin = server.url.replace('127.0.0.1', HOME_HOST);
  });

  it(
    'loses and doubles nothing while one of three players is offline and the server restarts',
    async () => {
      const visits = [
        await visit(browser(), origin),
        await visit(browser(), origin),
        await visit(browser(), origin, PHONE),
      ];
      const [roman, punic, gaul] = visits.map(({ page }) => page);
      expect(await roman.evaluate(() => isSecureContext)).toBe(false);
      const invitation = await invite(roman);
      await takeSeat(gaul, invitation, GAUL, 'Gauls');
      await roman.getByRole('listitem').filter({ hasText: GAUL }).getByText('here').waitFor();
      await takeSeat(punic, invitation, 'Hanno', 'Carthaginians');

      await tableBar(punic).getByText(HOST).waitFor();
      await tableBar(punic)
        .getByRole('timer')
        .getByText(/^23 h 5\d min/)
        .waitFor();
      await titled(roman, /^Your turn · Romans/);
      await endTurn(roman);
      await titled(roman, /^Romans/);
      await titled(punic, /^Your turn/);
      await endTurn(punic);

      await orderWhileOffline(gaul);
      await openChat(roman);
      await say(roman, 'Before the restart');
      await heard(roman, 'Before the restart');
      await server.process.kill();
      await say(roman, 'While it was down');
      await server.process.restart();
      await heard(roman, 'While it was down');
      await gaul.context().setOffline(false);

      for (const page of [gaul, roman, punic]) await told(page, /^The Gauls began training .* in Arvernia/);
      await button(tableBar(punic), 'Chat 4 unread').waitFor();
      for (const page of [punic, gaul]) await openChat(page);
      const said = [GREETING, 'Before the restart', 'While it was down', 'From the tunnel'];
      for (const page of [roman, punic, gaul]) {
        await heard(page, 'While it was down');
        expect(await heard(page, 'From the tunnel')).toEqual(said);
      }
      const host = new Player(server.url, await tokenOf(roman));
      const events = await host.events(gameIdOf(roman));
      expect(events.filter(({ type }) => type === 'TrainingStarted')).toHaveLength(1);

      await punic.getByRole('tab', { name: HOST }).click();
      await say(punic, 'Between us');
      await roman.getByRole('tab', { name: 'Hanno 1 unread' }).click();
      expect(await heard(roman, 'Between us')).toEqual(['Between us']);
      await button(roman, 'Mute').click();
      await roman.getByText('Nothing has been said yet.').waitFor();

      await button(gaul, 'Close the chat').click();
      await chooseFromMenu(gaul, 'Players');
      await button(gaul, 'Resign').waitFor();
      await expectAccessible(gaul);
      await button(gaul, 'Resign').click();
      await expectAccessible(gaul);
      await button(dialog(gaul, 'Resign your seat?'), 'Resign').click();
      await tableBar(roman).getByText('Your turn').waitFor();

      // Resigning closes the game to the Gaul, whose page may ask for it once more.
      const faults = visits.flatMap((each) => each.faults);
      expect(faults.filter((fault) => !OUT_OF_REACH.test(fault) && !fault.includes('403'))).toEqual([]);
      for (const { close } of visits) await close();
    },
    STORY_MS,
  );

  it(
    'takes a guest from the lobby to an account, with two tabs that agree',
    async () => {
      const host = await Player.join(server.url);
      const seats = [
        { side: 'romans', player: 'me' },
        { side: 'gauls', player: 'open' },
      ];
      const table = { game: 'rome', seats, public: true, name: 'Open <i>table</i>' };
      const { id } = (await host.post('/api/games', table).expect(201)).body;
      const { page, faults, close } = await visit(browser(), origin, PHONE);
      await link(page, 'Play online').click();
      await page.getByText(table.name).waitFor();
      await expectAccessible(page);
      await page.goto(`${origin}/games/${randomUUID()}/join`);
      await page.getByRole('heading', { name: 'This invitation leads nowhere' }).waitFor();
      await expectAccessible(page);
      await link(page, 'Find a public game').click();
      await link(page, 'Join').click();
      await field(page, 'Your name').fill('Hanno');
      await page.keyboard.press('Enter');
      await chooseFromMenu(page, 'My games');
      await page.getByText(/Waiting for .Livia/).waitFor();
      await host.command(id).expect(200);
      await page.getByRole('region', { name: 'Waiting on you' }).getByText(table.name).waitFor();
      await titled(page, /^Your turn · My games/);
      await expectAccessible(page);

      const other = await page.context().newPage();
      await other.goto(`${origin}/account`);
      await fillLogin(other, 'Make an account');
      await field(other, 'What it is for').fill('My bot');
      await button(other, 'Make a token').click();
      const bot = new Player(server.url, await field(other, 'Token').inputValue());
      expect((await bot.game(id)).seats[1]).toMatchObject({ name: 'Hanno', mine: true });
      await expectAccessible(other);
      await button(other, 'Close').click();
      await expectAccessible(other);
      await expectAccessibleDialog(other, 'Delete account', 'Delete account?');

      await button(other, 'Sign out').click();
      await page.getByText('You have no games yet.').waitFor();
      await fillLogin(other, 'Sign in', { ...LOGIN, Password: 'not-the-password' });
      await other.getByRole('alert').waitFor();
      await expectAccessible(other);
      await fillLogin(other, 'Sign in');
      await link(page, 'Play').click();
      await endTurn(page);
      await titled(other, /^Account/);

      await new Player(server.url, await tokenOf(page)).delete('/api/tokens/current').expect(204);
      await page.getByRole('heading', { name: 'You are signed out' }).waitFor();
      await expectAccessible(page);
      await fillLogin(page, 'Sign in');
      await tableBar(page).getByText('Livia').waitFor();
      await other.getByText('Signed in as hanno').waitFor();

      const called = await host.create(seats, {}, { public: true, spectators: true });
      await page.goto(`${origin}/games/${called.id}`);
      await page.getByText('1 seat open').waitFor();
      await host.delete(`/api/games/${called.id}`).expect(204);
      await page.getByRole('heading', { name: 'The game is off' }).waitFor();
      await expectAccessible(page);

      expect(faults.filter((fault) => !OUT_OF_REACH.test(fault) && !/status of 40[14]/.test(fault))).toEqual(
        [],
      );
      await close();
    },
    STORY_MS,
  );
});
