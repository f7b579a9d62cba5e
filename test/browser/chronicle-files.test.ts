import { execFileSync } from 'node:child_process';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { eventually } from '../support/eventually';
import { Player, setTax } from '../support/player';
import { scratchFolder } from '../../libs/event-store/src/testing/scratch';
import { useServerProcess } from '../support/served';
import { button, dialog, gameIdOf, link, told } from './support/campaign-page';
import { playOnInto } from './support/play-on';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, PHONE, screensFor, tokenOf, visit } from './support/visit';

const ANNALES = join(__dirname, '../../bin/annales.js');
const SELFPLAY = 'selfplay rome --players normal,normal --set goal=CONQUEST --max-turns 12 --seed 1';

async function drop(page: Page, text: string) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const carried = new DataTransfer();
    carried.items.add(new File([content], 'dropped.jsonl'));
    return carried;
  }, text);
  await page.dispatchEvent('h1', 'dragenter', { dataTransfer });
  await page.getByText('Drop a game’s log to import it').waitFor();
  if (text === '') await expectAccessible(page);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

async function choose(page: Page, label: string, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles({ name: 'chosen.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

describeInBrowser('logs as files', (browser) => {
  let folder: string;
  const server = useServerProcess();
  let log: string;
  let edited: { text: string; line: number };
  beforeAll(async () => {
    ({ folder } = (await scratchFolder()).location);
    const out = join(folder, 'logs');
    execFileSync(process.execPath, [ANNALES, ...SELFPLAY.split(' '), '--out', out], { stdio: 'pipe' });
    log = await readFile(join(out, (await readdir(out))[0]), 'utf8');
    const lines = log.split('\n');
    const taxed = lines.findIndex((line) => line.includes('"type":"TaxCollected"'));
    edited = {
      text: lines.with(taxed, lines[taxed].replace('"gold":', '"gold":9')).join('\n'),
      line: taxed + 1,
    };
  });
  afterAll(async () => {
    await rm(folder, { recursive: true });
  });

  it.each(screensFor(DESKTOP))(
    'exports a game that a stranger drops, seats and plays, on a $name',
    async (screen) => {
      const host = await visit(browser(), server.url, screen);
      const player = new Player(server.url, await tokenOf(host.page));
      const { id } = await player.create();
      await player.command(id, setTax('high')).expect(200);
      await host.page.goto(`${server.url}/games/${id}/log`);
      await button(host.page, 'Verify').click();
      await host.page.getByText('All 2 commands were decided again').waitFor();
      const [download] = await Promise.all([
        host.page.waitForEvent('download'),
        button(host.page, 'Export').click(),
      ]);
      const exported = await readFile(await download.path(), 'utf8');
      await expectAccessible(host.page);
      await host.close();

      const { page, faults, close } = await visit(browser(), server.url, screen);
      await drop(page, exported);
      await page.getByLabel('Who plays Gauls').selectOption('easy');
      await expectAccessible(page);
      await button(page, 'Play on').click();
      await playOnInto(page, '199 BC');

      const { view } = await new Player(server.url, await tokenOf(page)).game(gameIdOf(page));
      expect(view.provinces.latium.tax).toBe('high');
      expect([...host.faults, ...faults]).toEqual([]);
      await close();
    },
  );

  it.each(screensFor(PHONE))(
    'proves a log made in Node, and neither proves nor imports an edited one, on a $name',
    async (screen) => {
      const { page, faults, close } = await visit(browser(), server.url, screen);
      await link(page, 'Import').click();
      await button(page, 'Verify a file').waitFor();
      await page.route('**/api/**', (route) => route.abort());
      await choose(page, 'Verify a file', log);
      await page.getByText('Every roll is proved').waitFor();
      await page.getByText(JSON.parse(log.split('\n')[0]).lastHash).waitFor();
      await expectAccessible(page);

      await choose(page, 'Verify a file', edited.text);
      await page.getByText('This log does not hold').waitFor();
      await page.getByText(`Line ${edited.line}:`).waitFor();
      expect(faults).toEqual([]);

      await page.unroute('**/api/**');
      await choose(page, 'Import a file', edited.text);
      await dialog(page, 'Not imported').getByText(`line ${edited.line}`).waitFor();
      await expectAccessible(page);
      await button(page, 'Dismiss').click();
      await drop(page, '');
      await dialog(page, 'Not imported').getByText('empty').waitFor();
      expect(await new Player(server.url, await tokenOf(page)).read('/api/games')).toEqual({ games: [] });
      await close();
    },
  );

  it('brings a battle of an imported game into view, opens it, and comes back to its moment', async () => {
    const events = log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const { version, data } = events.find(({ type }) => type === 'BattleEnded');
    const { name } = events[1].data.content.provinces.find(({ id }) => id === data.province);
    const { page, faults, close } = await visit(browser(), server.url, PHONE);
    await drop(page, log);
    await link(page, 'Watch the replay').click();
    await told(page, 'The campaign began.');

    const moment = `${server.url}/games/${gameIdOf(page)}/replay?at=${version}`;
    await page.goto(moment);
    const token = button(page.getByRole('application'), new RegExp(`^${name},`));
    await eventually(async () => {
      const [{ x, y }, { width, height }] = [await token.boundingBox(), PHONE.options.viewport];
      return x > 0 && x < width && y > 0 && y < height;
    });
    for (const goBack of [() => page.goBack(), () => link(page, 'Back to the replay').click()]) {
      await link(page.locator('footer'), 'Inspect battle 1').click();
      await page.getByRole('heading', { level: 1, name: /^Battle of/ }).waitFor();
      await goBack();
      await page.waitForURL(moment);
    }
    expect(faults).toEqual([]);
    await close();
  });
});
