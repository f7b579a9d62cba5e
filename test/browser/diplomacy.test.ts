import type { Page } from 'playwright-core';
import { spoil } from '../support/admin';
import { Player } from '../support/player';
import { useServer } from '../support/test-server';
import { button, dialog, gameIdOf, link } from './support/campaign-page';
import { card, dated, expectOnMap, openLeaf, order, pressReady, typeOrders } from './support/diplomacy-page';
import { field, heard, openChat, say, tableBar } from './support/online-page';
import { describeInBrowser } from './support/suite';
import { expectAccessible, PHONE, tokenOf, type Visit, visit } from './support/visit';

const STORY_MS = 420_000;
/** Six maps are open at once, and a small one is quicker to paint. */
const SMALL_WINDOW = { name: 'window', options: { viewport: { width: 900, height: 640 } } };
const NAMES = ['Ada', 'Bruno', 'Clara', 'Dmitri', 'Elif', 'Franz', 'Gina'];
const POWERS = ['austria', 'england', 'france', 'germany', 'italy', 'russia', 'turkey'];
/** The browser itself reports each attempt to reach a server that is restarting. */
const OUT_OF_REACH = /WebSocket connection to|net::ERR_/;

describeInBrowser('Diplomacy in a browser', (browser) => {
  const server = useServer();
  const visits: Visit[] = [];
  let id: string;
  const seats: Record<string, { page: Page; api: Player; name: string }> = {};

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
    if (screen === PHONE) await expectAccessible(page);
    await button(page, 'Play').click();
    await page.getByRole('heading', { name: 'Waiting room' }).waitFor();
    return page;
  }

  async function gather() {
    const phone = await enterWaitingRoom(NAMES[0], PHONE);
    await phone.getByText('6 seats open').waitFor();
    await expectAccessible(phone);
    for (const name of NAMES.slice(1, -1)) await enterWaitingRoom(name);
    await Promise.all([phone.getByText('The room is full').waitFor(), enterWaitingRoom(NAMES.at(-1))]);
    id = gameIdOf(phone);
    for (const [index, { page }] of visits.entries()) {
      await dated(page, 'Spring 1901');
      const power = await page.getByRole('heading', { level: 1 }).textContent();
      const api = new Player(server.url, await tokenOf(page));
      seats[power.toLowerCase()] = { page, api, name: NAMES[index] };
    }
    expect(Object.keys(seats).sort()).toEqual(POWERS);
    return phone;
  }

  /** Powers go by lot, so two players change devices, for the story to be the same every time. */
  async function handToEngland(phone: Page) {
    const owner = Object.values(seats).find(({ page }) => page === phone);
    [owner.page, seats.england.page] = [seats.england.page, phone];
    for (const { page, api } of [owner, seats.england]) {
      await page.evaluate((token) => localStorage.setItem('annales.token', token), api.token);
      await page.reload();
      await dated(page, 'Spring 1901');
    }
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
    await say(germany.page, 'Burgundy is mine by autumn');
    await button(tableBar(italy.page), 'Chat 1 unread').waitFor();
    await openChat(italy.page);
    expect(await heard(italy.page, 'Burgundy')).toEqual(['Burgundy is mine by autumn']);
    expect(await button(tableBar(france.page), 'Chat').count()).toBe(1);
    for (const { page } of [germany, italy]) await button(page, 'Close the chat').click();
  }

  async function playSpring() {
    const { england, france } = seats;
    const leaf = await typeOrders(england.page, 'f london -> North Sea\nLiverpool to yor\nF Edi - Nor');
    await leaf
      .getByRole('alert')
      .getByText(/Norway/)
      .waitFor();
    await pressReady(england.page, '2 of 3');
    await card(england.page, 'You are ready').waitFor();
    await button(england.page, 'Ready').click();
    await card(england.page, 'You are ready').waitFor({ state: 'detached' });
    await button(england.page, 'Ready').click();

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
    await button(france.page, 'Continue').click();
    await card(france.page, 'Retreat 1 unit').waitFor();
    await order(france.page, 'Burgundy', 'Retreat', 'Gascony');
    await pressReady(france.page, '1 of 1');
    await field(italy.page, 'Message').waitFor();
    await button(italy.page, 'Close the chat').click();

    await dated(england.page, 'Winter 1901');
    await button(england.page, 'Continue').click();
    await card(england.page, 'Build 1 unit').waitFor();
    await order(england.page, 'London', 'Build fleet');
    await pressReady(england.page, '1 of 1');
    await expectOnMap(italy.page, 'London, supply centre of England, fleet of England');
    await expectOnMap(italy.page, 'Gascony, army of France');
  }

  /** The server comes back with next to nothing left on the clock. */
  async function missDeadline() {
    const { turkey, russia } = seats;
    await readyBut(['turkey']);
    const statements = [
      `UPDATE games SET deadline = now() WHERE id = '${id}'`,
      'DELETE FROM heartbeat; INSERT INTO heartbeat (beat_at) VALUES (now())',
    ];
    await server.restart({ meanwhile: (location) => spoil(location, ...statements) });
    await button(russia.page, '3 centres: Turkey civil disorder').waitFor();
    await dated(turkey.page, 'Autumn 1902');
    await button(card(turkey.page, 'Civil disorder'), 'Rejoin').click();
    await button(russia.page, '3 centres: Turkey deciding').waitFor();
  }

  async function agreeToDraw() {
    const [proposer, ...others] = visits.map(({ page }) => page);
    await button(await openLeaf(proposer, 'Powers'), 'Offer a draw').click();
    await button(proposer, 'Vote').click();
    await button(proposer, 'Withdraw your vote').waitFor();
    await expectAccessible(proposer);
    for (const page of others) {
      await button(page, 'Continue').click();
      await button(card(page, 'A draw is offered'), 'Accept').click();
      await button(page, 'Vote').click();
    }
    for (const { page } of visits)
      await dialog(page, 'A draw')
        .getByText(/Russia and Turkey share the draw/)
        .waitFor();
  }

  it(
    'takes seven strangers from a waiting room to a draw',
    async () => {
      const phone = await gather();
      await handToEngland(phone);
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
