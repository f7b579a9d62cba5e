import type { Page } from 'playwright-core';
import { spoil } from '../support/admin';
import { Player } from '../support/player';
import { useServer } from '../support/test-server';
import { button, dialog, gameIdOf, link } from './support/campaign-page';
import { card, dated, expectOnMap, openLeaf, order, pressReady, typeOrders } from './support/diplomacy-page';
import { expectAccessibleDialog, field, heard, openChat, say, tableBar } from './support/online-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, tokenOf, type Visit, visit } from './support/visit';

const STORY_MS = 420_000;
/** Several maps are open at once, and a small one is quicker to paint. */
const SMALL_WINDOW = { name: 'window', options: { viewport: { width: 900, height: 640 } } };
const NAMES = ['Ada', 'Bruno', 'Clara', 'Dmitri', 'Elif', 'Franz', 'Gina'];
const POWERS = ['austria', 'england', 'france', 'germany', 'italy', 'russia', 'turkey'];
/** England has the phone. The other powers play by the API. */
const ON_SCREEN = ['england', 'france', 'germany', 'italy'];
/** The browser itself reports each attempt to reach a server that is restarting. */
const OUT_OF_REACH = /WebSocket connection to|net::ERR_|status of 503/;

describeInBrowser('Diplomacy in a browser', (browser) => {
  const server = useServer();
  const visits: Visit[] = [];
  let id: string;
  const seats: Record<string, { page?: Page; api: Player; name: string }> = {};

  afterEach(async () => {
    const faults = visits.flatMap((each) => each.faults).filter((fault) => !OUT_OF_REACH.test(fault));
    await Promise.all(visits.map((each) => each.close()));
    expect(faults).toEqual([]);
  });

  async function enterWaitingRoom(name: string, screen = SMALL_WINDOW) {
    const visitor = await visit(browser(), server.url, screen);
    const { page } = visitor;
    visits.push(visitor);
    await link(page, 'Diplomacy').click();
    await field(page, 'Your name').fill(name);
    if (screen === PHONE) {
      await expectAccessible(page);
      const { y, height } = await button(page, 'Play the computer').boundingBox();
      expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThan(PHONE.options.viewport.height);
    }
    await button(page, 'Play').click();
    await page.getByRole('heading', { name: 'Waiting room' }).waitFor();
    return new Player(server.url, await tokenOf(page));
  }

  async function enterByApi(name: string) {
    const player = await server.join(name);
    await player.post('/api/lobby/waiting-rooms', { game: 'diplomacy' }).expect(200);
    return player;
  }

  async function gather() {
    const players = [await enterWaitingRoom(NAMES[0], PHONE)];
    const [{ page: phone }] = visits;
    await phone.getByText('6 seats open').waitFor();
    await expectAccessible(phone);
    await expectAccessibleDialog(phone, 'Fill with computers', 'Begin without the others?');
    players.push(await enterWaitingRoom(NAMES[1]));
    for (const name of NAMES.slice(2)) players.push(await enterByApi(name));
    await phone.getByText('The room is full').waitFor();
    id = gameIdOf(phone);
    while (visits.length < ON_SCREEN.length) visits.push(await visit(browser(), server.url, SMALL_WINDOW));
    await dated(phone, 'Spring 1901');
    for (const [index, api] of players.entries()) {
      const { side } = (await api.game(id)).seats.find(({ mine }) => mine);
      seats[side] = { api, name: NAMES[index] };
    }
    expect(Object.keys(seats).sort()).toEqual(POWERS);
    return phone;
  }

  /** Powers go by lot, so the players change devices, for the story to be the same every time. */
  async function shareOutScreens() {
    for (const [index, side] of ON_SCREEN.entries()) {
      const { page } = visits[index];
      await tokenOf(page);
      await page.evaluate((token) => localStorage.setItem('annales.token', token), seats[side].api.token);
      await page.goto(`${server.url}/games/${id}`);
      seats[side].page = page;
    }
    for (const side of ON_SCREEN)
      await seats[side].page.getByRole('heading', { level: 1, name: side }).waitFor();
  }

  async function command(side: string, type: string, data: object) {
    await seats[side].api.command(id, { side, type, data }).expect(200);
  }

  /** For the routine orders, which need no screen. */
  async function readyBut(exceptions: string[], orders: Record<string, string[]> = {}) {
    for (const side of POWERS.filter((power) => !exceptions.includes(power))) {
      if (orders[side]) await command(side, 'GiveOrders', { orders: orders[side] });
      await command(side, 'SetReady', { ready: true });
    }
  }

  async function conspire() {
    const { germany, italy, france } = seats;
    await openChat(germany.page);
    await germany.page.getByRole('tab', { name: italy.name }).click();
    await germany.page.getByText('Italy. Only the two of you read this.').waitFor();
    await say(germany.page, 'Burgundy is mine by autumn');
    await button(tableBar(italy.page), 'Chat 1 unread').waitFor();
    await openChat(italy.page);
    expect(await heard(italy.page, 'Burgundy')).toEqual(['Burgundy is mine by autumn']);
    await expectAccessible(italy.page);
    expect(await button(tableBar(france.page), 'Chat').count()).toBe(1);
    for (const { page } of [germany, italy]) await button(page, 'Close the chat').click();
  }

  async function playSpring() {
    const { england, france } = seats;
    await expectAccessibleDialog(england.page, 'Ready', 'Ready already?');
    const leaf = await typeOrders(england.page, 'f london -> North Sea\nLiverpool to yor\nF Edi - Nor');
    await leaf
      .getByRole('alert')
      .getByText(/Norway/)
      .waitFor();
    await pressReady(england.page, '2 of 3');
    await card(england.page, 'You are ready').waitFor();
    await button(england.page, 'Ready').click();
    await card(england.page, 'You are ready').waitFor({ state: 'detached' });
    await england.page.keyboard.press('Control+Enter');

    await order(france.page, 'Paris', 'Move', 'Burgundy');
    await pressReady(france.page, '1 of 3');
    await readyBut(['england', 'france'], { germany: ['A MUN - RUH', 'A BER - MUN'] });
    for (const { page } of visits) await dated(page, 'Autumn 1901');
  }

  async function playAutumn() {
    const { england, germany } = seats;
    await order(england.page, 'North Sea', 'Convoy', 'Yorkshire', 'Norway');
    await order(england.page, 'Yorkshire', 'Move', 'Norway');
    await pressReady(england.page, '2 of 3');
    await order(germany.page, 'Ruhr', 'Move', 'Burgundy');
    await order(germany.page, 'Munich', 'Support', 'Ruhr', 'Burgundy');
    await pressReady(germany.page, '2 of 3');
    await readyBut(['england', 'germany']);
    await expectOnMap(germany.page, 'Norway, unowned supply centre, army of England');
  }

  async function retreatAndBuild() {
    const { england, france, italy } = seats;
    await card(france.page, 'Results of Autumn 1901')
      .getByText(/Dislodged: your 1 against Germany's 2/)
      .waitFor();
    await openChat(italy.page);
    await italy.page.getByText('closed the chat').waitFor();
    await button(france.page, 'Continue').press('Enter');
    await card(france.page, 'Retreat 1 unit').waitFor();
    await france.page.locator('[role=application]:focus').waitFor();
    await expectAccessible(france.page);
    await order(france.page, 'Burgundy', 'Retreat', 'Gascony');
    await pressReady(france.page, '1 of 1');
    await field(italy.page, 'Message').waitFor();
    await button(italy.page, 'Close the chat').click();

    await dated(england.page, 'Winter 1901');
    await card(england.page, 'Results of Autumn 1901').getByText('You took Norway.').waitFor();
    await button(england.page, 'Continue').click();
    await card(england.page, 'Build 1 unit').waitFor();
    await order(england.page, 'London', 'Build fleet');
    await pressReady(england.page, '1 of 1');
    await expectOnMap(italy.page, 'London, supply centre of England, fleet of England');
    await expectOnMap(italy.page, 'Gascony, army of France');
  }

  /** The server comes back with next to nothing left on the clock. */
  async function missDeadline() {
    const { italy, germany } = seats;
    await readyBut(['italy']);
    const statements = [
      `UPDATE games SET deadline = now() WHERE id = '${id}'`,
      'DELETE FROM heartbeat; INSERT INTO heartbeat (beat_at) VALUES (now())',
    ];
    await server.restart({ meanwhile: (location) => spoil(location, ...statements) });
    await button(germany.page, '3 centres: Italy civil disorder').waitFor();
    await dated(italy.page, 'Autumn 1902');
    await expectAccessible(italy.page);
    await button(card(italy.page, 'Civil disorder'), 'Rejoin').click();
    await button(germany.page, '3 centres: Italy deciding').waitFor();
  }

  async function agreeToDraw() {
    const [proposer, ...others] = visits.map(({ page }) => page);
    await button(await openLeaf(proposer, 'Powers'), 'Offer a draw').click();
    await expectAccessible(proposer);
    await button(proposer, 'Vote').click();
    await button(proposer, 'Withdraw your vote').waitFor();
    await expectAccessible(proposer);
    for (const page of others) {
      await button(page, 'Continue').click();
      await button(card(page, 'A draw is offered'), 'Accept').click();
      await button(page, 'Vote').click();
    }
    for (const side of POWERS.filter((power) => !ON_SCREEN.includes(power)))
      await command(side, 'VoteDraw', { accept: true });
    for (const { page } of visits)
      await dialog(page, 'A draw')
        .getByText(/Russia and Turkey share the draw/)
        .waitFor();
  }

  it(
    'takes seven strangers from a waiting room to a draw',
    async () => {
      const phone = await gather();
      await shareOutScreens();
      await expectAccessible(phone);
      await conspire();
      await playSpring();
      await expectAccessible(phone);
      await playAutumn();
      await retreatAndBuild();
      await missDeadline();
      await agreeToDraw();
      await expectAccessible(phone);
    },
    STORY_MS,
  );
});
