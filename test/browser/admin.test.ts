import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { scratchEmbedded } from '../../libs/event-store/src/testing/scratch';
import { fightBattle, spoil } from '../support/admin';
import { Player, setTax } from '../support/player';
import { ServerProcess } from '../support/server-process';
import { describeInBrowser } from './support/suite';
import { DESKTOP, expectAccessible, screensFor, tokenOf, visit } from './support/visit';

const MARKUP = '<img src=x onerror=alert(1)>';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name }).first();
const unexpected = (faults) => faults.filter((fault) => !/status of 40[19]/.test(fault));

describeInBrowser('the admin console', (browser) => {
  let scratch, server, secret, player, sound, damaged, unread, lastGood;

  beforeAll(async () => {
    scratch = await scratchEmbedded();
    server = await ServerProcess.start({ data: scratch.location.folder });
    secret = await server.adminSecret();
    player = await Player.join(server.url, MARKUP);
    [sound, damaged] = [(await player.create()).id, (await player.create()).id];
    await fightBattle(player, sound);
    lastGood = (await player.game(damaged)).version;
    await player.command(damaged).expect(200);
    ({ id: unread } = await player.create([{ side: 'romans', player: 'me' }]));
    await player.command(unread, { type: 'SkipYears', data: { years: 50 } }).expect(200);
    await server.stop();
    await spoil(
      scratch.location,
      `DELETE FROM events WHERE stream_id = '${damaged}' AND version = ${lastGood + 1}`,
      `UPDATE events SET data = '{}' WHERE stream_id = '${unread}' AND version = 20`,
    );
    await server.restart();
  });
  afterAll(async () => {
    await server.stop();
    await scratch.discard();
  });

  async function see(page, text) {
    await page.getByText(text).first().waitFor();
    await expectAccessible(page);
  }

  async function unlock(page, typed) {
    await page.getByLabel('Admin secret').fill(typed);
    await page.keyboard.press('Enter');
  }

  // Before any check of the store, which would find the damage first.
  it('tells a player of damage that an export brings to light', async () => {
    const { page, close } = await visit(browser(), server.url);
    await tokenOf(page);
    await page.evaluate((token) => localStorage.setItem('annales.token', token), player.token);
    await page.goto(`${server.url}/games/${unread}/log`);
    await button(page, 'Export').click();
    await see(page, 'damaged at version 20');
    await close();
  });

  it.each(screensFor(DESKTOP))(
    'browses, tails, fights again, checks, recovers and backs up on a $name',
    async (screen) => {
      const { page, faults, close } = await visit(browser(), server.url, screen);
      await page.goto(`${server.url}/admin`);
      await unlock(page, 'wrong é');
      await see(page, 'That is not the secret');
      await unlock(page, secret);
      await see(page, MARKUP);

      await link(page, 'Events').click();
      await page.getByLabel('Live tail').click();
      await page.getByRole('list', { name: 'Events' }).waitFor();
      const [before, level] = screen.name === 'desktop' ? ['normal', 'low'] : ['low', 'high'];
      const { version } = (await player.command(sound, setTax(level)).expect(200)).body;
      await see(page, `${version} · TaxSet`);
      await link(page, `${version} · TaxSet`).click();
      await page.reload();
      await see(page, 'provinces › latium › tax');
      expect(await page.locator('del, ins').allInnerTexts()).toEqual([`was "${before}"`, `now "${level}"`]);

      await link(page, 'All events').click();
      await page.getByLabel('Actor').fill('romans');
      await page.keyboard.press('Enter');
      await page.waitForURL(/actor=romans/);
      await page.getByLabel('Rolled dice').click();
      await page.waitForURL(/actor=romans&rolled=true/);
      await link(page, 'Roll again').click();
      await see(page, 'The same dice give the same');

      await link(page, 'Upkeep').click();
      await button(page, 'Check the store').click();
      await see(page, `Event ${lastGood + 1} is missing.`);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Download a backup').click(),
      ]);
      expect(gunzipSync(readFileSync(await download.path())).toString()).toMatch(
        /^{"format":"annales-backup"/,
      );

      await link(page, damaged.slice(0, 8)).click();
      await see(page, 'This game is fenced off.');
      await button(page, `Go on from version ${lastGood}`).click();
      await page.getByText(`goes on from version ${lastGood}`).waitFor();

      await button(page, 'Lock').click();
      await page.reload();
      await page.getByLabel('Admin secret').waitFor();
      expect(unexpected(faults)).toEqual([]);
      await close();
    },
  );

  it('offers the player of a damaged game its last good version', async () => {
    const { page, faults, close } = await visit(browser(), server.url);
    await tokenOf(page);
    await page.evaluate((token) => localStorage.setItem('annales.token', token), player.token);
    await page.goto(`${server.url}/games/${damaged}`);
    await see(page, `damaged at version ${lastGood + 1}`);
    await button(page, `Go on from version ${lastGood}`).click();
    await page.waitForURL((url) => !url.pathname.includes(damaged));
    const branch = await player.game(new URL(page.url()).pathname.split('/')[2]);
    expect(branch.version).toBe(lastGood + 1);
    expect(unexpected(faults)).toEqual([]);
    await close();
  });
});
