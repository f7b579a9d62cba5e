import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { ROOT } from '../cli/annales';
import { eventually } from '../support/eventually';
import { Player } from '../support/player';
import { useServerProcess } from '../support/served';
import { button, chooseFromMenu, link, told } from './support/campaign-page';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, PHONE, screensFor, tokenOf, visit } from './support/visit';

const ASSETS = join(ROOT, 'dist/console/assets');
const MOST_SCRIPT_BYTES = 200_000;

/** A name that each game's code cannot do without. */
const TELLTALES = {
  rome: 'TrainingStarted',
  diplomacy: 'GiveOrders',
  territorium: 'LandUncovered',
  arena: 'performMyTurn',
};

/** Every book is the same screen. Between them, these have all that it can show: lists, code and wide tables. */
const FULLEST_BOOKS = ['The rules of Diplomacy', 'Units and factions'];

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });

async function scriptsOf(page: Page) {
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const names = readdirSync(ASSETS).filter(
    (name) => name.endsWith('.js') && fetched.some((url) => url.endsWith(name)),
  );
  return names.map((name) => readFileSync(join(ASSETS, name), 'utf8'));
}

const weightOf = (scripts: string[]) => scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);

function gamesIn(scripts: string[]) {
  return Object.keys(TELLTALES).filter((game) => scripts.some((script) => script.includes(TELLTALES[game])));
}

describeInBrowser('the main menu', (browser) => {
  const server = useServerProcess();

  it.each(['rome', 'diplomacy', 'territorium'])(
    'is light, and loads the code of %s only when it is opened',
    async (game) => {
      const { page, close } = await visit(browser(), server.url);
      await new Player(server.url, await tokenOf(page)).create(
        [{ player: 'me' }, { player: 'random' }],
        {},
        { game },
      );
      await page.reload();
      await link(page, /^Continue.+·/).waitFor();
      const scripts = await scriptsOf(page);
      expect(gamesIn(scripts)).toEqual([]);
      expect(weightOf(scripts)).toBeLessThan(MOST_SCRIPT_BYTES);

      await link(page, /^Continue/).click();
      await button(page, 'Menu').waitFor();
      const opened = gamesIn(await scriptsOf(page));
      // A campaign may fight its battles on the Arena's grid.
      expect(opened.filter((found) => game !== 'rome' || found !== 'arena')).toEqual([game]);
      await close();
    },
  );

  it.each(screensFor(PHONE))('opens every rule book, on a $name', async (screen) => {
    const { page, faults, close } = await visit(browser(), server.url, screen);
    await link(page, 'Rule books').click();
    await heading(page, 'Rule books').waitFor();
    await expectAccessible(page);
    const books = await page.getByRole('listitem').allInnerTexts();
    expect(books).toEqual(expect.arrayContaining(FULLEST_BOOKS));
    for (const book of books) {
      await link(page, book).click();
      await page.locator('h2[id]:not([id^=_])').first().waitFor();
      if (FULLEST_BOOKS.includes(book)) await expectAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect([book, width]).toEqual([book, screen.options.viewport.width]);
      await link(page, 'Rule books').click();
    }
    expect(faults).toEqual([]);
    await close();
  });

  it('opens a rule book from its game, follows it to a heading on another page, and goes back', async () => {
    const { page, close } = await visit(browser(), server.url);
    const { id } = await new Player(server.url, await tokenOf(page)).create([
      { side: 'romans', player: 'me' },
    ]);
    await page.goto(`${server.url}/games/${id}`);
    await chooseFromMenu(page, 'Rule book');
    await link(page, 'the economy').click();
    await heading(page, 'The economy').waitFor();
    await page.waitForFunction(
      () => Math.abs(document.getElementById('the-economy').getBoundingClientRect().top) < 50,
    );
    await page.reload();
    await page.getByRole('navigation', { name: 'On this page' }).getByRole('link').first().click();
    await link(page, 'Back to the game').click();
    await button(page, 'End turn').waitFor();
    await close();
  });

  it.each(screensFor(DESKTOP))(
    'has a finished campaign to replay on a first start, on a $name',
    async (screen) => {
      const { page, faults, close } = await visit(browser(), server.url, screen);
      await link(page, 'Sample campaign').click();
      await told(page, 'The campaign began.');
      await expectAccessible(page);
      await page.getByRole('slider', { name: 'Moment of the game' }).press('End');
      await page.getByText(/^Replay · .+ won$/).waitFor();
      if (screen === PHONE) await button(page, 'Chronicle and charts').click();
      const lines = page.getByRole('list', { name: 'Chronicle' });
      await lines.locator('q').first().waitFor();
      await eventually(async () => {
        const last = await button(lines, /won the campaign/).boundingBox();
        const scroller = await lines.locator('..').boundingBox();
        return last.y + last.height / 2 < scroller.y + scroller.height;
      });
      await page.goBack();
      await heading(page, 'Annales').waitFor();
      expect(faults).toEqual([]);
      await close();
    },
  );

  it.each([
    ['/credits', 'Credits'],
    ['/nowhere', 'Terra incognita'],
    ['/manual/constructor', 'Terra incognita'],
  ])('shows %s as "%s"', async (path, title) => {
    const { page, close } = await visit(browser(), server.url, PHONE);
    await page.goto(server.url + path);
    await heading(page, title).waitFor();
    await expectAccessible(page);
    await close();
  });
});
